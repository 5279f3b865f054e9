/* A bundle at a time: up to LANES neighbouring lines, one to a lane. The points lie in order in one of two work areas,
 * and each DFT takes them to the other. Lanes that hold no line hold zeros. */

typedef struct {
    const fft_pass *pass;
    const host_step *step;
    const memory *mem;
    line_cursor line; /* lane 0's; the pass's fastest loop leads to the others */
    int live;         /* lanes that hold a line */
    cplx *work, *spare;
} bundle;

#define PASS (lines->pass)
#define points_for for
INLINE cplx *bin_slot(const bundle *lines, int k) { return lines->work + k; }
#include "cpu/spectra.cl"

INLINE const host_side *layout_on(const bundle *lines, bool out) { return out ? &lines->step->out : &lines->step->in; }
INLINE cursor line_on(const bundle *lines, bool out) { return out ? lines->line.out : lines->line.in; }
INLINE cursor lane_step_on(const bundle *lines, bool out)
{
    return out ? PASS->loops[0].step.out : PASS->loops[0].step.in;
}

INLINE real *start_on(const bundle *lines, bool out, int part)
{
    const pass_side *side = side_on(PASS, out);
    return plane_for(side, lines->mem, part) + line_start(side, layout_on(lines, out), line_on(lines, out));
}

/* ---- Between arrays and the work area ---- */

INLINE void move_by_numbers(const bundle *lines, bool out)
{
    const host_side *layout = layout_on(lines, out);
    if (!out && lines->live < LANES) memset(lines->work, 0, (size_t)layout->points * sizeof(cplx));
    for (int lane = 0; lane < lines->live; lane++) {
        const cursor line = advance(line_on(lines, out), lane_step_on(lines, out), lane);
        const index_t start = line_start(side_on(PASS, out), layout, line);
        run_list own;
        const run_list *runs = runs_of(PASS, layout, out, line, &own);
        for (const run *each = runs->each; each < runs->each + runs->count; each++)
            move_run(PASS, lines->mem, out, each, start, (real *)lines->work + lane, LANES);
    }
}

/* Each number of a strand is the first of `live` in a row, which are `spacing` times as far apart as it says. */
INLINE void move_vectors(real *plane, strand at, index_t spacing, lanes *numbers, index_t apart, index_t count,
                         int live, bool out)
{
    for (index_t i = 0, place = at.first * spacing; i < count; i++, place += at.step * spacing, numbers += apart) {
        if (out) store_lanes(plane + place, with_signs(*numbers, at.sign), live, false);
        else *numbers = at.sign ? with_signs(load_lanes(plane + place, live), at.sign) : IN_EACH_LANE(0);
    }
}

INLINE void move_strands(const bundle *lines, bool out, real *const *planes, index_t shift, index_t spacing, int live)
{
    const run_list *runs = &layout_on(lines, out)->runs;
    const int parts = has_samples(PASS, out) ? 1 : 2;
    for (const run *each = runs->each; each < runs->each + runs->count; each++) {
        for (int part = 0; part < parts; part++) {
            const strand at = {each->parts[part].first + shift, each->parts[part].step, each->parts[part].sign};
            if (out && !holds_part(&PASS->out, each, part)) continue;
            move_vectors(planes[part], at, spacing, (lanes *)lines->work + parts * each->position + part, parts,
                         each->count, live, out);
        }
    }
}

INLINE void move_complex_columns(const bundle *lines, bool out, const run *each)
{
    const strand re = each->parts[0], im = each->parts[1];
    const int reals = 2 * lines->live;
    cplx *points = lines->work + each->position;
    if (!re.sign && !out) memset(points, 0, (size_t)each->count * sizeof(cplx));
    for (index_t i = 0; re.sign && i < each->count; i++) {
        real *at = start_on(lines, out, 0) + re.first + i * re.step;
        const cplx value = out ? points[i] : unzip(load_lanes(at, reals), load_lanes(at + LANES, reals - LANES));
        points[i] = make(with_signs(value.re, re.sign), with_signs(value.im, im.sign));
        if (!out) continue;
        store_lanes(at, zip(points[i].re, points[i].im, false), reals, false);
        store_lanes(at + LANES, zip(points[i].re, points[i].im, true), reals - LANES, false);
    }
}

