/* Loading and storing are alike, so most functions serve both: `out` chooses the side. */
#pragma once
#include "cpu/bundle.cl"
#include "cpu/storage.cl"

INLINE cursor line_on(const bundle *lines, bool out) { return out ? lines->line.out : lines->line.in; }
INLINE cursor lane_step_on(bool out) { return out ? PASS->loops[0].step.out : PASS->loops[0].step.in; }
INLINE constant pass_side *side_of(bool out) { return out ? &PASS->out : &PASS->in; }
INLINE constant bundle_side *layout_on(bool out) { return out ? &LAYOUT->out : &LAYOUT->in; }
INLINE int reals_in_element(constant pass_side *side) { return side->element == ELEMENT_COMPLEX ? 2 : 1; }

INLINE global char *element_at(constant pass_side *side, const memory *mem, bool imaginary, index_t address)
{
    return number_at(side, plane_of(side, mem, imaginary), address * reals_in_element(side));
}

/* Elements from one lane to the next, at the same index. */
INLINE index_t lane_stride(bool out)
{
    const cursor step = lane_step_on(out);
    return step.address + step.slide * side_of(out)->axes[0].stride;
}

INLINE void fetch_ahead(const bundle *lines, int cache_lines)
{
    if (BLOCK_IN_BYTES || LAYOUT->in.runs_ahead) look_ahead(lines->ahead, cache_lines);
    if (BLOCK_OUT_BYTES || LAYOUT->out.runs_ahead) look_ahead(lines->ahead + 1, cache_lines);
}
