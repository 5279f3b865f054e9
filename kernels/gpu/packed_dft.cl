/* The DFT of a real signal's packed points. If their number h has a large prime factor, it is Bluestein's convolution,
 * which convolution.cl explains. Here the chirps cannot ride on the load and the store, since packing comes between. */
#pragma once
#include "core/fft.cl"
#include "gpu/transfer.cl"
#if USES_CHIRPS
#include "gpu/filter.cl"

/* Points from h on are padding. */
INLINE void multiply_by_chirp(const tile_view *tile, cplx *x, deal d, bool is_last)
{
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        const int first = first_point_within(d, mine);
        cplx *points = x + round * d.size;
        unrolled_for (int r = 0; r < d.size; r++) {
            const int point = first + r * d.stride;
            if (r * d.stride >= row_length() || point >= row_length()) points[r] = zero();
            else
                points[r] = multiply(is_last ? conjugate(points[r]) : points[r],
                                     spread(tile->tables[PASS->chirps[is_last] + point]));
        }
    }
}

INLINE void chirp_dft(tile_view *tile, const line_range *lines, cplx *x)
{
    multiply_by_chirp(tile, x, input_deal(FIRST_DFT), false);
    fft(tile, x, FIRST_DFT);
    multiply_by_filter(lines, x);
    second_fft(tile, x);
    multiply_by_chirp(tile, x, output_deal(SECOND_DFT), true);
}
#endif

INLINE void packed_dft(tile_view *tile, const line_range *lines, cplx *x)
{
    if (!PASS->chirp_points) fft(tile, x, FIRST_DFT);
#if USES_CHIRPS
    else chirp_dft(tile, lines, x);
#endif
}

/* How packed_dft() leaves x. */
INLINE deal packed_dft_deal(void) { return output_deal(PASS->chirp_points ? SECOND_DFT : FIRST_DFT); }
