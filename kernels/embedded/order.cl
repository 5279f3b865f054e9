/* An FFT in a user's kernel. It is the core with no loads or stores: the user's points are already in registers.
 *
 * The user's array has ELEMENTS elements, in rows of ROW_ELEMENTS. Work-item t holds element t + p * GROUP in x[p],
 * which is the order of memory. This file goes between that and the butterflies' own deals.
 */
#pragma once
#include "core/fft.cl"
#include "core/rows.cl"

INLINE deal users_deal(void) { return (deal){ELEMENTS, 1, 1}; }

INLINE cell users_cell(hand mine)
{
    return (cell){0, row_of(mine.number, ROW_ELEMENTS), column_of(mine.number, ROW_ELEMENTS)};
}

/* As share_points(), for the user's elements. */
INLINE void share_elements(tile_view *tile, const cplx *users)
{
    start_writing(tile);
    unrolled_for (int p = 0; p < rounds_of(users_deal()); p++) {
        const hand mine = hand_in_turn(users_deal(), p);
        const cell at = users_cell(mine);
        if (mine.exists) *slot_in_row(tile, 0, 0, at.row, at.column) = part_of(tile, users[p]);
    }
    start_reading(tile);
}

/* Whether each work-item's hands hold just the points that it has in the user's order. */
INLINE bool is_users_order(deal d)
{
    return d.stride == d.hands && d.hands % GROUP == 0 && (rows_in_line(PASS) == 1 || ROW_ELEMENTS == row_length());
}

/* If so, only their places in x differ, and that costs no instruction. */
INLINE int users_place(deal d, int place) { return place / d.size + place % d.size * rounds_of(d); }

INLINE void deal_to_butterflies(tile_view *tile, const cplx *users, cplx *x)
{
    const deal d = input_deal(FIRST_DFT);
    if (is_users_order(d)) {
        unrolled_for (int place = 0; place < rounds_of(d) * d.size; place++) x[place] = users[users_place(d, place)];
        return;
    }
    clear_points(x, ITEM_POINTS);
    for_each_part(tile)
    {
        share_elements(tile, users);
        take_points(tile, x, d);
    }
}

/* Elements that are no points, past the end of a row or of the array, become zero. */
INLINE void deal_to_user(tile_view *tile, const cplx *x, cplx *users)
{
    const deal d = output_deal(FIRST_DFT);
    clear_points(users, rounds_of(users_deal()));
    if (is_users_order(d) && ROW_ELEMENTS >= row_length()) {
        unrolled_for (int place = 0; place < rounds_of(d) * d.size; place++) users[users_place(d, place)] = x[place];
        return;
    }
    for_each_part(tile)
    {
        share_points(tile, x, d);
        unrolled_for (int p = 0; p < rounds_of(users_deal()); p++) {
            const hand mine = hand_in_turn(users_deal(), p);
            const cell at = users_cell(mine);
            if (mine.exists && at.column < row_length())
                users[p] = with_part(tile, users[p], *slot_in_row(tile, d.exchange_number, 0, at.row, at.column));
        }
    }
}

/* The inverse DFT is the forward one between two conjugations. */
INLINE void conjugate_all(cplx *users)
{
    unrolled_for (int p = 0; p < rounds_of(users_deal()); p++) users[p] = conjugate(users[p]);
}