INLINE void move_columns(const bundle *lines, bool out)
{
    const run_list *runs = &layout_on(lines, out)->runs;
    real *const planes[2] = {start_on(lines, out, 0), start_on(lines, out, 1)};
    if (side_on(PASS, out)->element != ELEMENT_COMPLEX) move_strands(lines, out, planes, 0, 1, lines->live);
    else
        for (const run *each = runs->each; each < runs->each + runs->count; each++)
            move_complex_columns(lines, out, each);
}

/* Transposes `count` reals of each line, a square at a time, to or from `numbers`. That has room for a whole square. */
INLINE void move_squares(real *row, index_t row_step, int live, lanes *numbers, index_t count, bool out)
{
    const int width = (int)smaller(count, LANES);
    for (index_t i = 0; i < count; i += LANES) {
        const index_t first = smaller(i, count - width);
        real *at = row + first;
        lanes square[LANES];
        if (out) {
            unrolled_for (int j = 0; j < LANES; j++) square[j] = numbers[first + j];
        } else {
            unrolled_for (int lane = 0; lane < LANES; lane++, at += row_step)
                square[lane] = lane < live ? load_lanes(at, width) : IN_EACH_LANE(0);
        }
        transpose(square);
        if (out) {
            unrolled_for (int lane = 0; lane < LANES; lane++, at += row_step)
                if (lane < live) store_lanes(at, square[lane], width, false);
        } else {
            unrolled_for (int j = 0; j < LANES; j++) numbers[first + j] = square[j];
        }
    }
}

/* Where the counts are spelled out, the usual square has no branches. */
INLINE void move_rows_of_plane(const bundle *lines, bool out, int plane, lanes *numbers)
{
    const host_side *layout = layout_on(lines, out);
    const index_t row_step = line_start(side_on(PASS, out), layout, lane_step_on(lines, out));
    real *row = start_on(lines, out, plane) + layout->row_first;
    if (lines->live == LANES && layout->row_reals >= LANES)
        move_squares(row, row_step, LANES, numbers, larger(layout->row_reals, LANES), out);
    else move_squares(row, row_step, lines->live, numbers, layout->row_reals, out);
}

/* A row that is not plain waits in the spare area, in the order of memory, for its runs to pick from. */
INLINE void move_rows(const bundle *lines, bool out)
{
    const host_side *layout = layout_on(lines, out);
    const int plane_count = side_on(PASS, out)->element == ELEMENT_SPLIT ? 2 : 1;
    lanes *rows = (lanes *)(layout->is_plain ? lines->work : lines->spare);
    real *const planes[2] = {(real *)rows, (real *)(rows + (plane_count - 1) * layout->row_reals)};
    if (out && !layout->is_plain) move_strands(lines, true, planes, -layout->row_first, LANES, LANES);
    for (int plane = 0; plane < plane_count; plane++) move_rows_of_plane(lines, out, plane, (lanes *)planes[plane]);
    if (!out && !layout->is_plain) move_strands(lines, false, planes, -layout->row_first, LANES, LANES);
}

INLINE void move_bundle(const bundle *lines, bool out)
{
    const host_motion motion = layout_on(lines, out)->motion;
    if (motion == MOVES_BY_NUMBERS) move_by_numbers(lines, out);
    else if (motion == MOVES_BY_ROWS) move_rows(lines, out);
    else move_columns(lines, out);
}

INLINE void do_bundle_arithmetic(const bundle *lines, bool out)
{
    const index_t points = layout_on(lines, out)->points;
    lanes *samples = (lanes *)lines->work;
    if (!needs_arithmetic(PASS, out, lines->mem)) return;
    if (!out && PASS->transform == BINS_TO_REAL && PASS->in.factors == NO_TABLE)
        lines->work[0].im = lines->work[points - 1].im = IN_EACH_LANE(0);
    if (has_samples(PASS, out)) {
        for (index_t j = 0; j < 2 * points; j++)
            samples[j] = with_arithmetic(PASS, lines->mem, out, j, 0, make(samples[j], IN_EACH_LANE(0))).re;
    } else {
        for (index_t j = 0; j < points; j++)
            lines->work[j] = with_arithmetic(PASS, lines->mem, out, j, 0, lines->work[j]);
    }
}

