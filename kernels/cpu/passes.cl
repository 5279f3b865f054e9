/* The CPU's kernel: one work-item for each thread, and no barriers.
 *
 * The data is cut into blocks of BLOCK_UNITS units, which are independent. A work-item takes a run of
 * blocks, and each through all PASS_COUNT passes while it is in the cache. What lies between the passes
 * goes in the work-item's own slot of scratch. WORK_POINTS and STAGING_VECTORS size its work area.
 */

/* Aims the prefetches at the input of the bundle that starts with line `number`. */
INLINE void aim_at_bundle(lookahead *ahead, constant fft_pass *pass, const memory *mem, index_t number)
{
    constant pass_side *side = &pass->in;
    const cursor line = find_line(pass, mem, (count_t)number).in;
    const index_t stride = side->axes[0].stride, bytes = reals_in_element(side) * (index_t)sizeof(real);
    const index_t start = line.address + (line.position + line.slide + side->row_first) * stride;
    const lookahead rows = {(global const char *)element_at(side, mem, false, start), 0, side->row_count * bytes,
                            lane_stride(pass, false) * bytes, LANES};
    const lookahead columns = {rows.run, 0, LANES * bytes, side->axes[0].step * stride * bytes, side->row_count};
    *ahead = side->staged ? rows : columns;
}

INLINE void run_pass(constant fft_pass *pass, const memory *mem, local cplx *work, local lanes *staging,
                     index_t first_unit, index_t end_unit)
{
    const index_t end = end_unit * pass->unit_lines;
    lookahead ahead = {0};
    for (index_t number = first_unit * pass->unit_lines; number < end;) {
        /* A bundle ends where the fastest loop does. */
        const index_t run = pass->loop_count == 1 ? LANES : pass->loops[0].length - number % pass->loops[0].length;
        const int live = (int)min(min((index_t)LANES, run), end - number);
        const bundle lines = {pass, mem, find_line(pass, mem, (count_t)number), live, work, staging, &ahead};
        number += live;
        if (pass->in.stream) aim_at_bundle(&ahead, pass, mem, number);
        transform_bundle(&lines);
    }
}

#define RUN_PASS(number)                                                                                               \
    if (number < PASS_COUNT) run_pass(passes + number, &mem, work, staging, first_unit, end_unit)

kernel __attribute__((reqd_work_group_size(1, 1, 1))) void cpu_passes(KERNEL_ARGUMENTS)
{
    local cplx work[WORK_POINTS];
    local lanes staging[STAGING_VECTORS];
    memory mem = MEMORY_FROM_ARGUMENTS;
    const int64 blocks = (launch.units + BLOCK_UNITS - 1) / BLOCK_UNITS, item = get_global_id(0),
                items = get_global_size(0);
    const index_t first_block = (index_t)(blocks * item / items), end_block = (index_t)(blocks * (item + 1) / items);

    /* A single pass has no reason to stop between blocks. */
    const index_t blocks_at_once = PASS_COUNT == 1 ? end_block - first_block : 1;
    for (index_t block = first_block; block < end_block; block += blocks_at_once) {
        const index_t first_unit = block * BLOCK_UNITS;
        const index_t end_unit = min((block + blocks_at_once) * BLOCK_UNITS, (index_t)launch.units);
        mem.slot_shift = (index_t)item - block;
        RUN_PASS(0);
        RUN_PASS(1);
        RUN_PASS(2);
        RUN_PASS(3);
    }
}
