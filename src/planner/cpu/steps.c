/* Stages and sizes for kernels/cpu. */
#include "planner/cpu/cpu.h"

#include <math.h>

/* For each point, in vector operations. */
static const double cost_of_arithmetic = 4, cost_of_each_lane = 0.1, cost_of_stage_traffic = 6;

enum {
    SMALLEST_SPLIT_BUNDLE_BYTES = 96 << 10, /* twice the first cache */
    LONGEST_LINE = 8192,                    /* whose stages kernels/cpu/stages.cl can always spell out */
    THREAD_BYTES = 64 << 10,                /* the least that is worth waking a thread for */
    LAUNCH_BYTES = 256 << 10,               /* what one thread transforms in the time of a launch */
    ITEMS_FOR_THREAD = 8,                   /* so that the driver can even out the threads' loads */
    BLOCKS_FOR_SCRATCH_SLOT = 4             /* so that it stays in the cache */
};

int64_t widest_cpu_lanes(const device_traits *traits, bool is_double)
{
    return power_of_two_below(
        clamped(is_double ? traits->lanes / 2 : traits->lanes, 2, traits->vector_complex ? 8 : 16));
}

/* The lanes of the device's vectors, or fewer if local memory is too small for a butterfly of those. */
static int64_t widest_lanes(const planner *p)
{
    const int64_t room = p->traits->local_bytes / (2 * (MAX_RADIX + 1) * point_bytes(p));
    return smaller(widest_cpu_lanes(p->traits, p->problem->is_double), power_of_two_below(larger(room, 2)));
}

/* The work area and the row buffer may each take half of local memory. */
static int64_t longest_line(const planner *p, int64_t bytes)
{
    const int64_t vector_bytes = widest_lanes(p) * point_bytes(p);
    return smaller(smaller(bytes / vector_bytes, p->traits->local_bytes / (2 * vector_bytes) - 1), LONGEST_LINE);
}

int64_t cpu_longest_column(const planner *p) { return longest_line(p, p->traits->line_bytes); }

static bool is_plain_complex(const pass_side *side)
{
    return side->element == ELEMENT_COMPLEX && side->storage == STORAGE_REAL && !side->callback && !has_rule(side) &&
           !has_map(side);
}

/* Such as interleaved stereo. Their lanes would be mostly idle, unless they took other columns of a split instead. */
bool has_narrow_columns(const planner *p, const draft *pass)
{
    int64_t columns = 1;
    for (int i = 0; i < pass->inner_loops; i++) columns *= pass->pass.loops[i].length;
    return columns > 1 && 2 * columns <= widest_lanes(p) && !pass->is_part_of_split;
}

/* A bundle of long lines works in the second cache. One line, split, stays in the first, and streams through memory in
 * order. That pays where both passes fill their lanes, and the output can hold what lies between and is not streamed.
 */
static bool gains_by_splitting(const planner *p, const draft *made, int64_t points)
{
    const fft_pass *pass = &made->pass;
    const int64_t lanes = widest_lanes(p);
    const bool is_plain = pass->transform == COMPLEX_DFT && is_plain_complex(&pass->in) && is_plain_complex(&pass->out);
    const bool is_alone =
        p->problem->axis_count == 1 && !p->problem->in_place && !made->is_part_of_split && !made->inner_loops;
    return is_plain && is_alone && points % (lanes * lanes) == 0 &&
           points * lanes * point_bytes(p) >= SMALLEST_SPLIT_BUNDLE_BYTES && !passes_cache(p);
}

/* A split line supplies its own lanes, so it also serves where there are too few lines to fill them. */
bool cpu_line_fits(const planner *p, const draft *pass, int64_t points)
{
    fft_pass merged = pass->pass;
    merge_loops(&merged);
    const int64_t lanes = widest_lanes(p), run = merged.loops[0].length;
    const bool few_lines =
        pass->inner_loops ? has_narrow_columns(p, pass) : 3 * run < 2 * round_up(run, lanes) && !pass->digit_loops;
    if ((few_lines && points >= lanes * lanes / 2) || gains_by_splitting(p, pass, points)) return false;
    return points <= (pass->inner_loops ? longest_line(p, 2 * p->traits->line_bytes) : cpu_longest_column(p));
}

