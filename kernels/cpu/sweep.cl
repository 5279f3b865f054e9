/* One pass over a run of units, a bundle at a time. */
#pragma once
#include "cpu/band.cl"
#include "cpu/stages.cl"

/* One side of the bundle that starts with line `number`. */
INLINE lookahead bundle_ahead(const memory *mem, bool out, index_t number)
{
    constant pass_side *side = side_of(out);
    const line_cursor both = find_line(PASS, mem, (count_t)number);
    const cursor line = out ? both.out : both.in;
    const index_t stride = side->axes[0].stride, bytes = reals_in_element(side) * number_bytes(side);
    const index_t start = line.address + (line.position + line.slide + layout_on(out)->row_first) * stride;
    const lookahead rows = {element_at(side, mem, false, start), 0, layout_on(out)->row_count * bytes,
                            lane_stride(out) * bytes, layout_on(out)->runs_ahead};
    const lookahead columns = {rows.run, 0, LANES * bytes, side->axes[0].step * stride * bytes,
                               layout_on(out)->runs_ahead};
    return is_by_rows(layout_on(out)->motion) ? rows : columns;
}

/* The first `bytes` of one side, from a unit on. */
INLINE lookahead block_ahead(const memory *mem, bool out, index_t unit, index_t bytes)
{
    const lookahead block = {bundle_ahead(mem, out, unit * PASS->unit_lines).run, 0, bytes, 0, 1};
    return block;
}

INLINE void sweep_units(const memory *mem, local cplx *work, local lanes *row_buffer, lookahead *ahead,
                        index_t first_unit, index_t end_unit)
{
    const index_t end = end_unit * PASS->unit_lines;
    if (BLOCK_IN_BYTES && PASS_NUMBER == 0) ahead[0] = block_ahead(mem, false, end_unit, BLOCK_IN_BYTES);
    if (BLOCK_OUT_BYTES && PASS_NUMBER == 0) ahead[1] = block_ahead(mem, true, end_unit, BLOCK_OUT_BYTES);

    for (index_t number = first_unit * PASS->unit_lines; number < end;) {
        /* A bundle ends where the fastest loop does. */
        const index_t run = PASS->loop_count == 1
                                ? LANES
                                : PASS->loops[0].length - (index_t)((count_t)number % (count_t)PASS->loops[0].length);
        const int live = (int)min(min((index_t)LANES, run), end - number);
        const bundle first = {mem, find_line(PASS, mem, (count_t)number), live, work, row_buffer, ahead};

        /* The planner makes bands only where all their bundles are whole. */
        if (LAYOUT->in.motion == BY_BANDS) move_band(&first, false);
        rolled_for (int i = 0; i < LAYOUT->band; i++) {
            const bundle lines = bundle_in_band(&first, i);
            number += live;
            if (LAYOUT->in.runs_ahead) ahead[0] = bundle_ahead(mem, false, number);
            if (LAYOUT->out.runs_ahead) ahead[1] = bundle_ahead(mem, true, number);
            transform_bundle(&lines);
        }
        if (LAYOUT->out.motion == BY_BANDS) move_band(&first, true);
    }
}
