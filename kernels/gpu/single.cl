/* One pass in one launch: a work-group for each tile. transform_tile_0 is the first pass's copy
 * of transform_tile, in stages.cl. */
kernel GROUP_ATTRIBUTE void gpu_pass(KERNEL_ARGUMENTS)
{
    local real2 slots[TILE_SLOTS];
    const memory mem = MEMORY_FROM_ARGUMENTS;
    const index_t first_line = (index_t)get_group_id(0) * passes->tile_lines;
    if (first_line < launch.units) transform_tile_0(&mem, slots, first_line, (index_t)launch.units);
}