/* A thread takes whole units. They must keep four fifths of the threads' time busy, unless a launch would cost more. */
bool cpu_gains_by_fusing(const planner *p, const plan_step *step)
{
    const int64_t units = step->item_units * p->items;
    return 5 * units >= 4 * round_up(units, p->traits->compute_units) || unit_bytes(p, step) * units <= LAUNCH_BYTES;
}

/* A row of so few complex numbers would leave its squares nearly empty, and is better gathered. */
enum { MOST_GATHERED_POINTS = 3 };

static bool is_row(const draft *pass, int which)
{
    const pass_side *side = side_of(&pass->pass, which);
    const bool is_gathered = is_plain_complex(side) && pass->runs[which].count <= MOST_GATHERED_POINTS;
    return side->axes[0].step == 1 && side->axes[0].stride == 1 && !is_gathered &&
           lane_distance(&pass->pass, which) != 1;
}

/* A row pays for whole squares, and narrow vectors are a little cheaper. */
static double cost_with_lanes(const draft *pass, int64_t lanes)
{
    fft_pass merged = pass->pass;
    merge_loops(&merged);
    const int64_t run = merged.loops[0].length;
    double cost = cost_of_arithmetic + cost_of_each_lane * (double)lanes;
    for (int which = IN; which <= OUT; which++) {
        const pass_side *side = side_of(&merged, which);
        const int64_t reals = pass->runs[which].count * numbers_in_element(side->element);
        if (is_row(pass, which)) cost += (double)round_up(reals, lanes) / (double)reals;
    }
    return cost * (double)divide_up(run, lanes) / (double)run;
}

static int64_t choose_lanes(const planner *p, const plan_step *step)
{
    int64_t best = 0;
    double least = INFINITY;
    for (int64_t lanes = widest_lanes(p); lanes >= 2; lanes /= 2) {
        double cost = 0;
        for (int i = 0; i < step->pass_count; i++) cost += cost_with_lanes(first_draft(p, step) + i, lanes);
        if (cost < least) least = cost, best = lanes;
    }
    return best;
}

static double cost_of_stage(int radix, const void *unused)
{
    (void)unused;
    return cost_of_stage_traffic + butterfly_operations(radix);
}

/* The stages run from the last to the first, so a real stage is listed last. Wide ones come first, with no twiddles. */
static void choose_stages(planner *p, draft *made, bundle_layout *layout)
{
    fft_pass *pass = &made->pass;
    const table_request twiddles = {TABLE_STAGE};
    const int64_t complex_length = pass->lengths[0] / (pass->real_radix ? kept_bins(pass->real_radix) : 1);
    int64_t done = add_wide_stages(p, made, 1, twiddles);
    const radix_list list = cheapest_radices(complex_length / done, (int)p->traits->max_radix, cost_of_stage, NULL);
    for (int i = 0; i < list.count && (list.radices[i] > 1 || !made->primes[0]); i++)
        done = add_stage(p, pass, (pass_stage){.radix = list.radices[i], .done = done}, twiddles);
    if (pass->real_radix) add_stage(p, pass, real_stage(pass, done), twiddles);
    if (pass->stage_count > MOST_BUNDLE_STAGES) give_up(p, "a line has too many factors");

    table_request order = {TABLE_BIN_ORDER, .n = pass->real_radix ? odd_length(pass) : pass->lengths[0],
                           .real_radix = pass->real_radix};
    for (int i = 0; i < pass->stage_count; i++) order.radices[i] = (unsigned short)pass->stages[i].radix;
    *(pass->real_radix ? &pass->store_order : &layout->bin_order) = table_add(&p->plan->tables, order);
}

/* Stages of the same radices in the other order leave each bin where these leave its slot. */
static void add_slot_order(planner *p, const fft_pass *pass, bundle_layout *layout)
{
    table_request order = {TABLE_BIN_ORDER, .n = pass->lengths[0]};
    for (int i = 0; i < pass->stage_count; i++)
        order.radices[i] = (unsigned short)pass->stages[pass->stage_count - 1 - i].radix;
    layout->slot_order = table_add(&p->plan->tables, order);
}

