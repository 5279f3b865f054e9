/* What the three kinds of convolution share. */
#pragma once
#include "core/fft.cl"
#include "gpu/transfer.cl"
#include "ops/filter.cl"

/* The filter's bin for the point `first` + `offset` of a line, where the compiler knows `offset`. */
INLINE global const real2 *response_at(const line_range *lines, int line, int first, int offset)
{
    index_t at = cursor_of(lines, line).filter;
    unrolled_for (int axis = 0; axis < PASS->axis_count; axis++)
        at += (coordinate(first, axis) + coordinate(offset, axis)) * PASS->filter_strides[axis];
    return filter_of(PASS, lines->mem) + at;
}

/* x is as the first DFT leaves it. */
INLINE void multiply_by_filter(const line_range *lines, cplx *x)
{
    const deal d = output_deal(FIRST_DFT);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        if (!mine.exists) continue;

        const int first = first_point(d, mine.number);
        cplx *bins = x + round * d.size;
        unrolled_for (int r = 0; r < d.size; r++)
            bins[r] =
                filtered(PASS, bins[r],
                         spread(load_pair(response_at(lines, mine.line, first, r * d.stride), PASS->streams_filter)));
    }
}

/* The second DFT has the first one's radices in reverse, so it takes just the hands that the first one gives. */
INLINE void second_fft(tile_view *tile, cplx *x)
{
    forget_twiddles(tile);
    fft(tile, x, SECOND_DFT);
}
