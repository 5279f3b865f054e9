/* The DFT of real samples: a complex DFT of half their length, whose result is then unpacked. */
#include "core/real.cl"
#include "gpu/packed_dft.cl"
#include "gpu/samples.cl"

/* Each bin is stored as soon as it is whole, which spares the registers to hold them all. */
INLINE void unpack_and_store(tile_view *tile, const line_range *lines, const cplx *x)
{
    const deal d = storing_deal();
    cplx bins[ITEM_POINTS];
    clear_points(bins, rounds_of(d));
    for_each_part(tile)
    {
        share_points(tile, x, packed_dft_deal());
        unrolled_for (int round = 0; round < rounds_of(d); round++) {
            const hand mine = hand_by_rows(d, round);
            if (!is_stored(lines, mine)) continue;
            add_part(tile, &bins[round], finished_bin(tile, cell_in_hand(d, mine, 0)));
            if (is_last_part(tile)) store_number(lines, mine, bins[round]);
        }
    }
}

INLINE void transform_tile(tile_view *tile, const line_range *lines)
{
    cplx x[ITEM_POINTS] = {0};
    load_samples(tile, lines, x, input_deal(FIRST_DFT));
    packed_dft(tile, lines, x);
    unpack_and_store(tile, lines, x);
}
