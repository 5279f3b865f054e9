/* A bundle's DFT, in place in its work area, which therefore fits a cache twice the size that
 * Stockham's two would.
 *
 * Run from the first stage to the last, these are the textbook's passes with larger radices: they take
 * digit-reversed points and give bins in order. Run from the last to the first, with each twiddle after
 * its butterfly, they take points in order and leave the bins digit-reversed, where the store looks
 * them up. A convolution does the one after the other, and never sorts at all. */
#pragma once
#include "cpu/work_area.cl"
#include "ops/filter.cl"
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

INLINE void run_butterfly(const bundle *lines, constant pass_stage *stage, local cplx *first, int k, bool backwards)
{
    cplx x[MAX_RADIX];
    unrolled_for (int r = 0; r < butterfly_radix(stage); r++)
        x[r] = backwards ? take_point(stage, first, r) : twiddled(lines, stage, take_point(stage, first, r), r, k);
    butterfly(x, butterfly_radix(stage), roots_of_unity + stage->roots);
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
            if (BLOCK_IN_BYTES || LAYOUT->runs_ahead) look_ahead(lines->ahead, LAYOUT->prefetches[number]);
            if (BLOCK_OUT_BYTES) look_ahead(lines->ahead + 1, LAYOUT->prefetches[number]);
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

/* Bins 0 and h are real: whatever else they hold is ignored. */
INLINE void pack_line(const bundle *lines)
{
    const int h = (int)PASS->lengths[0];
    lines->work[0].im = lines->work[h].im = 0;
    points_for (int k = 0; 2 * k <= h; k++) {
        const cplx bin = lines->work[k], mirror = lines->work[h - k];
        lines->work[h - k] = pack_stored_bins(mirror, bin, real_twiddle(PASS, lines->mem, h - k));
        lines->work[k] = pack_stored_bins(bin, mirror, real_twiddle(PASS, lines->mem, k));
    }
}

/* X[h-k] is the conjugate of X[h+k], so one butterfly serves a point and its mirror. */
INLINE void unpack_line(const bundle *lines)
{
    const int h = (int)PASS->lengths[0];
    lines->work[h] = lines->work[0];
    points_for (int k = 0; 2 * k <= h; k++) {
        local cplx *z = bin_slot(lines, k), *mirror = bin_slot(lines, h - k);
        const bin_pair bins = unpack_bins(*z, *mirror, real_twiddle(PASS, lines->mem, k));
        *mirror = conjugate(bins.high);
        *z = bins.low;
    }
}

INLINE cplx response_at(const bundle *lines, int k)
{
    global const real2 *at = filter_of(PASS, lines->mem) + lines->line.filter + k * PASS->filter_strides[0];
    return table_value(at, PASS->loops[0].step.filter, lines->live);
}

/* Rader's transform also adds x[0] to every result, by way of bin 0, and X[0] is x[0] plus bin 0. Its filter is
 * halved, so that the second DFT cannot overflow. */
INLINE void filter_line(const bundle *lines)
{
    const int points = (int)PASS->lengths[0];
    const cplx sum = lines->work[0];
    rolled_for (int k = 0; k < points; k++)
        *bin_slot(lines, k) = filtered(PASS, *bin_slot(lines, k), response_at(lines, k));
    if (PASS->transform == RADER) {
        const cplx x0 = lines->work[points];
        lines->work[0] = add_scaled(lines->work[0], conjugate(x0), (real)0.5f);
        lines->work[points] = conjugate(mean_of(x0, sum));
    }
}

INLINE cplx filtered_point(const bundle *lines, int k, cplx z, cplx mirror)
{
    const bin_pair response = {response_at(lines, k), response_at(lines, k + (int)PASS->lengths[0])};
    return filter_packed(PASS, z, mirror, real_twiddle(PASS, lines->mem, k), response);
}

INLINE void filter_packed_line(const bundle *lines)
{
    const int h = (int)PASS->lengths[0];
    points_for (int k = 0; 2 * k <= h; k++) {
        const int other = k == 0 ? 0 : h - k;
        const cplx z = *bin_slot(lines, k), mirror = *bin_slot(lines, other);
        *bin_slot(lines, other) = filtered_point(lines, other, mirror, z);
        *bin_slot(lines, k) = filtered_point(lines, k, z, mirror);
    }
}

INLINE void transform_bundle(const bundle *lines)
{
    const int transform = PASS->transform;
    load_bundle(lines);
    if (transform == BINS_TO_REAL) pack_line(lines);
    run_stages(lines, true);
    if (transform == REAL_TO_BINS) unpack_line(lines);
    if (transform == REAL_CONVOLVE) filter_packed_line(lines);
    if (transform == CONVOLVE || transform == RADER) filter_line(lines);
    if (convolves(transform)) run_stages(lines, false);
    store_bundle(lines);
}
