/* One pass over a run of units, a bundle at a time. */

/* Aims the prefetches at the input of the bundle that starts with line `number`. */
INLINE void aim_at_bundle(lookahead *ahead, const memory *mem, index_t number)
{
    constant pass_side *side = &PASS->in;
    const cursor line = find_line(PASS, mem, (count_t)number).in;
    const index_t stride = side->axes[0].stride, bytes = reals_in_element(side) * (index_t)sizeof(real);
    const index_t start = line.address + (line.position + line.slide + side->row_first) * stride;
    const lookahead rows = {(global const char *)element_at(side, mem, false, start), 0, side->row_count * bytes,
                            lane_stride(false) * bytes, LANES};
    const lookahead columns = {rows.run, 0, LANES * bytes, side->axes[0].step * stride * bytes, side->row_count};
    *ahead = side->staged ? rows : columns;
}

INLINE void sweep_units(const memory *mem, local cplx *work, local lanes *staging, index_t first_unit, index_t end_unit)
{
    const index_t end = end_unit * PASS->unit_lines;
    lookahead ahead = {0};
    for (index_t number = first_unit * PASS->unit_lines; number < end;) {
        /* A bundle ends where the fastest loop does. */
        const index_t run = PASS->loop_count == 1 ? LANES : PASS->loops[0].length - number % PASS->loops[0].length;
        const int live = (int)min(min((index_t)LANES, run), end - number);
        const bundle lines = {mem, find_line(PASS, mem, (count_t)number), live, work, staging, &ahead};
        number += live;
        if (PASS->in.stream) aim_at_bundle(&ahead, mem, number);
        transform_bundle(&lines);
    }
}
