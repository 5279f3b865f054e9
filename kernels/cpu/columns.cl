/* One position of every line of a bundle. Where the lines lie side by side, as the columns of an
 * image do, that is a vector in memory. Anything else goes lane by lane. */
#pragma once
#include "cpu/sides.cl"

INLINE bool is_run(const bundle *lines, int sign, index_t span)
{
    return !sign || span == lines->live - 1 || (span == 1 - LANES && lines->live == LANES);
}

/* Where lanes are neighbours, few positions are not a vector, and those are not worth more code. */
INLINE bool may_be_spaced(bool out)
{
    constant pass_side *side = side_of(out);
    return side->callback || lane_stride(out) + lane_step_on(out).position * side->axes[0].stride != 1;
}

INLINE column_place locate_lanes(const bundle *lines, bool out, index_t position)
{
    constant pass_side *side = side_of(out);
    const cursor line = line_on(lines, out), step = lane_step_on(out);
    const int last_lane = lines->live - 1;
    const place first = locate(side, line, position);
    const place last = locate(side, advance(line, step, last_lane), position + step.position * last_lane);
    const index_t re_span = step.address * last_lane + (last.re - first.re) * side->axes[0].stride;
    const index_t im_span = step.address * last_lane + (last.im - first.im) * side->axes[0].stride;
    const bool is_one_piece = first.piece == last.piece, is_whole = has_two_parts(side->element) || !first.im_sign;
    const bool is_vector = !side->callback && is_one_piece && is_run(lines, first.re_sign, re_span) &&
                           is_run(lines, first.im_sign, im_span);
    const bool is_spaced = may_be_spaced(out) && is_one_piece && is_whole && first.re_sign && lines->live == LANES;
    const column_place lanes_at = {is_vector, is_spaced ? re_span / (LANES - 1) : 0, first, re_span < 0 ? -1 : 1,
                                   im_span < 0 ? -1 : 1};
    return lanes_at;
}

/* The lowest address of the lanes at an index. */
INLINE global char *run_at(const bundle *lines, bool out, bool imaginary, index_t index, int step)
{
    constant pass_side *side = side_of(out);
    const index_t address = line_on(lines, out).address + index * side->axes[0].stride;
    return element_at(side, lines->mem, imaginary, step < 0 ? address - (LANES - 1) : address);
}

INLINE lanes in_order(lanes value, int step) { return step < 0 ? reverse_lanes(value) : value; }

INLINE cplx signed_parts(cplx value, place at)
{
    return make(with_signs(value.re, at.re_sign), with_signs(value.im, at.im_sign));
}

/* LANES complex numbers, as an array has them. */
typedef union {
    lanes halves[2];
    real2 each[LANES];
} pair_array;

/* Evenly spaced elements move whole, with the loop unrolled, so that the compiler can put them into vectors. */
INLINE cplx read_spaced(const bundle *lines, place at, index_t spacing)
{
    const index_t first = lines->line.in.address + at.re * PASS->in.axes[0].stride;
    pair_array pairs;
    lane_array samples;
    unrolled_for (int lane = 0; lane < LANES; lane++) {
        pairs.each[lane] = read_element(&PASS->in, lines->mem, first + lane * spacing);
        samples.each[lane] = pairs.each[lane].x;
    }
    return signed_parts(has_two_parts(PASS->in.element) ? unzip(pairs.halves[0], pairs.halves[1])
                                                        : make(samples.all, IN_EACH_LANE(0)),
                        at);
}

INLINE void write_spaced(const bundle *lines, place at, index_t spacing, cplx value)
{
    const index_t first = lines->line.out.address + at.re * PASS->out.axes[0].stride;
    const pair_array pairs = {{zip(value.re, value.im, false), zip(value.re, value.im, true)}};
    const lane_array samples = {value.re};
    unrolled_for (int lane = 0; lane < LANES; lane++)
        write_element(&PASS->out, lines->mem, first + lane * spacing,
                      has_two_parts(PASS->out.element) ? pairs.each[lane] : make_pair(samples.each[lane], 0));
}

