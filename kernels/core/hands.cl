/* Which hand of a deal each work-item takes, round by round. */
#pragma once
#include "core/group.cl"

INLINE int rounds_of(deal d) { return rounds_in(PASS, LAYOUT, d, GROUP); }

/* Which row number i of a line is in, if each row has `width` numbers. */
INLINE int row_of(int i, int width) { return rows_in_line(PASS) == 1 ? 0 : quotient(i, width); }
INLINE int column_of(int i, int width) { return i - row_of(i, width) * width; }

/* A number as slow * count + fast. */
typedef struct {
    int slow, fast;
} division;

/* Divides start + id by `count`, where id is the work-item's number in its group. The final return is the general case.
 * The others are shortcuts, which leave nothing to compute after the first round. `start` is a multiple of GROUP, so if
 * `count` is too, adding id never carries. Nor does it if every sum that matters is below `count`. */
INLINE division divide_id(int start, int count, bool is_below_count)
{
    const int id = (int)get_local_id(0), slow = start / count, fast = start % count;
    if (count % GROUP == 0 || is_below_count) return (division){slow, id + fast};
    if (fast == 0) return (division){quotient(id, count) + slow, modulo(id, count)};
    return (division){quotient(start + id, count), modulo(start + id, count)};
}

/* The hands of all the lines are counted in one run, and work-item t takes number t + round * GROUP of them. The count
 * goes through one line after another, or across the lines. */
INLINE hand hand_in_turn(deal d, int round)
{
    const int start = round * GROUP, total = LAYOUT->lines * d.hands;
    const int fast_count = d.across ? LAYOUT->lines : d.hands;
    const division at = divide_id(start, fast_count, fast_count == total);
    const bool exists = start + GROUP <= total || start + (int)get_local_id(0) < total;
    return (hand){exists, .line = d.across ? at.fast : at.slow, .number = d.across ? at.slow : at.fast};
}

/* Whether a place in a patch of `size`, which has moved to `start`, is below `end`. */
INLINE bool is_inside(int start, int place, int size, int end) { return start + size <= end || place < end - start; }

/* The patch moves along the rows, then down them, and then on through the lines. */
INLINE hand hand_in_patch(deal d, int round)
{
    constant patch *size = d.patch;
    const int id = (int)get_local_id(0), width = row_width(PASS, d), height = rows_in_line(PASS);
    const int along = parts_in(width, size->columns), down = parts_in(height, size->rows);
    const int column = round % along * size->columns, row = round / along % down * size->rows,
              line = round / along / down * size->lines;

    const cell place = place_in_patch(d, id);
    const bool exists = is_inside(0, id, GROUP, size->columns * size->rows * size->lines) &
                        is_inside(column, place.column, size->columns, width) &
                        is_inside(row, place.row, size->rows, height) &
                        is_inside(line, place.line, size->lines, LAYOUT->lines);
    return (hand){exists, line + place.line, column + place.column, row + place.row, .known = column};
}

INLINE hand hand_by_rows(deal d, int round)
{
    if (d.patch->columns) return hand_in_patch(d, round);
    const hand mine = hand_in_turn(d, round);
    const int width = row_width(PASS, d);
    return (hand){mine.exists, mine.line, column_of(mine.number, width), row_of(mine.number, width)};
}

INLINE hand my_hand(deal d, int round)
{
    return USES_ROWS && d.patch ? hand_by_rows(d, round) : hand_in_turn(d, round);
}
