/* A work-group's tile: `tile_lines` whole lines, which stay on chip from their load to their store.
 *
 * The host defines GROUP, the work-items in a group, and TILE_SLOTS, the complex numbers that its
 * local memory holds.
 *
 * The host includes tile.cl, spectra.cl, transfer.cl and stages.cl once for each pass of the kernel, with
 * PASS as that pass's description, and its number added to each function's name: transform_tile_0.
 */

/* NVIDIA's compiler ignores the host's limit on registers in a kernel that states its group's size. */
#if LIMITS_REGISTERS
#define GROUP_ATTRIBUTE
#else
#define GROUP_ATTRIBUTE __attribute__((reqd_work_group_size(GROUP, 1, 1)))
#endif

/* In place, it also puts every load from device memory before any store. */
INLINE void exchange_barrier(void) { barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }

/* Once a barrier has been inside a branch, PoCL miscompiles later branches unless a barrier follows them. */
INLINE void close_branches(void)
{
    if (!PTX) barrier(CLK_GLOBAL_MEM_FENCE);
}

typedef struct {
    const memory *mem;
    local real2 *slots;
    index_t first_line, end_line;
} tile_view;

/* The group works through a tile's tasks in rounds, one task to a work-item in each. */
typedef struct {
    bool exists;
    int line, number;
    int known; /* the part of `number` that is the same for every work-item */
} task;

/* A task that moves one number of a row between device memory and the tile. */
typedef struct {
    task job;
    int row, row_first, place;
} staged_task;

INLINE int quotient(int a, int b) { return (int)((uint)a / (uint)b); }
INLINE int modulo(int a, int b) { return (int)((uint)a % (uint)b); }
