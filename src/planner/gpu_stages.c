/* A work-group's size and its stages, by a model of their cost that was fitted on an H100. */
#include "planner/gpu.h"

#include <math.h>

/* As many as kernels/gpu/stages.cl spells out. */
enum { MOST_STAGES = 16 };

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

int64_t choose_group(const planner *p, const plan_step *step, int64_t tile_points)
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

void choose_stages_for_tile(planner *p, fft_pass *pass, plan_step *step)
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
