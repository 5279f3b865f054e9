/* A step for kernels/gpu: one pass, or a chain of them. */
#include "planner/gpu.h"

/* A compute unit has four files of 16384 registers, each serving a quarter of the warps. */
static int64_t registers_each(int64_t groups, int64_t group)
{
    return smaller(16384 / WARP / divide_up(groups * divide_up(group, WARP), 4) / 8 * 8, 255);
}

/* The groups that a compute unit can hold with no spilling. The more there are, the more it has to do
 * while one waits for memory or at a barrier. */
static int64_t resident_groups(const planner *p, const plan_step *step)
{
    const int64_t needed = (2 * step->item_points + 24) * real_bytes(p->problem) / 4;
    int64_t groups = clamped(p->traits->local_bytes / (step->local_bytes + KIB), 1, 2048 / step->group);
    while (groups > 1 && registers_each(groups, step->group) < needed) groups--;
    return groups;
}

/* kernels/gpu/chain.cl explains these. A block is big enough for its last, partial tiles not to matter. */
static void plan_chain(planner *p, plan_step *step, int64_t tile_bytes)
{
    const int64_t units = step->item_units * p->items;
    step->block_units =
        smaller(power_of_two_below(larger(16 * tile_bytes / unit_bytes(p, step), 1)), power_of_two_below(units));
    for (const draft *each = p->drafts + step->first_pass; each < p->drafts + step->first_pass + step->pass_count;
         each++)
        step->block_tiles =
            larger(step->block_tiles, divide_up(step->block_units * each->pass.unit_lines, each->pass.tile_lines));

    /* Tickets run ahead of finished work by the groups that the device holds at once. */
    const int64_t running = p->traits->compute_units * resident_groups(p, step) / step->pass_count;
    const int64_t blocks = divide_up(units, step->block_units), slack = running * p->traits->lag_percent / 100;
    step->lag = step->block_tiles + slack;
    const int64_t ring = 1 + divide_up((step->pass_count - 1) * step->lag + slack, step->block_tiles);
    const bool ring_fits = ring * step->block_units * unit_bytes(p, step) <= p->traits->scratch_bytes;
    if (ring < blocks && ring_fits && give_slots(p, step, ring, true)) step->ring_blocks = ring;
    p->plan->counter_count = larger(p->plan->counter_count, 32 + round_up(blocks * step->pass_count, 32));
}

void plan_gpu_step(planner *p, plan_step step)
{
    draft *first = &p->drafts[step.first_pass], *last = first + step.pass_count - 1;
    const int64_t tile_points = choose_tiles(p, &step);
    step.kernel = step.pass_count == 1 ? "gpu_pass" : "gpu_chain";
    step.group =
        p->traits->group ? smaller(p->traits->group, p->traits->group_size) : choose_group(p, &step, tile_points);
    step.tile_slots = 1;
    for (draft *each = first; each <= last; each++) choose_stages_for_tile(p, &each->pass, &step);
    step.local_bytes = step.tile_slots * point_bytes(p);

    step.block_units = first->pass.tile_lines;
    if (step.pass_count > 1) {
        plan_chain(p, &step, tile_points * point_bytes(p));
        first->pass.in.stream = last->pass.out.stream = (int)p->traits->stream;
    }

    /* Left alone, the compiler gives splits and chains just enough registers to lose a resident group. That is
     * no loss to a chain with too few tiles to fill the device. */
    const bool is_crowded = lines_in(&first->pass) / first->pass.tile_lines > 2 * p->traits->compute_units;
    if (p->traits->ptx && (step.pass_count > 1 ? is_crowded : first->digit_loops))
        step.registers = registers_each(resident_groups(p, &step), step.group);
    add_step(p, step);
}
