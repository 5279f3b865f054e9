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

/* A staged side is copied in the order of memory, whatever order the butterflies want. Its rows are of
 * real samples, or of points, or of points and a spare. */
INLINE int row_width(bool samples, bool spare)
{
    return samples ? 2 * (int)PASS->lengths[0] : (int)PASS->lengths[0] + spare;
}

/* The sample that is i-th in memory. */
INLINE int sample_in_order(constant pass_side *side, int i, int width)
{
    if (side->rule != RULE_EVENS_THEN_ODDS || side->axes[0].step != 1) return i;
    return i & 1 ? width - 1 - (i >> 1) : i >> 1;
}

INLINE void load_tile(const tile_view *tile)
{
    const bool samples = takes_samples(PASS->transform) && !PASS->in.paired, across = PASS->in.staged == STAGED_ACROSS;
    const int length = (int)PASS->lengths[0], rows = line_points() / length;
    const int width = row_width(samples, takes_spare(PASS->transform));

    unrolled_for (int round = 0; round < rounds_for(width * rows); round++) {
        const task job = task_of(width * rows, across, round);
        const int row = rows == 1 ? 0 : quotient(job.number, width), i = job.number - row * width;
        const int j = samples ? sample_in_order(&PASS->in, i, width) : i;
        if (!job.exists) continue;

        cursor at = cursor_of(tile, job.line).in;
        const bool stored =
            seek_row(&PASS->in, &at, row * length, 0) && (!PASS->in.callback || line_exists(tile, job.line));
        const cplx value = stored ? load_value(PASS, tile->mem, at, j, job.known) : zero();
        int point = j < length || width == length ? row * length + j : spare_point(row);
        if (PASS->transform == RADER) point = order_entry(tile->mem, PASS->load_order, j);
        if (samples) ((local real *)slot(tile, job.line, row * length + (j >> 1)))[j & 1] = value.re;
        else *slot(tile, job.line, point) = make_pair(value.re, value.im);
    }
}

INLINE void store_tile(const tile_view *tile)
{
    const bool samples = gives_samples(PASS->transform) && !PASS->out.paired,
               across = PASS->out.staged == STAGED_ACROSS;
    const int length = (int)PASS->lengths[0], rows = line_points() / length;
    const int width = row_width(samples, gives_spare(PASS->transform));

    unrolled_for (int round = 0; round < rounds_for(width * rows); round++) {
        const task job = task_of(width * rows, across, round);
        const int row = rows == 1 ? 0 : quotient(job.number, width), i = job.number - row * width;
        const int k = samples ? sample_in_order(&PASS->out, i, width) : i;
        cursor at = cursor_of(tile, job.line).out;
        if (!job.exists || !line_exists(tile, job.line) || !seek_row(&PASS->out, &at, row * length, 0)) continue;

        cplx value;
        if (samples) value = make(((local real *)slot(tile, job.line, row * length + (k >> 1)))[k & 1], 0);
        else if (PASS->transform == REAL_TO_BINS) value = finished_bin(tile, job.line, row, k);
        else if (PASS->transform == RADER)
            value = spread(*slot(tile, job.line, order_entry(tile->mem, PASS->store_order, k)));
        else value = spread(*slot(tile, job.line, job.number));
        store_value(PASS, tile->mem, at, k, job.known, value);
    }
}
