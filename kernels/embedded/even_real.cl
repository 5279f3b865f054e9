/* A real FFT of even length in a user's kernel. Each element is two samples, which is already a packed point. */
#include "core/real.cl"
#include "embedded/order.cl"

INLINE void transform_forward(tile_view *tile, cplx *users)
{
    cplx x[ITEM_POINTS] = {0};
    deal_to_butterflies(tile, users, x);
    fft(tile, x, FIRST_DFT);
    for_each_part(tile)
    {
        share_points(tile, x, output_deal(FIRST_DFT));
        unrolled_for (int p = 0; p < rounds_of(users_deal()); p++) {
            const hand mine = hand_in_turn(users_deal(), p);
            add_part(tile, &users[p], mine.exists ? finished_bin(tile, users_cell(mine)) : zero());
        }
    }
}

INLINE void transform_inverse(tile_view *tile, cplx *users)
{
    cplx x[ITEM_POINTS] = {0};
    conjugate_all(users);
    for_each_part(tile)
    {
        share_elements(tile, users);
        take_packed_points(tile, x);
    }
    fft(tile, x, FIRST_DFT);
    deal_to_user(tile, x, users);
    unrolled_for (int p = 0; p < rounds_of(users_deal()); p++) users[p] = scale_by(users[p], PACKING_HEADROOM);
}
