/* The planner's structs as OpenCL C initialisers. */
#include "source/program.h"

#include "support/integers.h"

#include <math.h>

_Static_assert(sizeof(pass_side) == 304 && sizeof(fft_pass) == 3552 && sizeof(tile_layout) == 592 &&
                   sizeof(bundle_layout) == 216,
               "a new field must be written below, and then counted here");

static void add_field(text *source, const char *name, int64_t value)
{
    if (value) text_add(source, ".%s = %" PRId64 ", ", name, value);
}

#define FIELD(object, name) add_field(source, #name, (object)->name)

static void add_cursor(text *source, const cursor *step)
{
    text_add(source, "{%" PRId64 ", %" PRId64 ", %" PRId64 ", %" PRId64 "}, ", step->address, step->position,
             step->slide, step->column);
}

static void add_line_cursor(text *source, const line_cursor *step)
{
    text_add(source, "{");
    add_cursor(source, &step->in);
    add_cursor(source, &step->out);
    text_add(source, "%" PRId64 "}", step->filter);
}

static void add_map(text *source, const axis_map *map)
{
    text_add(source, "{");
    FIELD(map, step), FIELD(map, first), FIELD(map, end), FIELD(map, shift), FIELD(map, wrap), FIELD(map, count),
        FIELD(map, stride);
    text_add(source, "}, ");
}

static void add_side(text *source, const char *name, const pass_side *side, int axis_count)
{
    text_add(source, "\\\n    .%s = {", name);
    FIELD(side, buffer), FIELD(side, storage), FIELD(side, element), FIELD(side, callback), FIELD(side, stream);
    FIELD(side, paired), FIELD(side, base), FIELD(side, block_size);
    text_add(source, "\\\n        .axes = {");
    for (int axis = 0; axis < axis_count; axis++) add_map(source, &side->axes[axis]);
    text_add(source, "}, \\\n        ");
    FIELD(side, rule), FIELD(side, reversed), FIELD(side, alternating), FIELD(side, n), FIELD(side, period);
    FIELD(side, mirror_rows), FIELD(side, conjugate), FIELD(side, directed), FIELD(side, scaled), FIELD(side, factors);
    FIELD(side, twiddles), FIELD(side, columns), FIELD(side, fine_rows), FIELD(side, row_twiddles);
    text_add(source, "}, ");
}

/* The slowest loop's length is left out, so that a new batch size needs no new program. */
static void add_loops(text *source, const fft_pass *pass)
{
    text_add(source, "\\\n    .loops = {");
    for (int i = 0; i < pass->loop_count; i++) {
        text_add(source, "{%" PRId64 ", ", i + 1 < pass->loop_count ? pass->loops[i].length : 0);
        add_line_cursor(source, &pass->loops[i].step);
        text_add(source, "}, ");
    }
    text_add(source, "}, \\\n    .item_step = ");
    add_line_cursor(source, &pass->item_step);
    text_add(source, ", ");
}

static void add_stages(text *source, const fft_pass *pass)
{
    for (const pass_stage *stage = pass->stages; stage < pass->stages + pass->stage_count; stage++) {
        text_add(source, "%s\\\n        {", stage == pass->stages ? "\\\n    .stages = {" : "");
        FIELD(stage, axis), FIELD(stage, radix), FIELD(stage, real_radix), FIELD(stage, roots), FIELD(stage, powers);
        FIELD(stage, done), FIELD(stage, twiddles);
        text_add(source, stage + 1 < pass->stages + pass->stage_count ? "}, " : "}}, ");
    }
}

static void add_by_axis(text *source, const char *name, const index_t *values)
{
    text_add(source, ".%s = {%" PRId64 ", %" PRId64 ", %" PRId64 "}, ", name, values[0], values[1], values[2]);
}

