/* What the GPU's kernels have in common. Each gives a work-group one tile, and calls transform_tile().
 *
 * That function loads, transforms and stores. The host takes it from the file that suits the pass:
 *
 *     complex_dft.cl   real_to_bins.cl   bins_to_real.cl   odd_real.cl   convolution.cl   real_convolution.cl
 *
 * It also defines TILE_SLOTS, the slots of local memory that a group has.
 */
#pragma once
#include "common/arguments.cl"
#include "core/group.cl"

/* NVIDIA's compiler ignores the host's limit on registers in a kernel that states its group's size. */
#if LIMITS_REGISTERS
#define GROUP_ATTRIBUTE
#else
#define GROUP_ATTRIBUTE __attribute__((reqd_work_group_size(GROUP, 1, 1)))
#endif

/* Once a barrier has been inside a branch, PoCL miscompiles later branches unless a barrier follows them. */
INLINE void close_branches(void)
{
    if (!PTX) barrier(CLK_GLOBAL_MEM_FENCE);
}

/* Where a tile is in device memory: the lines from `first` on, but none from `end` on. */
typedef struct {
    const memory *mem;
    index_t first, end;
} line_range;
