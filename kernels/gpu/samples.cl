/* Loading and storing real samples, two to a point.
 *
 * Where neighbours in memory make one point, they move as complex numbers do. Otherwise they may move by rows, one
 * sample to a work-item, and meet their partners in local memory.
 */
#pragma once
#include "gpu/transfer.cl"

/* An even sample is the real part of its point. */
INLINE bool is_passing(const tile_view *tile, constant pass_side *side, hand mine)
{
    return mine.exists && (!IN_HALVES || (sample_in_memory(side, mine.number) & 1) == tile->part);
}

INLINE local real *sample_slot(const tile_view *tile, constant pass_side *side, deal d, hand mine)
{
    return shared_samples(tile, d.exchange_number, mine.line, mine.row) +
           (sample_in_memory(side, mine.number) >> IN_HALVES);
}

INLINE void load_samples_by_rows(tile_view *tile, const line_range *lines, cplx *x, deal d)
{
    const deal rows = loading_deal();
    cplx samples[2 * ITEM_POINTS];
    load_rows(lines, samples, rows);
    for_each_part(tile)
    {
        start_writing(tile);
        unrolled_for (int round = 0; round < rounds_of(rows); round++) {
            const hand mine = hand_by_rows(rows, round);
            if (is_passing(tile, &PASS->in, mine)) *sample_slot(tile, &PASS->in, rows, mine) = samples[round].re;
        }
        start_reading(tile);
        take_points(tile, x, d);
    }
}

INLINE void store_samples_by_rows(tile_view *tile, const line_range *lines, const cplx *x, deal d)
{
    const deal rows = storing_deal();
    for_each_part(tile)
    {
        share_points(tile, x, d);
        unrolled_for (int round = 0; round < rounds_of(rows); round++) {
            const hand mine = hand_by_rows(rows, round);
            if (is_stored(lines, mine) && is_passing(tile, &PASS->out, mine))
                store_number(lines, mine, make(*sample_slot(tile, &PASS->out, rows, mine), 0));
        }
    }
}

INLINE void load_samples(tile_view *tile, const line_range *lines, cplx *x, deal d)
{
    if (USES_ROWS_TO_LOAD && LAYOUT->in.by_rows && !PASS->in.paired) load_samples_by_rows(tile, lines, x, d);
    else load_points(tile, lines, x, d);
}

INLINE void store_samples(tile_view *tile, const line_range *lines, cplx *x, deal d)
{
    if (USES_ROWS_TO_STORE && LAYOUT->out.by_rows && !PASS->out.paired) store_samples_by_rows(tile, lines, x, d);
    else store_points(tile, lines, x, d);
}
