/* Tiles, work-groups and stages for kernels/gpu. */
#include "planner/planner.h"

#include <math.h>

enum { MOST_STAGES = 12, WARP = 32, SECTOR_BYTES = 32 };

/* Drivers keep a few bytes of local memory for themselves. */
static int64_t local_points(const planner *p) { return (p->traits->local_bytes - 64) / point_bytes(p); }

static int64_t most_points(const planner *p)
{
    return smaller(local_points(p), smaller(p->traits->group_size, 1024) * (p->problem->is_double ? 16 : 32));
}

static int64_t element_bytes(const planner *p, const pass_side *side)
{
    return (side->storage == STORAGE_REAL ? real_bytes(p->problem) : 2) * (side->element == ELEMENT_COMPLEX ? 2 : 1);
}

/* Whether a line's neighbour is nearer in memory than its own next point. */
static bool lies_across(const fft_pass *pass, int which)
{
    const pass_side *side = which == IN ? &pass->in : &pass->out;
    bool across = true;
    for (int a = 0; a < pass->axis_count && side->axes[0].stride; a++)
        across = across && absolute(lane_distance(pass, which)) < absolute(side->axes[a].stride * side->axes[a].step);
    return across;
}

static bool filter_lies_across(const fft_pass *pass)
{
    return pass->transform >= CONVOLVE && pass->loop_count && pass->loops[0].step.filter == 1;
}

/* The lines that a tile needs for its reads and writes to be `run_bytes` long. */
static int64_t lines_for_runs(const planner *p, const fft_pass *pass, int64_t run_bytes)
{
    int64_t lines = filter_lies_across(pass) ? SECTOR_BYTES / point_bytes(p) : 1;
    if (lies_across(pass, IN)) lines = larger(lines, run_bytes / element_bytes(p, &pass->in));
    if (lies_across(pass, OUT)) lines = larger(lines, run_bytes / element_bytes(p, &pass->out));
    return lines;
}

bool gpu_fits(const planner *p, const draft *pass, int64_t points)
{
    const int64_t lines = smaller(lines_for_runs(p, &pass->pass, SECTOR_BYTES), SECTOR_BYTES * 2 / point_bytes(p));
    const int64_t tile = points * (pass->pass.axis_count > 1 && lines > 1 ? 4 * lines : lines);

    /* A convolution that does not fit takes three trips, so it is worth a tighter squeeze. */
    const bool convolves = pass->pass.transform >= CONVOLVE;
    return tile < most_points(p) + (tile < local_points(p)) &&
           tile * point_bytes(p) <= p->traits->line_bytes * (convolves ? 7 : 4) / 4 * 17 / 16;
}

int64_t gpu_column_limit(const planner *p)
{
    return power_of_two_below(
        larger(smaller(most_points(p) - 1, p->traits->line_bytes / point_bytes(p)) * point_bytes(p) / 64, 1));
}

int64_t points_with_spares(const fft_pass *pass)
{
    const bool has_spares = pass->transform == BINS_TO_REAL || pass->transform == RADER;
    return points_in_line(pass) + (has_spares ? pass->lengths[1] * pass->lengths[2] : 0);
}

/* Enough lines for long runs in memory, but not at the price of a tile that leaves no room for another. */
static int64_t fewest_lines(const planner *p, const fft_pass *pass, int64_t wanted_points)
{
    const int64_t points = points_with_spares(pass), sector_lines = lines_for_runs(p, pass, SECTOR_BYTES);
    int64_t lines = lines_for_runs(p, pass, p->traits->column_bytes);
    while (lines > 1 &&
           (lines * points > most_points(p) || (lines > sector_lines && lines * points > 2 * wanted_points)))
        lines /= 2;
    return lines;
}

/* All the passes of a step share one work-group size, so their tiles are alike. A small problem takes
 * small tiles, to reach every compute unit. Returns the points in the largest. */
