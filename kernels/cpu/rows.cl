/* Where each line is contiguous, as the rows of an image are, a vector in memory is part of one line.
 * Transposing a square of LANES such vectors gives LANES vectors that each hold one number of every line.
 *
 * A plain complex row goes straight to and from the work area. Any other waits in `row_buffer`, in the
 * order of its indexes, for its rule to pick from. */
#pragma once
#include "cpu/sides.cl"

INLINE index_t row_start(const bundle *lines, bool out)
{
    return layout_on(out)->row_first + line_on(lines, out).slide;
}

/* A frame that hangs over the end of its signal is no whole row. */
INLINE bool rows_are_whole(const bundle *lines, bool out)
{
    constant pass_side *side = side_of(out);
    const index_t last_start = row_start(lines, out) + lane_step_on(out).slide * (lines->live - 1);
    return is_by_rows(layout_on(out)->motion) && row_start(lines, out) >= 0 &&
           (!side->axes[0].count || last_start + layout_on(out)->row_count <= side->axes[0].count);
}

INLINE global char *row_of(const bundle *lines, bool out, bool imaginary)
{
    return element_at(side_of(out), lines->mem, imaginary, line_on(lines, out).address + row_start(lines, out));
}

INLINE int row_reals(bool out) { return (int)layout_on(out)->row_count * reals_in_element(side_of(out)); }

/* Only a row shorter than a vector has a partial square: in any other, the last overlaps the one before. */
INLINE int square_width(bool out) { return row_reals(out) < LANES ? row_reals(out) : LANES; }

INLINE int square_start(bool out, int i)
{
    return row_reals(out) % LANES ? min(i, row_reals(out) - square_width(out)) : i;
}

INLINE void read_square(const bundle *lines, bool imaginary, int start, lanes *square)
{
    constant pass_side *side = &PASS->in;
    global char *first = number_at(side, row_of(lines, false, imaginary), start);
    const index_t stride = lane_stride(false) * reals_in_element(side);
    fetch_ahead(lines, LAYOUT->square_prefetches);
    if (lines->live == LANES) {
        unrolled_for (int lane = 0; lane < LANES; lane++)
            square[lane] = read_vector(side, number_at(side, first, lane * stride), square_width(false));
    } else {
        unrolled_for (int lane = 0; lane < LANES; lane++)
            square[lane] =
                read_vector(side, number_at(side, first, lane < lines->live ? lane * stride : 0), square_width(false));
    }
    transpose(square);
}

INLINE void write_square(const bundle *lines, bool imaginary, int start, lanes *square)
{
    constant pass_side *side = &PASS->out;
    global char *first = number_at(side, row_of(lines, true, imaginary), start);
    const index_t stride = lane_stride(true) * reals_in_element(side);
    fetch_ahead(lines, LAYOUT->square_prefetches);
    transpose(square);
    if (side->stream && stride % LANES == 0 && lines->live == LANES && can_stream(first)) {
        unrolled_for (int lane = 0; lane < LANES; lane++)
            write_vector(side, number_at(side, first, lane * stride), square[lane], square_width(true), true);
    } else {
        unrolled_for (int lane = 0; lane < LANES; lane++)
            if (lane < lines->live)
                write_vector(side, number_at(side, first, lane * stride), square[lane], square_width(true), false);
    }
}

/* The buffer keeps a complex element's parts side by side, even if they come from two planes. */
INLINE local lanes *buffered_real(const bundle *lines, constant pass_side *side, int plane, int i)
{
    return lines->row_buffer + (side->element == ELEMENT_SPLIT ? 2 * i + plane : i);
}

/* A callback sees each element just once, so these squares never overlap. Its calls along one row are unrolled, and the
 * compiler can often make vectors of them. */
INLINE void move_square_by_callback(const bundle *lines, bool out, int start, int count)
{
    constant pass_side *side = side_of(out);
    const int parts = has_two_parts(side->element) ? 2 : 1;
    local lanes *buffered = lines->row_buffer + parts * start;
    lanes square[LANES] = {0};
    unrolled_for (int j = 0; j < LANES; j++)
        if (out && j < parts * count) square[j] = buffered[j];
    if (out) transpose(square);
    fetch_ahead(lines, LAYOUT->square_prefetches);
    rolled_for (int lane = 0; lane < lines->live; lane++) {
        const index_t first = line_on(lines, out).address + row_start(lines, out) + lane * lane_stride(out) + start;
        lane_array row = {square[lane]};
        unrolled_for (int j = 0; j < LANES / parts; j++) {
            real *number = row.each + parts * j;
            if (j >= count) continue;
            if (out) {
                write_element(side, lines->mem, first + j, make_pair(number[0], parts > 1 ? number[1] : 0));
            } else {
                const real2 value = read_element(side, lines->mem, first + j);
                number[parts - 1] = value.y, number[0] = value.x;
            }
        }
        square[lane] = row.all;
    }
    if (out) return;
    transpose(square);
    unrolled_for (int j = 0; j < LANES; j++)
        if (j < parts * count) buffered[j] = square[j];
}

INLINE void move_rows_by_callback(const bundle *lines, bool out)
{
    const int count = (int)layout_on(out)->row_count, width = has_two_parts(side_of(out)->element) ? LANES / 2 : LANES;
    rolled_for (int start = 0; start + width <= count; start += width)
        move_square_by_callback(lines, out, start, width);
    if (count % width) move_square_by_callback(lines, out, count - count % width, count % width);
}

INLINE void move_row_buffer(const bundle *lines, bool out)
{
    constant pass_side *side = side_of(out);
    if ((LOAD_CALLBACK || STORE_CALLBACK) && side->callback) {
        move_rows_by_callback(lines, out);
        return;
    }
    rolled_for (int plane = 0; plane < (side->element == ELEMENT_SPLIT ? 2 : 1); plane++) {
        rolled_for (int i = 0; i < row_reals(out); i += LANES) {
            const int start = square_start(out, i);
            lanes square[LANES] = {0};
            if (!out) read_square(lines, plane, start, square);
            unrolled_for (int j = 0; j < LANES; j++) {
                if (j >= square_width(out)) continue;
                if (out) square[j] = *buffered_real(lines, side, plane, start + j);
                else *buffered_real(lines, side, plane, start + j) = square[j];
            }
            if (out) write_square(lines, plane, start, square);
        }
    }
}

INLINE local lanes *buffered_part(const bundle *lines, bool out, index_t index, int part)
{
    const index_t i = index - row_start(lines, out);
    return lines->row_buffer + (has_two_parts(side_of(out)->element) ? 2 * i + part : i);
}

INLINE cplx read_buffered(const bundle *lines, index_t position)
{
    const place at = locate(&PASS->in, lines->line.in, position);
    cplx value = zero();
    if (at.re_sign) value.re = with_signs(*buffered_part(lines, false, at.re, 0), at.re_sign);
    if (at.im_sign) value.im = with_signs(*buffered_part(lines, false, at.im, 1), at.im_sign);
    return value;
}

INLINE void write_buffered(const bundle *lines, index_t position, cplx value)
{
    constant pass_side *side = &PASS->out;
    const place at = locate(side, lines->line.out, position);
    if (at.re_sign) *buffered_part(lines, true, at.re, 0) = with_signs(value.re, at.re_sign);
    if (has_two_parts(side->element) ? at.re_sign : side->element == ELEMENT_REAL && at.im_sign)
        *buffered_part(lines, true, at.im, 1) = with_signs(value.im, at.im_sign);
}
