/* A circular convolution: the DFT, a product with the filter's spectrum, and the inverse DFT.
 *
 * Bluestein's algorithm for an awkward length n is this very kernel. With the chirp c[j] = exp(-pi i j^2 / n),
 *
 *     X[k] = c[k] * (the sum over j of (x[j] c[j]) * conj c[k-j])
 *
 * So the load multiplies by the chirp and pads with zeros, the filter is the conjugate chirp, and the store multiplies
 * by the chirp again and keeps n results. src/planner/primes.c makes those tables.
 */
#include "gpu/filter.cl"

INLINE void transform_tile(tile_view *tile, const line_range *lines)
{
    cplx x[ITEM_POINTS] = {0};
    load_points(tile, lines, x, input_deal(FIRST_DFT));
    fft(tile, x, FIRST_DFT);
    multiply_by_filter(lines, x);
    second_fft(tile, x);
    store_points(tile, lines, x, output_deal(SECOND_DFT));
}