void add_pass_initializer(text *source, const fft_pass *pass)
{
    text_add(source, " \\\n   {");
    FIELD(pass, transform), FIELD(pass, axis_count), FIELD(pass, loop_count), FIELD(pass, stage_count);
    add_by_axis(source, "lengths", pass->lengths);
    add_side(source, "in", &pass->in, pass->axis_count);
    add_side(source, "out", &pass->out, pass->axis_count);
    add_loops(source, pass);
    add_stages(source, pass);
    text_add(source, "\\\n    ");
    FIELD(pass, unit_lines), FIELD(pass, row_phases), FIELD(pass, real_twiddles), FIELD(pass, chirp_points),
        FIELD(pass, chirps[0]), FIELD(pass, chirps[1]), FIELD(pass, load_order);
    FIELD(pass, real_radix);
    FIELD(pass, store_order), FIELD(pass, filter), FIELD(pass, conjugate_filter), FIELD(pass, streams_filter);
    add_by_axis(source, "filter_strides", pass->filter_strides);
    FIELD(pass, frames.length), FIELD(pass, frames.count), FIELD(pass, frames.hop), FIELD(pass, frames.lead);
    FIELD(pass, frames.window), FIELD(pass, frames.samples), FIELD(pass, frames.sample_stride), FIELD(pass, frames.run);
    text_add(source, "},");
}

static void add_by_stage(text *source, const char *name, const int *values, int stage_count)
{
    text_add(source, ".%s = {", name);
    for (int i = 0; i < stage_count; i++) text_add(source, "%d, ", values[i]);
    text_add(source, "}, ");
}

static void add_patch(text *source, const char *name, const patch *size)
{
    text_add(source, ".%s = {%d, %d, %d}, ", name, size->columns, size->rows, size->lines);
}

static void add_prime_stages(text *source, const tile_layout *layout)
{
    text_add(source, ".primes = {");
    for (const prime_stage *stage = layout->primes; stage < layout->primes + MOST_PRIME_STAGES; stage++) {
        text_add(source, "{.radix = %d, ", stage->radix);
        FIELD(stage, generator), FIELD(stage, powers), FIELD(stage, roots), FIELD(stage, hands), FIELD(stage, pairs);
        FIELD(stage, twiddles), FIELD(stage, dft_stages), FIELD(stage, spectrum), FIELD(stage, real_twiddles);
        text_add(source, "}, ");
    }
    text_add(source, "}, ");
    add_patch(source, "prime_patch", &layout->prime_patch);
}

void add_tile_layout_initializer(text *source, const tile_layout *layout, int stage_count)
{
    text_add(source, " \\\n   {");
    FIELD(layout, lines), FIELD(layout, dft_stages), FIELD(layout, line_pitch);
    if (layout->primes[0].radix) add_prime_stages(source, layout);
    add_by_stage(source, "across", layout->across, stage_count);
    FIELD(layout, in.by_rows), FIELD(layout, in.across), FIELD(layout, out.by_rows), FIELD(layout, out.across);
    add_patch(source, "in.patch", &layout->in.patch), add_patch(source, "out.patch", &layout->out.patch);
    text_add(source, ".paddings = {");
    for (const padding *pad = layout->paddings; pad <= layout->paddings + stage_count; pad++)
        text_add(source, "{%d, %d}, ", pad->slots, pad->every);
    text_add(source, "}},");
}

void add_bundle_layout_initializer(text *source, const bundle_layout *layout, int stage_count)
{
    text_add(source, " \\\n   {");
    FIELD(layout, in.motion), FIELD(layout, in.row_first), FIELD(layout, in.row_count);
    FIELD(layout, out.motion), FIELD(layout, out.row_first), FIELD(layout, out.row_count);
    FIELD(layout, bin_order), FIELD(layout, slot_order), FIELD(layout, band), FIELD(layout, square_prefetches),
        FIELD(layout, in.runs_ahead), FIELD(layout, out.runs_ahead);
    add_by_stage(source, "prefetches", layout->prefetches, stage_count);
    text_add(source, "},");
}

/* An integer and a power of two, which is exact and has no decimal point for the locale to change. */
void add_real_number(text *source, double value, bool is_double)
{
    const int bits = is_double ? 53 : 24;
    int exponent;
    const double digits = round(ldexp(frexp(fabs(value), &exponent), bits));
    text_add(source, "%s0x%" PRIx64 "p%d%s", value < 0 ? "-" : "", (uint64_t)digits, exponent - bits,
             is_double ? "" : "f");
}
