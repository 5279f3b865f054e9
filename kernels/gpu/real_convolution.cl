/* A circular convolution of real samples. Between its two DFTs, each point is unpacked, filtered and packed again. */
#include "core/real.cl"
#include "gpu/filter.cl"
#include "gpu/samples.cl"

INLINE cplx filtered_point(const tile_view *tile, const line_range *lines, deal d, hand mine, int r)
{
    const cell at = cell_in_hand(d, mine, r);
    global const real2 *low = response_at(lines, mine.line, first_point(d, mine.number), r * d.stride);
    const bin_pair response = {spread(low[0]), spread(low[row_length() * PASS->filter_strides[0]])};
    return filter_packed(PASS, shared_point(tile, d.exchange_number, at), shared_mirror(tile, d.exchange_number, at),
                         half_turn_twiddle(tile, at.column), response);
}

INLINE void filter_packed_tile(tile_view *tile, const line_range *lines, const cplx *x, cplx *product)
{
    const deal d = input_deal(SECOND_DFT);
    for_each_part(tile)
    {
        share_points(tile, x, output_deal(FIRST_DFT));
        unrolled_for (int round = 0; round < rounds_of(d); round++) {
            const hand mine = hand_in_turn(d, round);
            cplx *points = product + round * d.size;
            if (mine.exists)
                unrolled_for (int r = 0; r < d.size; r++)
                    add_part(tile, &points[r], filtered_point(tile, lines, d, mine, r));
            else clear_points(points, d.size);
        }
    }
}

INLINE void transform_tile(tile_view *tile, const line_range *lines)
{
    cplx x[ITEM_POINTS] = {0}, product[ITEM_POINTS] = {0};
    load_samples(tile, lines, x, input_deal(FIRST_DFT));
    fft(tile, x, FIRST_DFT);
    filter_packed_tile(tile, lines, x, product);
    second_fft(tile, product);
    store_samples(tile, lines, product, output_deal(SECOND_DFT));
}
