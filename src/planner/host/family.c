/* A step for the host's kernels, in src/host. */
#include "planner/host/host_planner.h"

/* The pass lists the radices too, for its description. */
static void plan_lane_dft(planner *p, fft_pass *pass, const host_kernels *kernels, int64_t length, lane_dft *dft)
{
    table_list *tables = &p->plan->tables;
    const radix_list list = host_radices(p, kernels, length);
    table_request order = {TABLE_BIN_ORDER, .n = length};
    dft->length = length;
    if (list.count > MOST_LANE_STAGES) give_up(p, "a line has too many factors");
    for (int64_t i = 0, span = 1; i < smaller(list.count, MOST_LANE_STAGES); span *= list.radices[i++]) {
        const int radix = list.radices[i];
        pass_stage *listed = &pass->stages[pass->stage_count++];
        *listed = (pass_stage){.radix = radix, .done = span};
        if (is_wide(listed)) add_wide_tables(p, listed);
        else listed->roots = table_add(tables, (table_request){TABLE_ROOTS_OF_RADIX, .n = radix});
        if (span > 1)
            listed->twiddles = table_add(tables, (table_request){TABLE_STAGE, .rows = span, .columns = radix});

        any_function *const *functions = i ? kernels->twiddled_stages : kernels->last_stages;
        dft->stages[dft->stage_count++] = (lane_stage){functions[radix <= LARGEST_HOST_RADIX ? radix : 0],
                                                       radix,
                                                       length / radix,
                                                       span,
                                                       listed->roots,
                                                       listed->powers,
                                                       listed->twiddles};
        order.radices[i] = (unsigned short)radix;
    }
    if (list.count > 1) dft->stages[0].bin_order = table_add(tables, order);
}

/* Returns where an area of so many points starts, and moves `reals` past it. Each starts on a cache line, and long ones
 * in different cache sets. */
static int64_t take_area(int64_t *reals, int64_t points)
{
    const int64_t start = *reals;
    if (points) *reals += 2 * round_up(points, 16) + (points >= 256 ? 96 : 0);
    return start;
}

static void add_work_areas(planner *p, plan_step *step, const int64_t *bundle_points, const int64_t *buffer_points)
{
    host_step *own = &step->host;
    int64_t reals = 0;
    for (int i = 0; i < 2; i++) own->bundles[i] = take_area(&reals, bundle_points[i] * own->lanes);
    for (int i = 0; i < 2; i++) own->buffers[i] = take_area(&reals, buffer_points[i]);
    own->work_area = add_temporary(p, 0, reals);
    p->temporaries[own->work_area].first_pass = p->temporaries[own->work_area].last_pass = step->first_pass;
}

/* Either work area may hold a side's points, or its rows and then a square that is mostly idle. */
static void plan_bundles(planner *p, plan_step *step, const fft_pass *merged, const host_kernels *kernels)
{
    host_step *own = &step->host;
    own->kernel = kernels->bundles, step->kernel = "host_bundles";
    plan_lane_dft(p, &first_draft(p, step)->pass, kernels, merged->lengths[0], &own->down);
    own->in.motion = motion_in_bundles(merged, IN, &own->in);
    own->out.motion = motion_in_bundles(merged, OUT, &own->out);
    const int64_t points = larger(own->in.points, own->out.points) + kernels->lanes / 2;
    add_work_areas(p, step, (int64_t[]){points, points}, (int64_t[]){0, 0});
}

