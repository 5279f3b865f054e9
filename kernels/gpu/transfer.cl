/* Moving points between device memory and a tile. */

/* Moves a cursor to the row of the point `first` + `offset`. False if the array does not store that row. */
INLINE bool seek_row(constant pass_side *side, cursor *line, int first, int offset)
{
    bool stored = true;
    unrolled_for (int axis = 1; axis < PASS->axis_count; axis++) {
        index_t index = coordinate(first, axis) + coordinate(offset, axis);
        if (side->rule == RULE_EVENS_THEN_ODDS) index = even_or_odd_index(index, PASS->lengths[axis]);
        stored &= counts(&side->axes[axis], index);
        stored &= map_index(&side->axes[axis], &index) < 4;
        line->address += index * side->axes[axis].stride;
    }
    return stored;
}

/* Zero padding that the compiler can see is neither loaded nor stored. */
INLINE bool surely_outside(constant pass_side *side, int known)
{
    return side->axes[0].end && known * side->axes[0].step >= side->axes[0].end;
}

/* A callback must see each element once, and with no barrier to come the last line may already be overwritten. */
INLINE bool may_load(const tile_view *tile, int line)
{
    return (!PASS->in.callback && PASS->stage_count > 1) || line_exists(tile, line);
}

/* Loads the point `first` + `offset`, where the compiler knows `offset`. */
INLINE cplx load_point(const tile_view *tile, int line, int first, int offset)
{
    const int known = coordinate(offset, 0), j = coordinate(first, 0) + known;
    cursor at = cursor_of(tile, line).in;
    if (surely_outside(&PASS->in, known) || !seek_row(&PASS->in, &at, first, offset) || !may_load(tile, line))
        return zero();
    return load_packed(PASS, tile->mem, at, j, known);
}

INLINE void store_point(const tile_view *tile, int line, int first, int offset, cplx value)
{
    const int known = coordinate(offset, 0), k = coordinate(first, 0) + known;
    cursor at = cursor_of(tile, line).out;
    if (surely_outside(&PASS->out, known) || !seek_row(&PASS->out, &at, first, offset)) return;
    store_packed(PASS, tile->mem, at, k, known, value);
}

/* The sample that is i-th in memory. */
INLINE int sample_in_order(constant pass_side *side, int i, int width)
{
    if (side->rule != RULE_EVENS_THEN_ODDS || side->axes[0].step != 1) return i;
    return i & 1 ? width - 1 - (i >> 1) : i >> 1;
}

/* A staged side is copied in the order of memory, whatever order the butterflies want. Its rows are of
 * real samples, or of points, or of points and a spare. */
INLINE bool stages_samples(bool out)
{
    return out ? gives_samples(PASS->transform) && !PASS->out.paired
               : takes_samples(PASS->transform) && !PASS->in.paired;
}

INLINE int row_width(bool out)
{
    const bool spare = out ? gives_spare(PASS->transform) : takes_spare(PASS->transform);
    return stages_samples(out) ? 2 * (int)PASS->lengths[0] : (int)PASS->lengths[0] + spare;
}

INLINE int rows_in_line(void) { return line_points() / (int)PASS->lengths[0]; }

INLINE staged_task staged_task_of(bool out, int round)
{
    constant pass_side *side = out ? &PASS->out : &PASS->in;
    const int width = row_width(out);
    const task job = task_of(width * rows_in_line(), side->staged == STAGED_ACROSS, round);
    const int row = rows_in_line() == 1 ? 0 : quotient(job.number, width), i = job.number - row * width;
    const staged_task mine = {job, row, row * (int)PASS->lengths[0],
                              stages_samples(out) ? sample_in_order(side, i, width) : i};
    return mine;
}

INLINE local real *sample_slot(const tile_view *tile, staged_task my)
{
    return (local real *)slot(tile, my.job.line, my.row_first + (my.place >> 1)) + (my.place & 1);
}

INLINE void load_tile(const tile_view *tile)
{
    unrolled_for (int round = 0; round < rounds_for(row_width(false) * rows_in_line()); round++) {
        const staged_task my = staged_task_of(false, round);
        if (!my.job.exists) continue;

        cursor at = cursor_of(tile, my.job.line).in;
        const bool stored =
            seek_row(&PASS->in, &at, my.row_first, 0) && (!PASS->in.callback || line_exists(tile, my.job.line));
        const cplx value = stored ? load_value(PASS, tile->mem, at, my.place, my.job.known) : zero();
        int point = my.place < PASS->lengths[0] || !takes_spare(PASS->transform) ? my.row_first + my.place
                                                                                 : spare_point(my.row);
        if (PASS->transform == RADER) point = order_entry(tile->mem, PASS->load_order, my.place);
        if (stages_samples(false)) *sample_slot(tile, my) = value.re;
        else *slot(tile, my.job.line, point) = make_pair(value.re, value.im);
    }
}

INLINE void store_tile(const tile_view *tile)
{
    unrolled_for (int round = 0; round < rounds_for(row_width(true) * rows_in_line()); round++) {
        const staged_task my = staged_task_of(true, round);
        const int line = my.job.line;
        cursor at = cursor_of(tile, line).out;
        if (!my.job.exists || !line_exists(tile, line) || !seek_row(&PASS->out, &at, my.row_first, 0)) continue;

        cplx value;
        if (stages_samples(true)) value = make(*sample_slot(tile, my), 0);
        else if (PASS->transform == REAL_TO_BINS) value = finished_bin(tile, line, my.row, my.place);
        else if (PASS->transform == RADER)
            value = spread(*slot(tile, line, order_entry(tile->mem, PASS->store_order, my.place)));
        else value = spread(*slot(tile, line, my.job.number));
        store_value(PASS, tile->mem, at, my.place, my.job.known, value);
    }
}
