/* Moving numbers between device memory and registers: a butterfly's hand at a time, or in the order of memory. */
#pragma once
#include "core/rows.cl"
#include "gpu/group.cl"
#include "ops/values.cl"

/* The lines may end inside a tile, unless a unit is whole tiles. */
INLINE bool line_exists(const line_range *lines, int line)
{
    return PASS->unit_lines % LAYOUT->lines == 0 || lines->first + line < lines->end;
}

/* A line past the end repeats the last one, so that its loads need no branch. */
INLINE line_cursor cursor_of(const line_range *lines, int line)
{
    const index_t number = lines->first + (LAYOUT->lines == 1 ? 0 : line);
    return find_line(PASS, lines->mem, (count_t)(line_exists(lines, line) ? number : lines->end - 1));
}

/* But a callback must see each element once, and with no barrier to come the last line may already be overwritten. */
INLINE bool may_load(const line_range *lines, int line)
{
    return (!PASS->in.callback && (LAYOUT->dft_stages > 1 || LAYOUT->in.by_rows)) || line_exists(lines, line);
}

INLINE bool is_stored(const line_range *lines, hand mine) { return mine.exists && line_exists(lines, mine.line); }

/* Moves a cursor along one of the slower axes. False if the array does not store that row. */
INLINE bool seek_along(constant pass_side *side, cursor *line, int axis, index_t index)
{
    if (side->row_twiddles != NO_TABLE && axis == PASS->axis_count - 1) line->column += index;
    if (side->rule == RULE_EVENS_THEN_ODDS) index = even_or_odd_index(index, PASS->lengths[axis]);
    const bool is_counted = counts(&side->axes[axis], index),
               is_in_array = !is_outside(map_index(&side->axes[axis], &index));
    line->address += index * side->axes[axis].stride;
    return is_counted & is_in_array;
}

/* Moves a cursor to the row with these coordinates. */
INLINE bool seek_row(constant pass_side *side, cursor *line, int on_axis_1, int on_axis_2)
{
    bool is_in_array = true;
    if (PASS->axis_count > 1) is_in_array &= seek_along(side, line, 1, on_axis_1);
    if (USES_THREE_AXES && PASS->axis_count > 2) is_in_array &= seek_along(side, line, 2, on_axis_2);
    return is_in_array;
}

/* ---- By hands ---- */

/* Zero padding that the compiler can see is neither loaded nor stored. */
INLINE bool surely_outside(constant pass_side *side, int known)
{
    return side->axes[0].end && known * side->axes[0].step >= side->axes[0].end;
}

/* The compiler knows that a hand's number is below GROUP. Shown that it is below `hands`, it drops more of the tests
 * for zero padding. */
INLINE int first_point_within(deal d, hand mine)
{
    return first_point(d, d.hands < GROUP ? modulo(mine.number, d.hands) : mine.number);
}

INLINE int first_point_on(constant pass_side *side, deal d, hand mine)
{
    return side->axes[0].end ? first_point_within(d, mine) : first_point(d, mine.number);
}

/* The row of the point `first` + `offset`, where the compiler knows `offset`. */
INLINE bool seek_point(constant pass_side *side, cursor *line, int first, int offset)
{
    return seek_row(side, line, coordinate(first, 1) + coordinate(offset, 1),
                    coordinate(first, 2) + coordinate(offset, 2));
}

INLINE cplx load_point(const memory *mem, cursor line, int first, int offset)
{
    const int known = coordinate(offset, 0);
    if (surely_outside(&PASS->in, known) || (USES_SEVERAL_AXES && !seek_point(&PASS->in, &line, first, offset)))
        return zero();
    return load_packed(PASS, mem, line, coordinate(first, 0) + known, known);
}

INLINE void store_point(const memory *mem, cursor line, int first, int offset, cplx value)
{
    const int known = coordinate(offset, 0);
    if (surely_outside(&PASS->out, known) || (USES_SEVERAL_AXES && !seek_point(&PASS->out, &line, first, offset)))
        return;
    store_packed(PASS, mem, line, coordinate(first, 0) + known, known, value);
}

