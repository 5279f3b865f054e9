/* One pass in one launch: a work-group for each tile. */
#include "gpu/group.cl"

kernel GROUP_ATTRIBUTE void gpu_pass(KERNEL_ARGUMENTS)
{
    local slot slots[TILE_SLOTS];
    const memory mem = MEMORY_FROM_ARGUMENTS;
    tile_view tile = {slots, tables, .is_in_use = false, .zero = mem.zero};
    const line_range lines = {&mem, (index_t)get_group_id(0) * LAYOUT->lines, (index_t)launch.units};
    if (lines.first >= lines.end) return;
    transform_tile(&tile, &lines);
    close_branches();
}