/* Either buffer may hold the matrix, as bundles of rows, or the line with a spare point and a vector to spare. */
static void plan_lines(planner *p, plan_step *step, const fft_pass *merged, const host_kernels *kernels, int64_t rows)
{
    host_step *own = &step->host;
    fft_pass *pass = &first_draft(p, step)->pass;
    const int64_t columns = pass->lengths[0] / rows, lanes = kernels->lanes;
    plan_lane_dft(p, pass, kernels, rows, &own->down);
    own->along.length = 1;
    if (columns > 1) plan_lane_dft(p, pass, kernels, columns, &own->along);
    if (columns > 1)
        own->matrix_twiddles = table_add(
            &p->plan->tables, (table_request){TABLE_MATRIX, .rows = rows, .columns = columns, .lanes = (int)lanes});
    own->in.motion = motion_in_lines(merged, IN, &own->in);
    own->out.motion = motion_in_lines(merged, OUT, &own->out);

    const bool is_plain = pass->transform == COMPLEX_DFT && own->in.motion == MOVES_DIRECTLY &&
                          own->out.motion == MOVES_DIRECTLY && merged->loop_count == 1 && !lines_slide(merged, IN);
    const int64_t matrix = round_up(rows, lanes) * columns + lanes * larger(lanes - columns, 0),
                  buffer = larger(matrix, pass->lengths[0] + 1 + lanes);
    own->fetches_ahead = larger_side_bytes(p->problem) > p->traits->cache_bytes &&
                         pass->lengths[0] * point_bytes(p) <= p->traits->line_bytes;
    own->is_short = columns == 1 || larger(rows, columns) <= lanes;
    own->kernel = !is_plain ? kernels->lines : own->is_short ? kernels->short_plain_lines : kernels->plain_lines;
    step->kernel = "host_lines";
    add_work_areas(p, step, (int64_t[]){own->down.stage_count > 1 ? rows : 0, rows},
                   (int64_t[]){is_plain ? matrix : buffer, is_plain ? 0 : buffer});
}

static void plan_host_step(planner *p, plan_step step)
{
    host_step *own = &step.host;
    fft_pass merged = first_draft(p, &step)->pass;
    merge_loops(&merged);
    *own = (host_step){.work_area = NO_TEMPORARY};
    step.group = 1;
    if (merged.transform == OVERLAP_ADD) {
        own->kernel = usable_kernels(p)[0]->overlap_add;
        step.kernel = "overlap_add";
    } else {
        describe_host_side(p, &merged, IN, &own->in);
        describe_host_side(p, &merged, OUT, &own->out);
        const host_method method = choose_host_method(p, &merged, own);
        own->lanes = method.kernels->lanes;
        if (method.rows) plan_lines(p, &step, &merged, method.kernels, method.rows);
        else plan_bundles(p, &step, &merged, method.kernels);
    }
    add_step(p, step);
}

/* A wide butterfly beats Bluestein's convolution while its prime is at most this for each lane that it fills. Packed
 * samples would have to be convolved one to a point. */
enum { PRIME_FOR_EACH_LANE = 12 };

static bool fills_wide_stage(const planner *p, const draft *pass, int64_t prime, int64_t points)
{
    fft_pass merged = pass->pass;
    merge_loops(&merged);
    const int64_t lanes = larger(points / prime, merged.loops[0].length), packing = pass->dft_length / points;
    (void)p;
    return prime <= PRIME_FOR_EACH_LANE * packing * lanes;
}

static void place_work_areas(plan_step *step, const int64_t *bases)
{
    host_step *own = &step->host;
    for (int i = 0; i < 2 && own->work_area != NO_TEMPORARY; i++)
        own->bundles[i] += bases[own->work_area], own->buffers[i] += bases[own->work_area];
}

static int64_t work_items(const plan_step *step, int64_t units)
{
    (void)step, (void)units;
    return 1;
}

static void describe(text *words, const schedule *plan, const plan_step *step)
{
    const host_step *own = &step->host;
    describe_pass(words, &plan->passes[step->first_pass]);
    if (own->along.length > 1)
        text_add(words, ", as a matrix of %" PRId64 " x %" PRId64, own->down.length, own->along.length);
    if (own->lanes) text_add(words, ", %d lanes", own->lanes);
    text_append(words, "\n");
}

const kernel_family host_family = {.has_lanes = true,
                                   .has_wide_stage = true,
                                   .line_fits = any_line_fits,
                                   .longest_frame = no_longest_frame,
                                   .fills_wide_stage = fills_wide_stage,
                                   .plan_step = plan_host_step,
                                   .place_work_areas = place_work_areas,
                                   .work_items = work_items,
                                   .describe = describe};
