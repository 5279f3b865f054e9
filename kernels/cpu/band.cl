/* Where the points of a column lie a large power of two apart, they share a few cache sets. Little of a bundle then
 * stays in the cache from its prefetching to its load, or from there to its store, and each of its positions costs a
 * trip to memory. So such bundles move as a band of neighbours, whose longer runs make fewer trips. Each has a work
 * area of its own, and those lie an odd distance apart. */
#pragma once
#include "cpu/work_area.cl"

INLINE bundle bundle_in_band(const bundle *first, int number)
{
    bundle lines = *first;
    lines.line = advance_line(first->line, PASS->loops[0].step, number * LANES);
    lines.work += number * (PASS->lengths[0] + 1);
    return lines;
}

/* As many positions as one cache set is sure to hold. */
#define BAND_POSITIONS_AHEAD 8

INLINE void move_band(const bundle *first, bool out)
{
    constant pass_side *side = side_of(out);
    rolled_for (int j = 0; j < PASS->lengths[0]; j++) {
        unrolled_for (int number = 0; number < LAYOUT->band; number++) {
            const bundle lines = bundle_in_band(first, number);
            global const real *later =
                column_at(&lines, out, position_of(side, line_on(&lines, out), j + BAND_POSITIONS_AHEAD));
            if (!side->stream)
                fetch_early((global const char *)later), fetch_early((global const char *)(later + LANES));
            if (out) store_column(&lines, j, result_at(&lines, j));
            else lines.work[j] = load_column(&lines, j);
        }
    }
}
