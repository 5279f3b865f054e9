/* Several passes in one launch, so that each finds the last one's results still in the L2 cache.
 *
 * The data is cut into blocks of BLOCK_UNITS units, which are independent. Each of the PASS_COUNT
 * passes takes at most BLOCK_TILES tiles to a block. Work-groups draw tickets from a counter, and the
 * tickets go round the passes, each pass running `lag` tiles behind the one before. A group waits until
 * the pass before has counted all the tiles of its block done. Where blocks share RING_BLOCKS slots of
 * scratch, the first pass also waits until the last has emptied the slot.
 *
 * It cannot hang. The lag is at least a block, and the ring longer than all the lags, so a group waits
 * only for lower tickets. Those were drawn by groups that have started, and the device keeps started
 * groups running (the `chain` trait says so). The lowest unfinished ticket waits for nothing.
 *
 * It reads nothing stale. A writer's stores precede its barrier, which precedes the release of its
 * count; a reader's acquire of the full count precedes its own barrier, which precedes its loads.
 * Without PTX those are plain fences, which suffice only where the `coherent` trait says so.
 *
 * Launches that share counters run one after another. Each uses one half, and clears the other.
 */
#include "gpu/group.cl"

INLINE void release_count(global uint *counter)
{
#if PTX
    __asm__ volatile("red.release.gpu.global.add.u32 [%0], 1;" ::"l"(counter) : "memory");
#else
    mem_fence(CLK_GLOBAL_MEM_FENCE);
    atomic_inc(counter);
#endif
}

INLINE uint acquire_count(global uint *counter)
{
    uint count;
#if PTX
    __asm__ volatile("ld.acquire.gpu.global.u32 %0, [%1];" : "=r"(count) : "l"(counter) : "memory");
#else
    count = atomic_add(counter, 0);
    mem_fence(CLK_GLOBAL_MEM_FENCE);
#endif
    return count;
}

typedef struct {
    bool exists;
    int pass, block, tile;
} chain_job;

INLINE chain_job job_of(int ticket, int lag, int blocks)
{
    const int pass = modulo(ticket, PASS_COUNT), tile = quotient(ticket, PASS_COUNT) - pass * lag;
    const chain_job job = {tile >= 0 && tile < blocks * BLOCK_TILES, pass, quotient(tile, BLOCK_TILES),
                           modulo(tile, BLOCK_TILES)};
    return job;
}

INLINE global uint *tiles_done(global uint *tickets, int pass, int block)
{
    return tickets + FIRST_TILE_COUNTER + block * PASS_COUNT + pass;
}

INLINE void wait_for_turn(global uint *tickets, chain_job job)
{
    if (job.pass == 0 && (!RING_BLOCKS || job.block < RING_BLOCKS)) return;
    global uint *counter = job.pass ? tiles_done(tickets, job.pass - 1, job.block)
                                    : tiles_done(tickets, PASS_COUNT - 1, job.block - RING_BLOCKS);
    while (acquire_count(counter) < BLOCK_TILES) {
    }
}

/* Blocks end where units do, so a block's last tiles may be short of lines, or have none. The barrier puts every store
 * before the count. */
#define RUN_PASS(number)                                                                                               \
    do {                                                                                                               \
        tile_view tile = {slots, tables, .is_in_use = false, .zero = mem.zero};                                        \
        const line_range lines = {&mem, first_unit * passes[number].unit_lines + job.tile * layouts[number].lines,     \
                                  end_unit * passes[number].unit_lines};                                               \
        if (job.exists && job.pass == number && lines.first < lines.end) {                                             \
            COPY_FOR_PASS(transform_tile, number)(&tile, &lines);                                                      \
            barrier(CLK_GLOBAL_MEM_FENCE);                                                                             \
        }                                                                                                              \
        close_branches();                                                                                              \
    } while (0)

kernel GROUP_ATTRIBUTE void gpu_chain(KERNEL_ARGUMENTS)
{
    local slot slots[TILE_SLOTS];
    local int ticket;
    memory mem = MEMORY_FROM_ARGUMENTS;
    const index_t units = (index_t)launch.units;
    const int blocks = (int)((units + BLOCK_UNITS - 1) / BLOCK_UNITS), lag = (int)launch.lag;
    global uint *tickets = counters + launch.counters;

    rolled_for (uint i = (uint)get_global_id(0); units && i < (uint)launch.counter_count; i += (uint)get_global_size(0))
        counters[launch.spare_counters + i] = 0;
    if (get_local_id(0) == 0) {
        const int drawn = units ? (int)atomic_inc(tickets) : 0;
        const chain_job job = job_of(drawn, lag, blocks);
        if (job.exists) wait_for_turn(tickets, job);
        ticket = drawn;
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

    const chain_job job = job_of(ticket, lag, blocks);
    if (RING_BLOCKS) mem.slot_shift = modulo(job.block, max(RING_BLOCKS, 1)) - job.block;
    const index_t first_unit = (index_t)job.block * BLOCK_UNITS, end_unit = min(first_unit + BLOCK_UNITS, units);
    RUN_PASS(0);
    RUN_PASS(1);
#if PASS_COUNT > 2
    RUN_PASS(2);
#endif
#if PASS_COUNT > 3
    RUN_PASS(3);
#endif

    if (get_local_id(0) == 0 && job.exists && (job.pass < PASS_COUNT - 1 || RING_BLOCKS))
        release_count(tiles_done(tickets, job.pass, job.block));
    close_branches();
}
