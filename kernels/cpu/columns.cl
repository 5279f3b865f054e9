/* One position of every line of a bundle. Where the lines lie side by side, as the columns of an
 * image do, that is a vector in memory. Anything else goes lane by lane. */
#pragma once
#include "cpu/sides.cl"

INLINE bool is_run(const bundle *lines, int sign, index_t span)
{
    return !sign || span == lines->live - 1 || (span == 1 - LANES && lines->live == LANES);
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
    const column_place lanes_at = {!side->callback && first.piece == last.piece &&
                                       is_run(lines, first.re_sign, re_span) && is_run(lines, first.im_sign, im_span),
                                   first, re_span < 0 ? -1 : 1, im_span < 0 ? -1 : 1};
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

INLINE cplx read_lanes(const bundle *lines, index_t position)
{
    constant pass_side *side = &PASS->in;
    const column_place from = locate_lanes(lines, false, position);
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
    return make(with_signs(in_order(value.re, from.re_step), from.at.re_sign),
                with_signs(in_order(value.im, from.im_step), from.at.im_sign));
}

INLINE void write_run(global char *to, lanes value, int count)
{
    write_vector(&PASS->out, to, value, count, PASS->out.stream && can_stream(to));
}

INLINE void write_lanes(const bundle *lines, index_t position, cplx value)
{
    constant pass_side *side = &PASS->out;
    const column_place to = locate_lanes(lines, true, position);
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
