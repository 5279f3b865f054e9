/* Dealing a tile's points out afresh. Each work-item writes the points that it holds to their slots in local memory,
 * and then reads those that it holds next. */
#pragma once
#include "core/hands.cl"

INLINE local slot *slot_of(const tile_view *tile, int exchange, int line, int point)
{
    return tile->slots + line * LAYOUT->line_pitch + padded(point, LAYOUT->paddings[exchange]);
}

INLINE local slot *slot_in_row(const tile_view *tile, int exchange, int line, int row, int column)
{
    const int row_pitch = (int)PASS->lengths[0] + LAYOUT->paddings[exchange].slots;
    return tile->slots + line * LAYOUT->line_pitch + row * row_pitch + column;
}

/* The slot of point r of a hand. Where the padding is in step, all of them are one address plus a constant, which costs
 * no instruction. */
INLINE local slot *slot_in_hand(const tile_view *tile, deal d, hand mine, int r)
{
    if (USES_ROWS && d.patch) return slot_in_row(tile, d.exchange_number, mine.line, mine.row, mine.number);
    const int first = first_point(d, mine.number), offset = r * d.stride;
    const padding pad = LAYOUT->paddings[d.exchange_number];
    if (!pads_in_step(d, pad)) return slot_of(tile, d.exchange_number, mine.line, first + offset);
    return slot_of(tile, d.exchange_number, mine.line, first) + padded(offset, pad);
}

/* Afterwards, any work-item may read any point from its slot. */
INLINE void share_points(tile_view *tile, const cplx *x, deal d)
{
    start_writing(tile);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = my_hand(d, round);
        if (!mine.exists) continue;
        unrolled_for (int r = 0; r < d.size; r++)
            *slot_in_hand(tile, d, mine, r) = part_of(tile, x[round * d.size + r]);
    }
    start_reading(tile);
}

INLINE void take_hand(const tile_view *tile, cplx *points, deal d, hand mine)
{
    unrolled_for (int r = 0; r < d.size; r++) points[r] = with_part(tile, points[r], *slot_in_hand(tile, d, mine, r));
}

/* A hand that does not exist is given zeros, for the reason that clear_points() gives. */
INLINE void take_points(const tile_view *tile, cplx *x, deal d)
{
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = my_hand(d, round);
        cplx *points = x + round * d.size;
        if (mine.exists) take_hand(tile, points, d, mine);
        else
            unrolled_for (int r = 0; r < d.size; r++) points[r] = with_part(tile, points[r], (slot)0);
    }
}

/* All of an exchange but its last reading. A caller that reads each hand just before its butterfly needs fewer
 * registers, and lets the reading of one hand overlap the arithmetic of another.
 *
 * Halves work in place: midway, x[i] has the real part of its new point and the imaginary part of its old one. */
INLINE void start_exchange(tile_view *tile, cplx *x, deal from, deal to)
{
    if (IN_HALVES) {
        tile->part = REAL_PART;
        share_points(tile, x, from);
        take_points(tile, x, to);
        tile->part = IMAGINARY_PART;
    }
    share_points(tile, x, from);
}

INLINE void exchange(tile_view *tile, cplx *x, deal from, deal to)
{
    start_exchange(tile, x, from, to);
    take_points(tile, x, to);
}
