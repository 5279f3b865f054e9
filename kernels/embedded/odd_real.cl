/* A real FFT of odd length in a user's kernel: a complex one, in which each point is one sample. */
#include "embedded/order.cl"

INLINE cplx sample_at(const tile_view *tile, cell at) { return make(shared_samples(tile, 0, 0, at.row)[at.column], 0); }

/* X[-k] is conj X[k], so a bin that is its own mirror is real. */
INLINE cplx bin_at(const tile_view *tile, cell at)
{
    const int other = mirror_row(at.row), k = at.column;
    if (k >= ROW_ELEMENTS) return conjugate(shared_point(tile, 0, (cell){0, other, row_length() - k}));
    const cplx bin = shared_point(tile, 0, at);
    return k == 0 && at.row == other ? make(bin.re, 0) : bin;
}

INLINE void transform_elements(tile_view *tile, const cplx *users, bool are_bins, cplx *x)
{
    const deal d = input_deal(FIRST_DFT);
    share_elements(tile, users);
    clear_points(x, ITEM_POINTS);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        if (!mine.exists) continue;

        unrolled_for (int r = 0; r < d.size; r++) {
            const cell at = cell_in_hand(d, mine, r);
            x[round * d.size + r] = are_bins ? bin_at(tile, at) : sample_at(tile, at);
        }
    }
    fft(tile, x, FIRST_DFT);
}

INLINE void transform_forward(tile_view *tile, cplx *users)
{
    cplx x[ITEM_POINTS] = {0};
    transform_elements(tile, users, false, x);
    deal_to_user(tile, x, users);
}

INLINE void transform_inverse(tile_view *tile, cplx *users)
{
    cplx x[ITEM_POINTS] = {0};
    conjugate_all(users);
    transform_elements(tile, users, true, x);
    share_points(tile, x, output_deal(FIRST_DFT));
    clear_points(users, rounds_of(users_deal()));
    unrolled_for (int p = 0; p < rounds_of(users_deal()); p++) {
        const hand mine = hand_in_turn(users_deal(), p);
        if (!mine.exists) continue;

        const cell at = users_cell(mine);
        local const slot *points = slot_in_row(tile, last_exchange(PASS, LAYOUT), 0, at.row, 2 * at.column);
        users[p] = make(points[0].x, 2 * at.column + 1 < row_length() ? points[1].x : 0);
    }
}
