/* Where a tile's points are, and which work-item takes which. Points are numbered with axis 0 fastest. */

/* Points from one to its neighbour along an axis. */
INLINE int points_below(int axis)
{
    return (int)((axis > 0 ? PASS->lengths[0] : 1) * (axis > 1 ? PASS->lengths[1] : 1) *
                 (axis > 2 ? PASS->lengths[2] : 1));
}

INLINE int line_points(void) { return points_below(MAX_AXES); }

/* A point's coordinate on an axis. */
INLINE int coordinate(int point, int axis)
{
    const int above = quotient(point, points_below(axis));
    return axis == PASS->axis_count - 1 ? above : modulo(above, (int)PASS->lengths[axis]);
}

/* A row is a run along axis 0. This is the row whose other coordinates are this one's negatives. */
INLINE int mirror_row(int row)
{
    const int height = (int)PASS->lengths[1], depth = (int)PASS->lengths[2];
    return modulo(height - modulo(row, height), height) + height * modulo(depth - quotient(row, height), depth);
}

/* Local memory has banks, and work-items that meet in one bank take turns. A butterfly's points lie
 * a power of two apart, which would often be one bank: an idle slot now and then spreads them out. */
INLINE int padded(int point) { return PASS->pad_every ? point + quotient(point, PASS->pad_every) : point; }

INLINE local real2 *slot(const tile_view *tile, int line, int point)
{
    return tile->slots + line * PASS->line_pitch + padded(point);
}

/* The slot of point `first` + r * stride, for r below radix. Where the padding is in step with the
 * butterfly, all its points are one address and a constant, which costs no instruction. */
INLINE local real2 *butterfly_slot(const tile_view *tile, int line, int first, int r, int stride, int radix)
{
    const bool in_step = pads_in_step(PASS->pad_every, stride, radix);
    return in_step ? slot(tile, line, first) + padded(r * stride) : slot(tile, line, first + r * stride);
}

/* A row's spare number waits after all the points. */
INLINE int spare_point(int row) { return line_points() + row; }

INLINE int rounds_for(int tasks_per_line) { return (PASS->tile_lines * tasks_per_line + GROUP - 1) / GROUP; }

/* Neighbouring work-items should touch neighbouring addresses: they take tasks of one line where that
 * is contiguous, and the same task `across` the lines where those lie side by side. */
INLINE task task_of(int tasks_per_line, bool across, int round)
{
    const int item = (int)get_local_id(0), before = round * GROUP, lines = PASS->tile_lines;
    const int total = lines * tasks_per_line, fast_count = across ? lines : tasks_per_line;
    int slow = quotient(before + item, fast_count), fast = modulo(before + item, fast_count), known = 0;

    /* The same division, in forms that leave nothing to compute after the first round. */
    if (fast_count % GROUP == 0 || (!across && lines == 1)) {
        slow = before / fast_count, fast = item + before % fast_count;
        known = across ? slow : before % fast_count;
    } else if (before % fast_count == 0) {
        slow = quotient(item, fast_count) + before / fast_count, fast = modulo(item, fast_count);
        known = across ? before / fast_count : 0;
    }
    const task job = {before + GROUP <= total || before + item < total, across ? fast : slow, across ? slow : fast,
                      known};
    return job;
}

/* The lines may end inside a tile, unless a unit is whole tiles. */
INLINE bool line_exists(const tile_view *tile, int line)
{
    return PASS->unit_lines % PASS->tile_lines == 0 || tile->first_line + line < tile->end_line;
}

/* A line past the end repeats the last one, so that its loads need no branch. */
INLINE line_cursor cursor_of(const tile_view *tile, int line)
{
    const index_t number = tile->first_line + (PASS->tile_lines == 1 ? 0 : line);
    return find_line(PASS, tile->mem, (count_t)(line_exists(tile, line) ? number : tile->end_line - 1));
}