static int64_t choose_tiles(const planner *p, const plan_step *step)
{
    draft *first = &p->drafts[step->first_pass], *end = first + step->pass_count;
    const int64_t share = lines_in(&first->pass) * points_in_line(&first->pass) / p->traits->compute_units;

    /* Passes with many barriers do better as more, smaller groups. */
    const bool has_many_barriers = step->pass_count == 1 && first->pass.transform >= REAL_CONVOLVE;
    const int64_t usual = p->traits->tile_bytes / point_bytes(p) / (has_many_barriers ? 2 : 1);
    const int64_t wanted =
        smaller(smaller(larger(power_of_two_below(larger(share, 1)), 512), usual), most_points(p) * 7 / 8);
    int64_t tile = wanted, largest = 0;
    for (const draft *each = first; each < end; each++)
        tile = larger(tile, fewest_lines(p, &each->pass, wanted) * points_in_line(&each->pass));

    for (draft *each = first; each < end; each++) {
        fft_pass *pass = &each->pass;
        const int64_t points = points_in_line(pass), room = local_points(p) / points_with_spares(pass);
        int64_t lines =
            smaller(clamped((tile + tile / 8) / points, 1, room), 2 * power_of_two_below(2 * lines_in(pass) - 1) / 2);
        if (lines_for_runs(p, pass, SECTOR_BYTES) > 1 || is_power_of_two(points) || lines >= WARP)
            lines = power_of_two_below(lines);
        pass->tile_lines = (int)lines;
        largest = larger(largest, lines * points);
    }
    return largest;
}

typedef struct {
    int64_t tile_points, group, item_points, registers, point_registers;
    double crowding; /* what each point beyond `item_points` adds */
} group_shape;

/* In instructions for each point. Idle work-items cost half, since other groups fill their turns. */
static double cost_of_stage(int radix, const void *context)
{
    const group_shape *shape = context;
    const int64_t butterflies = shape->tile_points / radix, rounds = divide_up(butterflies, shape->group),
                  held = rounds * radix;
    const double busy = (double)(round_up(butterflies, WARP) + rounds * shape->group) / (double)(2 * butterflies);
    const double crowding = shape->crowding * (double)larger(held - shape->item_points, 0);
    const double spilling = 0.1 * (double)larger(held * shape->point_registers + 24 - shape->registers, 0);
    return (28 + butterfly_operations(radix)) * busy * (1 + crowding + spilling);
}

/* Large tiles are few on a compute unit whatever their registers, so there crowding matters little. */
static radix_list radices_for(const planner *p, const fft_pass *pass, int axis, int64_t group)
{
    const int64_t points = pass->tile_lines * points_in_line(pass);
    const bool is_large = points_in_line(pass) * point_bytes(p) > p->traits->tile_bytes;
    const group_shape shape = {points,
                               group,
                               p->traits->item_points,
                               smaller(65536 / group, 255),
                               point_bytes(p) / 4,
                               is_large ? 0.007 : 0.02};
    return cheapest_radices(pass->lengths[axis], (int)p->traits->max_radix, cost_of_stage, &shape);
}

static int64_t choose_group(const planner *p, const plan_step *step, int64_t tile_points)
{
    const int64_t unit = smaller(WARP, p->traits->group_size), largest = smaller(p->traits->group_size, 1024);
    const double ideal = (double)tile_points / (double)p->traits->item_points;
    int64_t best = unit;
    double least = INFINITY;
    for (int64_t group = unit; group <= largest && (group == unit || (double)group <= 2 * ideal); group += unit) {
        if (4 * (double)group < fmin(ideal, (double)largest)) continue;
        double cost = 0;
        for (const draft *each = p->drafts + step->first_pass; each < p->drafts + step->first_pass + step->pass_count;
             each++)
            for (int axis = 0; axis < each->pass.axis_count; axis++)
                cost += radices_for(p, &each->pass, axis, group).cost;
        cost *= 1 + 0.1 * fabs(log((double)group / ideal));
        if (cost < least) least = cost, best = group;
    }
    return best;
}

/* Stages of different axes commute. A tile starts and ends on a slow axis, where neighbouring
 * work-items take neighbouring points. */
static void add_forward_stages(planner *p, fft_pass *pass, int64_t group)
{
    radix_list lists[MAX_AXES] = {0};
    int64_t done[MAX_AXES] = {1, 1, 1};
    const int slowest = pass->axis_count - 1;
    for (int axis = 0; axis <= slowest; axis++) lists[axis] = radices_for(p, pass, axis, group);

    done[slowest] = add_stage(p, pass, slowest, lists[slowest].radices[0], 1)->radix;
    for (int axis = 0; axis <= slowest; axis++)
        for (int i = axis == slowest; i < lists[axis].count; i++)
            done[axis] *= add_stage(p, pass, axis, lists[axis].radices[i], done[axis])->radix;
}