INLINE void load_hands(const line_range *lines, cplx *x, deal d)
{
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        const cursor line = cursor_of(lines, mine.line).in;
        const int first = first_point_on(&PASS->in, d, mine);
        cplx *points = x + round * d.size;
        if (mine.exists && may_load(lines, mine.line))
            unrolled_for (int r = 0; r < d.size; r++) points[r] = load_point(lines->mem, line, first, r * d.stride);
        else clear_points(points, d.size);
    }
}

INLINE void store_hands(const line_range *lines, const cplx *x, deal d)
{
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        if (!is_stored(lines, mine)) continue;

        const cursor line = cursor_of(lines, mine.line).out;
        const int first = first_point_on(&PASS->out, d, mine);
        unrolled_for (int r = 0; r < d.size; r++)
            store_point(lines->mem, line, first, r * d.stride, x[round * d.size + r]);
    }
}

/* ---- By rows, whose numbers are points, bins or real samples ---- */

INLINE deal loading_deal(void) { return side_deal(PASS, LAYOUT, false); }
INLINE deal storing_deal(void) { return side_deal(PASS, LAYOUT, true); }

/* The sample of a row that is i-th in memory. Only a cosine transform's are out of order. */
INLINE int sample_in_memory(constant pass_side *side, int i)
{
    if (side->rule != RULE_EVENS_THEN_ODDS || side->axes[0].step != 1) return i;
    return i & 1 ? 2 * row_length() - 1 - (i >> 1) : i >> 1;
}

INLINE bool seek_number(constant pass_side *side, cursor *line, hand mine)
{
    return !USES_SEVERAL_AXES || seek_row(side, line, row_coordinate(mine.row, 1), row_coordinate(mine.row, 2));
}

/* The deal of a prime's stage has whole points, even where their samples lie apart. */
INLINE cplx load_number(const line_range *lines, deal d, hand mine)
{
    cursor line = cursor_of(lines, mine.line).in;
    if (!(mine.exists & may_load(lines, mine.line) & seek_number(&PASS->in, &line, mine))) return zero();
    if (USES_PRIME_STAGES && loads_samples(PASS) && d.patch == &LAYOUT->prime_patch)
        return load_packed(PASS, lines->mem, line, mine.number, 0);
    const int column = loads_samples(PASS) ? sample_in_memory(&PASS->in, mine.number) : mine.number;
    return load_value(PASS, lines->mem, line, column, mine.known);
}

INLINE void load_rows(const line_range *lines, cplx *x, deal d)
{
    unrolled_for (int round = 0; round < rounds_of(d); round++)
        x[round] = load_number(lines, d, hand_by_rows(d, round));
}

INLINE void store_number(const line_range *lines, hand mine, cplx value)
{
    cursor line = cursor_of(lines, mine.line).out;
    const int column = stores_samples(PASS) ? sample_in_memory(&PASS->out, mine.number) : mine.number;
    if (seek_number(&PASS->out, &line, mine)) store_value(PASS, lines->mem, line, column, mine.known, value);
}

INLINE void store_rows(const line_range *lines, const cplx *x)
{
    unrolled_for (int round = 0; round < rounds_of(storing_deal()); round++) {
        const hand mine = hand_by_rows(storing_deal(), round);
        if (is_stored(lines, mine)) store_number(lines, mine, x[round]);
    }
}

/* ---- Whichever the planner chose. Hands whose points lie in short runs would waste most of each cache line. ---- */

INLINE void load_points(tile_view *tile, const line_range *lines, cplx *x, deal d)
{
    if (USES_ROWS_TO_LOAD && LAYOUT->in.by_rows) {
        load_rows(lines, x, loading_deal());
        exchange(tile, x, loading_deal(), d);
    } else if (USES_PRIME_STAGES && LAYOUT->primes[0].radix) {
        load_rows(lines, x, d);
    } else {
        load_hands(lines, x, d);
    }
}

INLINE void store_points(tile_view *tile, const line_range *lines, cplx *x, deal d)
{
    if (USES_ROWS_TO_STORE && LAYOUT->out.by_rows) {
        exchange(tile, x, d, storing_deal());
        store_rows(lines, x);
    } else {
        store_hands(lines, x, d);
    }
}
