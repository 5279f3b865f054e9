/* A tile as rows, which is how memory holds it. */
#pragma once
#include "core/exchange.cl"

/* A point's coordinate on an axis. */
INLINE int coordinate(int point, int axis)
{
    const int above = quotient(point, points_below(PASS, axis));
    return axis == PASS->axis_count - 1 ? above : modulo(above, (int)PASS->lengths[axis]);
}

INLINE int row_length(void) { return data_points(PASS); }

/* A row's coordinate on axis 1 or 2. */
INLINE int row_coordinate(int row, int axis)
{
    if (PASS->axis_count < 3) return axis == 1 ? row : 0;
    return axis == 1 ? modulo(row, (int)PASS->lengths[1]) : quotient(row, (int)PASS->lengths[1]);
}

INLINE int mirror_index(int i, int length) { return i == 0 ? 0 : length - i; }

/* The row whose other coordinates are this one's negatives. */
INLINE int mirror_row(int row)
{
    const int height = (int)PASS->lengths[1], depth = (int)PASS->lengths[2];
    return mirror_index(row_coordinate(row, 1), height) + height * mirror_index(row_coordinate(row, 2), depth);
}

/* The cell of point r of a hand. Only the first point's needs a division. */
INLINE cell cell_in_hand(deal d, hand mine, int r)
{
    if (USES_ROWS && d.patch) return (cell){mine.line, mine.row, mine.number};
    const int first = first_point(d, mine.number), offset = r * d.stride, length = row_length();
    return (cell){mine.line, row_of(first, length) + row_of(offset, length),
                  column_of(first, length) + column_of(offset, length)};
}

/* With IN_HALVES, one part of the result is zero. */
INLINE cplx shared_point(const tile_view *tile, int exchange, cell at)
{
    return with_part(tile, zero(), *slot_in_row(tile, exchange, at.line, at.row, at.column));
}

/* A linear formula is applied to each part alone, and the two results are added. */
INLINE void add_part(const tile_view *tile, cplx *sum, cplx part)
{
    *sum = IN_HALVES && tile->part == IMAGINARY_PART ? add(*sum, part) : part;
}

/* A row's slots as reals, to hold samples. */
INLINE local real *shared_samples(const tile_view *tile, int exchange, int line, int row)
{
    return (local real *)slot_in_row(tile, exchange, line, row, 0);
}
