/* Filling a bundle's work area from memory, and emptying it again. */
#pragma once
#include "cpu/columns.cl"
#include "cpu/rows.cl"
#include "ops/odd_real.cl"

INLINE local cplx *bin_slot(const bundle *lines, int k)
{
    return lines->work + (PASS->stage_count == 1 ? k : order_entry(lines->mem, LAYOUT->bin_order, k));
}

INLINE local cplx *loaded_slot(const bundle *lines, int j)
{
    return lines->work + (PASS->transform == RADER ? order_entry(lines->mem, PASS->load_order, j) : j);
}

/* One DFT leaves its bins shuffled. A convolution's second DFT undoes that. */
INLINE local cplx *result_slot(const bundle *lines, int k)
{
    if (PASS->transform == RADER) return lines->work + order_entry(lines->mem, PASS->store_order, k);
    return convolves(PASS->transform) ? lines->work + k : bin_slot(lines, k);
}

INLINE cplx result_at(const bundle *lines, int k)
{
    if (PASS->transform == RADER) return scale_by(*result_slot(lines, k), 2);
    if (!PASS->real_radix) return *result_slot(lines, k);
    const int entry = order_entry(lines->mem, PASS->store_order, k);
    return odd_result(PASS, k, entry, lines->work[slot_in_entry(entry)]);
}

/* Sample j of an odd real line is point j / m of butterfly j % m. */
INLINE void put_odd_sample(const bundle *lines, int j, lanes sample)
{
    const uint m = (uint)(odd_length(PASS) / PASS->real_radix), r = (uint)j / m;
    ((local lanes *)(lines->work + r / 2 * m + (uint)j % m))[r % 2] = sample;
}

/* What was loaded from position j goes where the stages want it. */
INLINE void put_loaded(const bundle *lines, int j, cplx value)
{
    const bool gives_two = PASS->transform == BINS_TO_ODD && j > 0;
    if (!PASS->real_radix) *loaded_slot(lines, j) = value;
    else put_odd_sample(lines, j, gives_two ? sum_of_parts(value) : value.re);
    if (gives_two) put_odd_sample(lines, odd_length(PASS) - j, difference_of_parts(value));
}

INLINE cplx load_position(const bundle *lines, bool is_buffered, int j)
{
    const index_t position = position_of(&PASS->in, lines->line.in, j);
    const cplx value = is_buffered ? read_buffered(lines, position) : read_lanes(lines, position);
    return after_load(PASS, lines->mem, lines->line.in, lane_step_on(false), lines->live, position, 0, value);
}

INLINE void load_direct_rows(const bundle *lines, int points)
{
    constant pass_side *side = &PASS->in;
    const int first = (int)side->axes[0].first;
    rolled_for (int i = 0; i < row_reals(false); i += LANES) {
        const int start = square_start(false, i);
        lanes square[LANES];
        read_square(lines, false, start, square);
        unrolled_for (int pair = 0; pair < square_width(false) / 2; pair++) {
            const int j = first + start / 2 + pair;
            const cplx value = make(square[2 * pair], square[2 * pair + 1]);
            put_loaded(lines, j,
                       after_load(PASS, lines->mem, lines->line.in, lane_step_on(false), lines->live, j, 0, value));
        }
    }
    rolled_for (int j = 0; j < first; j++) put_loaded(lines, j, zero());
    rolled_for (int j = first + (int)LAYOUT->in.row_count; j < points; j++) put_loaded(lines, j, zero());
}

INLINE void load_positions(const bundle *lines, bool is_buffered, int points)
{
    if (loads_samples(PASS)) {
        points_for (int j = 0; j < 2 * points; j++)
            ((local lanes *)lines->work)[j] = load_position(lines, is_buffered, j).re;
    } else {
        points_for (int j = 0; j < points; j++) put_loaded(lines, j, load_position(lines, is_buffered, j));
    }
}

INLINE void load_bundle(const bundle *lines)
{
    const int points = (int)side_positions(PASS, false);
    if (!rows_are_whole(lines, false)) {
        load_positions(lines, false, points);
    } else if (LAYOUT->in.motion == BY_SQUARES) {
        load_direct_rows(lines, points);
    } else {
        move_row_buffer(lines, false);
        load_positions(lines, true, points);
    }
}

INLINE void store_direct_rows(const bundle *lines)
{
    constant pass_side *side = &PASS->out;
    rolled_for (int i = 0; i < row_reals(true); i += LANES) {
        const int start = square_start(true, i);
        lanes square[LANES] = {0};
        unrolled_for (int pair = 0; pair < square_width(true) / 2; pair++) {
            const int k = (int)side->axes[0].first + start / 2 + pair;
            const cplx value = before_store(PASS, lines->mem, lines->line.out, lane_step_on(true), lines->live, k, 0,
                                            result_at(lines, k));
            square[2 * pair] = value.re, square[2 * pair + 1] = value.im;
        }
        write_square(lines, false, start, square);
    }
}

INLINE void store_positions(const bundle *lines, bool is_buffered)
{
    const bool samples = stores_samples(PASS);
    const int points = (int)side_positions(PASS, true);
    points_for (int k = 0; k < (samples ? 2 * points : points); k++) {
        const index_t position = position_of(&PASS->out, lines->line.out, k);
        if (PASS->out.axes[0].end && position >= PASS->out.axes[0].end) break;

        cplx value = samples ? make(((local lanes *)result_slot(lines, k / 2))[k % 2], 0) : result_at(lines, k);
        value = before_store(PASS, lines->mem, lines->line.out, lane_step_on(true), lines->live, position, 0, value);
        if (is_buffered) write_buffered(lines, position, value);
        else write_lanes(lines, position, value);
    }
}

INLINE void store_bundle(const bundle *lines)
{
    if (!rows_are_whole(lines, true)) {
        store_positions(lines, false);
    } else if (LAYOUT->out.motion == BY_SQUARES) {
        store_direct_rows(lines);
    } else {
        store_positions(lines, true);
        move_row_buffer(lines, true);
    }
}
