/* A step for kernels/gpu: one pass, or a chain of them. */
#include "planner/gpu/gpu.h"

enum {
    ARRAYS_IN_CACHE = 4,          /* the input, the output, scratch and a filter */
    LAUNCH_BYTES = 1100 << 10,    /* what the device transforms in the time of a launch */
    MOST_PERCENT_FOR_POINTS = 79, /* of a limit on registers: with more, the butterflies spill */
    TILES_IN_BLOCK = 16,          /* enough for a block's last, partial tiles not to matter */
    CROWDED_TILES = 2             /* for each compute unit: with fewer, one more resident group gains nothing */
};

static int64_t step_bytes(const planner *p, const plan_step *step)
{
    return unit_bytes(p, step) * step->item_units * p->items;
}

/* Two passes over so little data that their launches are the cost. A third pass would wait longer than it saves. */
bool is_small_chain(const planner *p, const plan_step *step)
{
    return step->pass_count == 2 && p->draft_count == 2 && step_bytes(p, step) <= LAUNCH_BYTES;
}

/* A chain keeps a unit in the cache between each two passes. Data that fits the cache whole needs none for that. */
bool gpu_gains_by_fusing(const planner *p, const plan_step *step)
{
    if (!p->traits->chain || unit_bytes(p, step) * (step->pass_count - 1) > p->traits->unit_bytes) return false;
    return step_bytes(p, step) >= p->traits->chain_min_bytes || is_small_chain(p, step);
}

/* kernels/gpu/chain.cl explains these. */
static void plan_chain(planner *p, plan_step *step, int64_t tile_bytes)
{
    gpu_step *own = &step->gpu;
    draft *first = first_draft(p, step);
    const int64_t units = step->item_units * p->items;
    step->block_units = power_of_two_below(clamped(TILES_IN_BLOCK * tile_bytes / unit_bytes(p, step), 1, units));
    for (int i = 0; i < step->pass_count; i++)
        own->block_tiles =
            larger(own->block_tiles, divide_up(step->block_units * first[i].pass.unit_lines, own->layouts[i].lines));

    /* Tickets run ahead of finished work by the groups that the device holds at once. */
    const int64_t running = p->traits->compute_units * resident_groups(p, step) / step->pass_count;
    const int64_t blocks = divide_up(units, step->block_units), slack = running * p->traits->lag_percent / 100;
    own->lag = own->block_tiles + slack;
    const int64_t ring = 1 + divide_up((step->pass_count - 1) * own->lag + slack, own->block_tiles);
    const bool ring_fits = ring * step->block_units * unit_bytes(p, step) <= p->traits->scratch_bytes;
    if (ring < blocks && ring_fits && give_slots(p, step, ring, true)) own->ring_blocks = ring;

    const int64_t counters = round_up(FIRST_TILE_COUNTER + blocks * step->pass_count, FIRST_TILE_COUNTER);
    p->plan->counter_count = larger(p->plan->counter_count, counters);
}

/* Neighbouring tiles share sectors if their runs start anywhere. Each must find those still in the cache. */
static bool tiles_share_sectors(const planner *p, const fft_pass *pass)
{
    const int64_t bytes_apart = pass->in.axes[0].stride * pass->in.axes[0].step * element_bytes(p, &pass->in);
    return lies_across(pass, IN) && bytes_apart % p->traits->sector_bytes;
}

/* Whether the data between a plan's steps could stay in the cache, or much of it, but not beside the plan's arrays. */
static bool is_cache_tight(const planner *p)
{
    const int64_t bytes = larger_side_bytes(p->problem), cache = p->traits->cache_bytes;
    return p->draft_count > 1 && ARRAYS_IN_CACHE * bytes > cache && bytes < 2 * cache;
}

/* What a chain reads first and writes last must not push out of the cache what lies between. Where the cache is tight,
 * nor must a plan's input, its output, or a filter that only one item uses. */