/* A convolution comes back through the same radices in reverse. */
static void add_return_stages(planner *p, fft_pass *pass)
{
    int64_t done[MAX_AXES] = {1, 1, 1};
    int next = pass->stage_count - 1;
    pass->turn = pass->transform == REAL_CONVOLVE ? next + 1 : next;
    if (pass->transform != REAL_CONVOLVE) done[pass->stages[next].axis] = pass->stages[next].radix, next--;
    for (; next >= 0; next--) {
        const pass_stage mirror = pass->stages[next];
        done[mirror.axis] *= add_stage(p, pass, mirror.axis, mirror.radix, done[mirror.axis])->radix;
    }
}

/* Points between a butterfly's own, as kernels/gpu/stages.cl reads or writes them. */
int64_t stride_in_stage(const fft_pass *pass, int number, bool writing)
{
    const pass_stage *stage = &pass->stages[number];
    const int64_t below = (stage->axis > 0 ? pass->lengths[0] : 1) * (stage->axis > 1 ? pass->lengths[1] : 1);
    if (!writing) return below * pass->lengths[stage->axis] / stage->radix;
    return below * (number == pass->turn && pass->transform != REAL_CONVOLVE ? 1 : stage->done);
}

/* A stage moves its own points unless they need others first, or lie in runs that are too short. */
static bool needs_staging(const planner *p, const fft_pass *pass, int which)
{
    const pass_side *side = which == IN ? &pass->in : &pass->out;
    const bool samples =
        (which == IN ? takes_samples(pass->transform) : gives_samples(pass->transform)) && !side->paired;
    if (pass->transform == RADER || pass->transform == (which == IN ? BINS_TO_REAL : REAL_TO_BINS)) return true;
    if (lies_across(pass, which)) return false;
    if (samples && (which == OUT || side->rule == RULE_EVENS_THEN_ODDS)) return true;
    return stride_in_stage(pass, which == IN ? 0 : pass->stage_count - 1, which == OUT) * element_bytes(p, side) *
               (samples ? 2 : 1) <
           p->traits->run_bytes;
}

static void choose_transfers(planner *p, fft_pass *pass, int64_t group)
{
    const int last = pass->stage_count - 1;
    const bool across[] = {lies_across(pass, IN), lies_across(pass, OUT)};
    bool staged[] = {needs_staging(p, pass, IN), needs_staging(p, pass, OUT)};
    if (last == 0 && across[IN] != across[OUT]) staged[across[IN] ? OUT : IN] = true;

    for (int i = 0; i <= last; i++)
        pass->stages[i].across = across[IN] || across[OUT] || (i == pass->turn && filter_lies_across(pass));
    for (int side = IN; side <= OUT; side++) {
        const int number = side == IN ? 0 : last;
        if (staged[side]) side_at(pass, side)->staged = across[side] ? STAGED_ACROSS : STAGED_ALONG;
        else pass->stages[number].across = across[side];
        add_four_step_table(p, side_at(pass, side),
                            staged[side] ? group / pass->tile_lines : stride_in_stage(pass, number, side == OUT));
    }
}

static void plan_pass(planner *p, fft_pass *pass, plan_step *step)
{
    add_forward_stages(p, pass, step->group);
    if (pass->transform >= CONVOLVE) add_return_stages(p, pass);
    if (pass->stage_count > MOST_STAGES) give_up(p, "a tile has too many stages");
    choose_transfers(p, pass, step->group);
    choose_padding(p, pass, (int)step->group, local_points(p));

    if (pass->stage_count > 1 || pass->in.staged || pass->out.staged)
        step->tile_slots = larger(step->tile_slots, pass->tile_lines * pass->line_pitch);
    for (int i = 0; i < pass->stage_count; i++) {
        const int radix = pass->stages[i].radix;
        step->item_points =
            larger(step->item_points, radix * divide_up(pass->tile_lines * points_in_line(pass) / radix, step->group));
    }
}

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
    if (ring < blocks && give_slots(p, step, ring, true)) step->ring_blocks = ring;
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

    for (draft *each = first; each <= last; each++) plan_pass(p, &each->pass, &step);
    step.local_bytes = step.tile_slots * point_bytes(p);

    if (step.pass_count > 1) {
        plan_chain(p, &step, tile_points * point_bytes(p));

        first->pass.in.stream = last->pass.out.stream = (int)p->traits->stream;
    }

    /* Left alone, the compiler gives splits and chains just enough registers to lose a resident group. */
    if (p->traits->ptx && (step.pass_count > 1 || first->digit_loops))
        step.registers = registers_each(resident_groups(p, &step), step.group);
    add_step(p, step);
}