static bool can_meet_stage(const draft *made, int which)
{
    const fft_pass *pass = &made->pass;
    const bool has_stage = pass->transform == COMPLEX_DFT || pass->transform == CONVOLVE;
    return is_plain_complex(side_of(pass, which)) && has_stage && !made->primes[0] && lane_distance(pass, which) == 1 &&
           !lines_slide(pass, which);
}

static bundle_side choose_motion(const draft *pass, int which, cpu_step *step)
{
    const pass_side *side = side_of(&pass->pass, which);
    const index_run run = pass->runs[which];
    if (!is_row(pass, which))
        return (bundle_side){can_meet_stage(pass, which) ? BY_STAGES : BY_POSITIONS, run.first, run.count};

    const bool is_plain = !side->callback && side->element == ELEMENT_COMPLEX && side->rule == RULE_PLAIN &&
                          (lines_slide(&pass->pass, which) || !side->axes[0].wrap);
    if (is_plain) return (bundle_side){BY_SQUARES, run.first, run.count};
    step->row_buffer_vectors = larger(step->row_buffer_vectors, run.count * (has_two_parts(side->element) ? 2 : 1));
    return (bundle_side){BY_ROW_BUFFER, run.first, run.count};
}

/* A few work-items for each thread, and fewer where each has scratch of its own. */
static int64_t count_work_items(planner *p, const plan_step *step)
{
    const int64_t units = step->item_units * p->items, blocks = divide_up(units, step->block_units),
                  threads = p->traits->compute_units;
    const int64_t busy =
        clamped(smaller(blocks, units * unit_bytes(p, step) / THREAD_BYTES), 1, ITEMS_FOR_THREAD * threads);
    if (!give_slots(p, step, 0, false)) return busy > threads ? busy / threads * threads : busy;
    const int64_t affordable = p->traits->scratch_bytes / (step->block_units * unit_bytes(p, step));
    const int64_t well_used = threads * larger(busy / BLOCKS_FOR_SCRATCH_SLOT / threads, 1);
    return clamped(smaller(busy, well_used), 1, larger(affordable, 1));
}

/* A block fills the lanes or, between fused passes, about a tile of cache. */
static int64_t choose_block_units(const planner *p, const plan_step *step)
{
    if (step->pass_count == 1) return step->cpu.lanes * step->cpu.layouts[0].band;
    return power_of_two_below(clamped(p->traits->tile_bytes / unit_bytes(p, step), 1, step->item_units * p->items));
}

void plan_cpu_step(planner *p, plan_step step)
{
    cpu_step *own = &step.cpu;
    *own = (cpu_step){.lanes = choose_lanes(p, &step), .row_buffer_vectors = 1};
    step.kernel = "cpu_passes";
    step.group = 1;
    for (int i = 0; i < step.pass_count; i++) {
        draft *pass = first_draft(p, &step) + i;
        choose_stages(p, pass, &own->layouts[i]);
        for (int side = IN; side <= OUT; side++) {
            add_four_step_table(p, pass, side, 0);
            *bundle_side_at(&own->layouts[i], side) = choose_motion(pass, side, own);
        }
    }
    for (int i = 0; i < step.pass_count; i++) {
        const draft *pass = first_draft(p, &step) + i;
        choose_band(p, &step, &pass->pass, &own->layouts[i]);
        if (own->layouts[i].out.motion == BY_STAGES) add_slot_order(p, &pass->pass, &own->layouts[i]);
        own->work_points = larger(own->work_points, (pass->pass.lengths[0] + 1) * own->layouts[i].band);
    }

    step.local_bytes = (2 * own->work_points + own->row_buffer_vectors) * own->lanes * real_bytes(p->problem);
    step.block_units = choose_block_units(p, &step);
    own->work_items = count_work_items(p, &step);
    give_slots(p, &step, own->work_items, true);
    plan_cpu_traffic(p, &step);
    add_step(p, step);
}
