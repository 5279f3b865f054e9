/* Stages and sizes for kernels/cpu. */
#include "planner/planner.h"

#include <math.h>

enum { MOST_STAGES = 8 };

/* The lanes of the device's vectors, or fewer if local memory is too small for a butterfly of those. */
static int64_t widest_lanes(const planner *p)
{
    const int64_t room = p->traits->local_bytes / (2 * (MAX_RADIX + 1) * point_bytes(p));
    const int64_t lanes = smaller(p->traits->lanes * 4 / real_bytes(p->problem), p->traits->vector_complex ? 8 : 16);
    return power_of_two_below(clamped(lanes, 2, larger(room, 2)));
}

/* The work area and the staging rows may each take half of local memory. */
static int64_t longest_line(const planner *p, int64_t bytes)
{
    const int64_t vector_bytes = widest_lanes(p) * point_bytes(p);
    return smaller(smaller(bytes / vector_bytes, p->traits->local_bytes / (2 * vector_bytes) - 1), 8192);
}

int64_t cpu_column_limit(const planner *p) { return longest_line(p, p->traits->line_bytes); }

/* A split line supplies its own lanes, so it also serves where there are too few lines to fill them. */
bool cpu_fits(const planner *p, const draft *pass, int64_t points)
{
    fft_pass merged = pass->pass;
    merge_loops(&merged);
    const int64_t lanes = widest_lanes(p), run = merged.loops[0].length;
    const bool few_lines = 3 * run < 2 * round_up(run, lanes) && !pass->inner_loops && !pass->digit_loops;
    if (few_lines && points >= lanes * lanes / 2) return false;
    return points <= (pass->inner_loops ? longest_line(p, 2 * p->traits->line_bytes) : cpu_column_limit(p));
}

static int64_t reals_in_row(const pass_side *side) { return side->row_count * numbers_in_element(side->element); }

static bool is_row(const pass_side *side)
{
    return side->storage == STORAGE_REAL && !side->callback && side->axes[0].step == 1 && side->axes[0].stride == 1;
}

/* In vector operations for each point. A row pays for whole squares, and narrow vectors are a little cheaper. */
static double cost_with_lanes(const fft_pass *pass, int64_t lanes)
{
    const int64_t run = pass->loops[0].length;
    double cost = 4 + 0.1 * (double)lanes;
    for (int which = IN; which <= OUT; which++) {
        const pass_side *side = which == IN ? &pass->in : &pass->out;
        if (is_row(side)) cost += (double)round_up(reals_in_row(side), lanes) / (double)reals_in_row(side);
    }
    return cost * (double)divide_up(run, lanes) / (double)run;
}

static int64_t choose_lanes(const planner *p, const plan_step *step)
{
    int64_t best = 0;
    double least = INFINITY;
    for (int64_t lanes = widest_lanes(p); lanes >= 2; lanes /= 2) {
        double cost = 0;
        for (int i = 0; i < step->pass_count; i++) {
            fft_pass merged = p->drafts[step->first_pass + i].pass;
            merge_loops(&merged);
            cost += cost_with_lanes(&merged, lanes);
        }
        if (cost < least) least = cost, best = lanes;
    }
    return best;
}

static double cost_of_stage(int radix, const void *unused)
{
    (void)unused;
    return 6 + butterfly_operations(radix);
}

static void choose_stages(planner *p, fft_pass *pass)
{
    const radix_list list = cheapest_radices(pass->lengths[0], (int)p->traits->max_radix, cost_of_stage, NULL);
    table_request order = {TABLE_BIN_ORDER, .n = pass->lengths[0]};
    if (list.count > MOST_STAGES) give_up(p, "a line has too many factors");
    for (int64_t i = 0, done = 1; i < list.count; done *= list.radices[i++]) {
        add_stage(p, pass, 0, list.radices[i], done);
        order.radices[i] = (unsigned char)list.radices[i];
    }
    pass->bin_order = table_add(&p->plan->tables, order);
}

static void choose_staging(fft_pass *pass, int which, plan_step *step)
{
    pass_side *side = side_at(pass, which);
    if (!is_row(side) || lane_distance(pass, which) == 1) return;

    const bool is_direct = side->element == ELEMENT_COMPLEX && side->rule == RULE_PLAIN &&
                           (lines_slide(pass, which) || !side->axes[0].wrap);
    side->staged = is_direct ? STAGED_ALONG : STAGED_BY_RULE;
    if (!is_direct)
        step->staging_vectors =
            larger(step->staging_vectors, side->row_count * (side->element <= ELEMENT_SPLIT ? 2 : 1));
}

/* A thread is worth waking for 64 KiB. A few work-items for each let the driver even out their loads,
 * but where each has its own scratch, that must be used often enough to stay in the cache. */
static int64_t count_work_items(planner *p, const plan_step *step)
{
    const int64_t units = step->item_units * p->items, blocks = divide_up(units, step->block_units),
                  threads = p->traits->compute_units;
    const int64_t busy = clamped(smaller(blocks, units * unit_bytes(p, step) / (64 * KIB)), 1, 8 * threads);
    if (!give_slots(p, step, 0, false)) return busy > threads ? busy / threads * threads : busy;
    const int64_t affordable = p->traits->scratch_bytes / (step->block_units * unit_bytes(p, step));
    return clamped(smaller(busy, threads * larger(busy / 4 / threads, 1)), 1, larger(affordable, 1));
}

void plan_cpu_step(planner *p, plan_step step)
{
    step.kernel = "cpu_passes";
    step.group = step.staging_vectors = 1;
    step.lanes = choose_lanes(p, &step);
    for (int i = 0; i < step.pass_count; i++) {
        fft_pass *pass = &p->drafts[step.first_pass + i].pass;
        choose_stages(p, pass);
        for (int side = IN; side <= OUT; side++) {
            add_four_step_table(p, side_at(pass, side), 0);
            choose_staging(pass, side, &step);
        }
        step.work_points = larger(step.work_points, pass->lengths[0] + 1);
    }

    step.local_bytes = (2 * step.work_points + step.staging_vectors) * step.lanes * real_bytes(p->problem);

    /* A block fills the lanes and about a tile of cache. */
    const int64_t units = step.item_units * p->items, bytes = unit_bytes(p, &step);
    step.block_units = step.pass_count == 1 ? step.lanes : power_of_two_below(larger(p->traits->tile_bytes / bytes, 1));
    if (step.pass_count > 1) step.block_units = smaller(step.block_units, power_of_two_below(units));
    step.work_items = count_work_items(p, &step);
    give_slots(p, &step, step.work_items, true);
    plan_cpu_traffic(p, &step);
    add_step(p, step);
}
