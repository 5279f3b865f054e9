/* A bundle's DFT, in place in its work area, which therefore fits a cache twice the size that
 * Stockham's two would.
 *
 * Run from the first stage to the last, these are the textbook's passes with larger radices: they take
 * digit-reversed points and give bins in order. Run from the last to the first, with each twiddle after
 * its butterfly, they take points in order and leave the bins digit-reversed, where the store looks
 * them up. A convolution does the one after the other, and never sorts at all. */
#pragma once
#include "cpu/work_area.cl"

/* Which uses that file's bin_slot(). */
#include "cpu/spectra.cl"
#include "radix/butterfly.cl"
#if USES_WIDE_STAGE
#include "radix/wide.cl"
#endif

/* Point r of a butterfly. A real one's samples lie two to a point, where its bins will. */
INLINE cplx take_point(constant pass_stage *stage, local const cplx *first, int r)
{
    if (!stage->real_radix) return first[r * (int)stage->done];
    const cplx pair = first[r / 2 * (int)stage->done];
    return make(r % 2 ? pair.im : pair.re, (lanes)0);
}

INLINE cplx twiddled(const bundle *lines, constant pass_stage *stage, cplx point, int r, int k)
{
    const int span = (int)stage->done;
    return r > 0 && span > 1 ? multiply(point, spread(lines->mem->tables[stage->twiddles + r * span + k])) : point;
}

/* Whether a stage meets one side's array itself, which spares a sweep through the work area. */
INLINE bool meets_array(const bundle *lines, constant pass_stage *stage, bool backwards, bool out)
{
    const bool spans_line = stage == PASS->stages + PASS->stage_count - 1;
    const bool runs_first = backwards && spans_line;
    const bool runs_last = convolves(PASS->transform) ? !backwards && spans_line : stage == PASS->stages;
    return (out ? runs_last : runs_first) && stage_moves(lines, out);
}

/* Butterfly k of the stage that spans the line has positions k, k + done, and so on. The stage with no twiddles leaves
 * bins that lie length / radix apart, the first of which is looked up. */
INLINE void store_butterfly(const bundle *lines, constant pass_stage *stage, local const cplx *first, int k,
                            const cplx *x)
{
    const int apart = (int)PASS->lengths[0] / stage->radix;
    if (!convolves(PASS->transform) && apart > 1)
        k = order_entry(lines->mem, LAYOUT->slot_order, (index_t)(first - lines->work));
    unrolled_for (int r = 0; r < stage->radix; r++) store_column(lines, k + r * apart, x[r]);
}

INLINE void run_butterfly(const bundle *lines, constant pass_stage *stage, local cplx *first, int k, bool backwards)
{
    cplx x[MAX_RADIX];
    if (meets_array(lines, stage, backwards, false)) {
        unrolled_for (int r = 0; r < stage->radix; r++) x[r] = load_column(lines, k + r * (int)stage->done);
    } else {
        unrolled_for (int r = 0; r < butterfly_radix(stage); r++)
            x[r] = backwards ? take_point(stage, first, r) : twiddled(lines, stage, take_point(stage, first, r), r, k);
    }
    butterfly(x, butterfly_radix(stage), roots_of_unity + stage->roots);
    if (meets_array(lines, stage, backwards, true)) store_butterfly(lines, stage, first, k, x);
    else
        unrolled_for (int r = 0; r < stage->radix; r++)
            first[r * (int)stage->done] = backwards ? twiddled(lines, stage, x[r], r, k) : x[r];
}

/* A convolution's lengths need no wide butterfly, so this only runs backwards. */
INLINE void run_wide_butterfly(const bundle *lines, constant pass_stage *stage, local cplx *first, int k)
{
#if USES_WIDE_STAGE
    global const real2 *tables = lines->mem->tables;
    cplx x[MAX_WIDE_RADIX];
    rolled_for (int r = 0; r < butterfly_radix(stage); r++) x[r] = take_point(stage, first, r);
    dft_wide(x, butterfly_radix(stage), stage->real_radix, as_ints(tables + stage->powers), tables + stage->roots);
    rolled_for (int r = 0; r < stage->radix; r++) first[r * (int)stage->done] = twiddled(lines, stage, x[r], r, k);
#endif
}

INLINE void run_stage(const bundle *lines, int number, local cplx *work, int points, bool backwards)
{
    constant pass_stage *stage = &PASS->stages[number];
    const int span = (int)stage->done;
    rolled_for (int start = 0; start < points; start += span * stage->radix) {
        rolled_for (int k = 0; k < span; k++) {
            fetch_ahead(lines, LAYOUT->prefetches[number]);
            if (is_wide(stage)) run_wide_butterfly(lines, stage, work + start + k, k);
            else run_butterfly(lines, stage, work + start + k, k, backwards);
        }
    }
}

/* Spelled out, because each stage's number must be a constant before its loops can unroll. */
#define RUN_INNER_STAGE(i)                                                                                             \
    if (i < last) run_stage(lines, backwards ? last - 1 - i : i, lines->work + start, part, backwards)

/* Only the last stage spans the whole line. The others finish one part, in the L1 cache, before the next. */
INLINE void run_stages(const bundle *lines, bool backwards)
{
    const int points = (int)PASS->lengths[0], last = PASS->stage_count - 1;
    const int part = (int)PASS->stages[last].done;
    if (backwards) run_stage(lines, last, lines->work, points, true);
    rolled_for (int start = 0; start < points; start += part) {
        RUN_INNER_STAGE(0);
        RUN_INNER_STAGE(1);
        RUN_INNER_STAGE(2);
        RUN_INNER_STAGE(3);
        RUN_INNER_STAGE(4);
        RUN_INNER_STAGE(5);
        RUN_INNER_STAGE(6);
    }
    if (!backwards) run_stage(lines, last, lines->work, points, false);
}

INLINE void transform_bundle(const bundle *lines)
{
    const int transform = PASS->transform;
    if (!stage_moves(lines, false) && LAYOUT->in.motion != BY_BANDS) load_bundle(lines);
    if (transform == BINS_TO_REAL) pack_line(lines);
    run_stages(lines, true);
    if (transform == REAL_TO_BINS) unpack_line(lines);
    if (transform == REAL_CONVOLVE) filter_packed_line(lines);
    if (transform == CONVOLVE || transform == RADER) filter_line(lines);
    if (convolves(transform)) run_stages(lines, false);
    if (!stage_moves(lines, true) && LAYOUT->out.motion != BY_BANDS) store_bundle(lines);
}
