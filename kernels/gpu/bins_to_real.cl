/* Real samples from their bins: the steps of real_to_bins.cl, backwards. */
#include "core/real.cl"
#include "gpu/packed_dft.cl"
#include "gpu/samples.cl"

INLINE void transform_tile(tile_view *tile, const line_range *lines)
{
    cplx bins[ITEM_POINTS], x[ITEM_POINTS] = {0};
    load_rows(lines, bins, loading_deal());
    for_each_part(tile)
    {
        share_points(tile, bins, loading_deal());
        take_packed_points(tile, x);
    }
    packed_dft(tile, lines, x);
    store_samples(tile, lines, x, packed_dft_deal());
}