static void choose_streams(const planner *p, const plan_step *step)
{
    draft *first = first_draft(p, step), *last = first + step->pass_count - 1;
    const bool is_tight = is_cache_tight(p), starts_plan = first == p->drafts,
               ends_plan = last == p->drafts + p->draft_count - 1;
    first->pass.in.stream = is_chain(step) || (is_tight && starts_plan && !tiles_share_sectors(p, &first->pass));
    last->pass.out.stream = is_chain(step) || (is_tight && ends_plan);
    for (draft *each = first; each <= last; each++)
        each->pass.streams_filter = is_tight && p->items == 1 && is_convolution(p->problem);
}

/* Left alone, NVIDIA's compiler may take just enough registers to lose a resident group. It does so in splits and
 * chains, and it matters most where that group is one of only two. Returns a limit, or 0 for none. */
static int64_t limit_on_registers(const planner *p, const plan_step *step)
{
    const draft *first = first_draft(p, step);
    const int64_t groups = resident_groups(p, step), tiles = lines_in(&first->pass) / step->gpu.layouts[0].lines;
    const bool is_crowded = tiles > CROWDED_TILES * p->traits->compute_units;
    if (step->pass_count > 1 ? is_crowded : first->digit_loops) return registers_each(p, groups, step->group);

    const int64_t for_two = registers_each(p, ENOUGH_RESIDENT_GROUPS, step->group);
    const bool two_may_fit =
        groups_by_memory(p, step->local_bytes) >= ENOUGH_RESIDENT_GROUPS &&
        100 * registers_of_points(p, step->gpu.butterfly_points) <= MOST_PERCENT_FOR_POINTS * for_two;
    return is_crowded && groups <= ENOUGH_RESIDENT_GROUPS && two_may_fit ? for_two : 0;
}

/* Halves double the barriers. They are worth that where whole points would not fit with their padding, or would leave
 * a compute unit too few groups to keep it busy. */
static bool gains_by_halves(const planner *p, const plan_step *step, int64_t tile_points)
{
    if (p->traits->halves != IN_HALVES_WHERE_IT_GAINS) return p->traits->halves == ALWAYS_IN_HALVES;
    int64_t slots = 0;
    for (int i = 0; i < step->pass_count; i++)
        slots = larger(slots, step->gpu.layouts[i].lines * points_with_spares(&first_draft(p, step)[i].pass));
    slots += slots / POINTS_FOR_IDLE_SLOT;
    if (slots > local_slots(p, false)) return true;
    for (int i = 0; i < step->pass_count; i++)
        if (!may_gain_by_halves(p, &first_draft(p, step)[i].pass)) return false;

    plan_step whole = *step;
    whole.gpu.butterfly_points = divide_up(tile_points, step->group);
    whole.local_bytes = slots * slot_bytes(p, false);
    plan_step halved = whole;
    halved.local_bytes = slots * slot_bytes(p, true);
    return resident_groups(p, &whole) < smaller(resident_groups(p, &halved), ENOUGH_RESIDENT_GROUPS);
}

void plan_gpu_step(planner *p, plan_step step)
{
    gpu_step *own = &step.gpu;
    *own = (gpu_step){.tile_slots = 1};
    const int64_t tile_points = choose_tiles(p, &step);
    step.kernel = step.pass_count == 1 ? "gpu_pass" : "gpu_chain";
    step.group =
        p->traits->group ? smaller(p->traits->group, p->traits->group_size) : choose_group(p, &step, tile_points);
    own->in_halves = gains_by_halves(p, &step, tile_points);
    for (int i = 0; i < step.pass_count; i++)
        choose_stages_for_tile(p, first_draft(p, &step) + i, &own->layouts[i], &step);
    step.local_bytes = own->tile_slots * slot_bytes(p, own->in_halves);

    if (step.pass_count == 1) step.block_units = own->layouts[0].lines;
    else plan_chain(p, &step, tile_points * point_bytes(p));
    if (p->traits->stream) choose_streams(p, &step);
    if (p->traits->ptx) own->registers = limit_on_registers(p, &step);
    add_step(p, step);
}