INLINE cplx read_lanes(const bundle *lines, index_t position)
{
    constant pass_side *side = &PASS->in;
    const column_place from = locate_lanes(lines, false, position);
    if (!from.is_vector && from.spacing) return read_spaced(lines, from.at, from.spacing);
    if (!from.is_vector) {
        const cursor step = lane_step_on(false);
        lane_array re = {0}, im = {0};
        rolled_for (int lane = 0; lane < lines->live; lane++) {
            const real2 value =
                read_position(side, lines->mem, advance(lines->line.in, step, lane), position + step.position * lane);
            re.each[lane] = value.x, im.each[lane] = value.y;
        }
        return make(re.all, im.all);
    }

    cplx value = zero();
    if (side->element == ELEMENT_COMPLEX) {
        global char *first = run_at(lines, false, false, from.at.re, from.re_step);
        if (from.at.re_sign)
            value = unzip(read_vector(side, first, 2 * lines->live),
                          read_vector(side, number_at(side, first, LANES), 2 * lines->live - LANES));
    } else {
        if (from.at.re_sign)
            value.re = read_vector(side, run_at(lines, false, false, from.at.re, from.re_step), lines->live);
        if (from.at.im_sign)
            value.im = read_vector(side, run_at(lines, false, side->element == ELEMENT_SPLIT, from.at.im, from.im_step),
                                   lines->live);
    }
    return signed_parts(make(in_order(value.re, from.re_step), in_order(value.im, from.im_step)), from.at);
}

INLINE void write_run(global char *to, lanes value, int count)
{
    write_vector(&PASS->out, to, value, count, PASS->out.stream && can_stream(to));
}

INLINE void write_lanes(const bundle *lines, index_t position, cplx value)
{
    constant pass_side *side = &PASS->out;
    const column_place to = locate_lanes(lines, true, position);
    if (!to.is_vector && to.spacing) {
        write_spaced(lines, to.at, to.spacing, signed_parts(value, to.at));
        return;
    }
    if (!to.is_vector) {
        const cursor step = lane_step_on(true);
        const lane_array re = {value.re}, im = {value.im};
        rolled_for (int lane = 0; lane < lines->live; lane++)
            write_position(side, lines->mem, advance(lines->line.out, step, lane), position + step.position * lane,
                           make_pair(re.each[lane], im.each[lane]));
        return;
    }

    const lanes re = with_signs(in_order(value.re, to.re_step), to.at.re_sign);
    const lanes im = with_signs(in_order(value.im, to.im_step), to.at.im_sign);
    global char *first = run_at(lines, true, false, to.at.re, to.re_step);
    if (to.at.re_sign && side->element == ELEMENT_COMPLEX) {
        write_run(first, zip(re, im, false), 2 * lines->live);
        write_run(number_at(side, first, LANES), zip(re, im, true), 2 * lines->live - LANES);
    } else if (to.at.re_sign) {
        write_run(first, re, lines->live);
    }
    if (side->element == ELEMENT_SPLIT ? to.at.re_sign : side->element == ELEMENT_REAL && to.at.im_sign)
        write_run(run_at(lines, true, side->element == ELEMENT_SPLIT, to.at.im, to.im_step), im, lines->live);
}

/* ---- Plain complex columns, which a stage can move itself ---- */

INLINE bool stage_moves(const bundle *lines, bool out)
{
    return layout_on(out)->motion == BY_STAGES && lines->live == LANES;
}

INLINE global real *column_at(const bundle *lines, bool out, index_t position)
{
    return (global real *)run_at(lines, out, false, position, 1);
}

INLINE cplx load_column(const bundle *lines, int j)
{
    const index_t position = position_of(&PASS->in, lines->line.in, j);
    global const real *from = column_at(lines, false, position);
    return after_load(PASS, lines->mem, lines->line.in, lane_step_on(false), LANES, position, 0,
                      unzip(load_lanes(from, LANES), load_lanes(from + LANES, LANES)));
}

INLINE void store_column(const bundle *lines, int k, cplx value)
{
    const index_t position = position_of(&PASS->out, lines->line.out, k);
    global real *to = column_at(lines, true, position);
    value = before_store(PASS, lines->mem, lines->line.out, lane_step_on(true), LANES, position, 0, value);
    write_run((global char *)to, zip(value.re, value.im, false), LANES);
    write_run((global char *)(to + LANES), zip(value.re, value.im, true), LANES);
}