APART void load_bundle(const bundle *restrict lines)
{
    move_bundle(lines, false);
    do_bundle_arithmetic(lines, false);
}

APART void store_bundle(const bundle *restrict lines)
{
    do_bundle_arithmetic(lines, true);
    move_bundle(lines, true);
}

/* ---- The transform ---- */

INLINE bool stage_moves(const bundle *lines, bool out)
{
    return layout_on(lines, out)->motion == MOVES_DIRECTLY && (HAS_MASKS || lines->live == LANES);
}

INLINE point_set array_on(const bundle *lines, bool out)
{
    return in_array(start_on(lines, out, 0), 2 * side_on(PASS, out)->axes[0].stride);
}

/* The bins end in the array or in the spare area, which then becomes the work area. */
INLINE void run_bundle_dft(bundle *lines, const stage_setting *setting, bool reads_array, bool writes_array)
{
    cplx *points = lines->work, *bins = lines->spare;
    run_dft(&lines->step->down, setting, reads_array ? array_on(lines, false) : in_area(points), points,
            writes_array ? array_on(lines, true) : in_area(bins));
    lines->work = bins, lines->spare = points;
}

INLINE void transform_bundle(bundle *lines, const stage_setting *setting)
{
    const int transform = PASS->transform;
    const bool reads_array = stage_moves(lines, false), writes_array = stage_moves(lines, true);
    if (!reads_array) load_bundle(lines);
    if (transform == BINS_TO_REAL) pack_line(lines);
    run_bundle_dft(lines, setting, reads_array, writes_array && !convolves(transform));
    if (transform == REAL_TO_BINS) unpack_line(lines);
    if (transform == REAL_CONVOLVE) filter_packed_line(lines);
    if (transform == CONVOLVE) filter_line(lines);
    if (convolves(transform)) run_bundle_dft(lines, setting, false, writes_array);
    if (!writes_array) store_bundle(lines);
}

/* An array from malloc seldom starts on a vector's boundary, and a store across two cache lines costs several times
 * one within a line. So where there are many columns, the first bundle takes only those before a boundary. */
INLINE index_t lanes_before_boundary(const bundle *lines, index_t columns)
{
    if (!HAS_MASKS || columns < 8 * LANES) return LANES;
    const host_motion motion = lines->step->out.motion;
    if (motion != MOVES_DIRECTLY && motion != MOVES_BY_COLUMNS) return LANES;
    const size_t bytes_past = (uintptr_t)start_on(lines, true, 0) % VECTOR_BYTES;
    return LANES - (index_t)(bytes_past / sizeof(real)) / numbers_in(&PASS->out);
}

/* A bundle ends where the fastest loop does. */
APART void transform_bundles(const fft_pass *pass, const host_step *step, const host_call *call, index_t first_item,
                             index_t count)
{
    const memory mem = memory_of(call, first_item);
    const index_t run_length = smaller(pass->loops[0].length, count);
    bundle lines; /* Clearing it first would take as long as a short DFT. */
    lines.pass = pass, lines.step = step, lines.mem = &mem;
    lines.work = (cplx *)(mem.scratch + step->bundles[0]), lines.spare = (cplx *)(mem.scratch + step->bundles[1]);
    stage_setting setting = {mem.tables, factors_of(pass, step, call)};
    for (index_t number = 0; number < count; number += run_length) {
        lines.line = find_line(pass, &mem, (count_t)number);
        index_t left = smaller(run_length, count - number);
        lines.live = (int)smaller(left, lanes_before_boundary(&lines, left));
        for (;;) {
            setting.live = mask_for_points(lines.live);
            transform_bundle(&lines, &setting);
            if ((left -= lines.live) == 0) break;
            lines.line = advance_line(lines.line, pass->loops[0].step, lines.live);
            lines.live = (int)smaller(left, LANES);
        }
    }
}
