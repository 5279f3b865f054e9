/* What real data and filters do to the bins in a bundle's work area, where bin_slot() finds them. */
#pragma once
#include "cpu/vectors.cl"
#include "ops/filter.cl"

/* Bins 0 and h are real: whatever else they hold is ignored. */
INLINE void pack_line(const bundle *lines)
{
    const int h = (int)PASS->lengths[0];
    lines->work[0].im = lines->work[h].im = IN_EACH_LANE(0);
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
    lines->work[h] = make(lines->work[0].re, lines->work[0].im);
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
