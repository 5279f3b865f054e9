/* A transform of several axes is a transform along each in turn. This file puts them in order, lets
 * those that fit on chip together share a trip through memory, and finds the data a place between trips. */
#include "planner/planner.h"

typedef struct {
    int axes[MAX_AXES], axis_count;
    bool takes_radix;    /* of the axis that is cut: balance.c */
    bool enters, leaves; /* it is the first trip along its axes, or the last; a convolution makes two */
} trip;

typedef struct {
    trip trips[2 * CLFFT_CT_MAX_RANK];
    int count;
} trip_list;

static bool is_halved(const fft_problem *problem, int d) { return d > 0 && d == problem->halved_axis; }

/* A complex axis of length 1 changes nothing. */
static bool does_work(const planner *p, int d)
{
    const dimension *dim = &p->problem->dims[d];
    return dim->transformed && (dft_length(p, d) > 1 || dim->r2r || dim->window || is_halved(p->problem, d));
}

static int count_working_axes(const planner *p)
{
    int count = 0;
    for (int i = 0; i < p->problem->axis_count; i++) count += does_work(p, p->problem->axes[i]);
    return count;
}

static bool is_cosine_tile(const fft_problem *problem, const trip *tile, int d)
{
    const clfft_ct_r2r_kind kind = problem->dims[d].r2r;
    return tile->axis_count == 1 && problem->dims[tile->axes[0]].r2r == kind &&
           (kind == CLFFT_CT_DCT2 || kind == CLFFT_CT_DCT3);
}

static bool columns_fit(planner *p, int d)
{
    const array_view out = user_view(p->problem, OUT);
    const draft pass = start_draft(p, &d, 1, &out, &out);
    return line_fits(p, &pass, dft_length(p, d));
}

static bool can_join(planner *p, const trip *tile, int d)
{
    const fft_problem *problem = p->problem;
    if (!p->family->gains_by_joining || !p->traits->fuse || tile->axis_count == MAX_AXES || problem->dims[d].window ||
        (problem->kind == CLFFT_CT_R2R && !is_cosine_tile(problem, tile, d)))
        return false;

    trip joined = *tile;
    joined.axes[joined.axis_count++] = d;
    for (int a = 0; a < joined.axis_count; a++) {
        const int64_t length = dft_length(p, joined.axes[a]);
        if (!is_smooth(p, length) || length > p->traits->local_bytes) return false;
    }

    /* A real stage serves neither a cosine tile nor the middle of a convolution. A row of bins may have a spare. */
    const int64_t row = dft_length(p, joined.axes[0]);
    const bool is_real = problem->kind == CLFFT_CT_R2R || is_halved(problem, joined.axes[0]),
               is_odd_real = is_real && row % 2;
    const bool turns = is_convolution(problem) && joined.axis_count == count_working_axes(p);
    if (is_odd_real && (row == 1 || problem->kind == CLFFT_CT_R2R || turns)) return false;
    int64_t points = is_real ? points_for_samples(p, row) + 1 : row;
    for (int a = 1; a < joined.axis_count; a++) points *= dft_length(p, joined.axes[a]);

    const array_view out = user_view(problem, OUT);
    draft pass = start_draft(p, joined.axes, joined.axis_count, &out, &out);
    pass.pass.real_radix = is_odd_real ? choose_real_radix(p, row) : 0;
    return p->family->line_fits(p, &pass, points) && p->family->gains_by_joining(p, points);
}

/* From the halved axis, then from the fastest in memory to the slowest. */
static trip_list outward_trips(planner *p)
{
    const fft_problem *problem = p->problem;
    const int last = problem->axes[problem->axis_count - 1];
    trip_list way = {0};
    if (is_halved(problem, last)) way.trips[way.count++] = (trip){{last}, 1, .enters = true, .leaves = true};
    for (int i = 0; i < p->order_count; i++) {
        const int d = p->order[i];
        if (!does_work(p, d) || is_halved(problem, d)) continue;
        if (!way.count || !can_join(p, &way.trips[way.count - 1], d))
            way.trips[way.count++] = (trip){.enters = true, .leaves = true};
        trip *latest = &way.trips[way.count - 1];
        latest->axes[latest->axis_count++] = d;
    }
    if (!way.count) way.trips[way.count++] = (trip){{last}, 1, .enters = true, .leaves = true};
    return way;
}

static trip_list all_trips(const planner *p, trip_list outward)
{
    trip_list way = outward;
    for (int i = 0; i < outward.count && is_inverse(p->problem->kind); i++)
        way.trips[i] = outward.trips[outward.count - 1 - i];
    for (int i = outward.count - 2; i >= 0 && is_convolution(p->problem); i--) {
        way.trips[i].leaves = false;
        way.trips[way.count] = outward.trips[i];
        way.trips[way.count++].enters = false;
    }
    return way;
}

static void apply_trip(const planner *p, const trip *made, int64_t *extents)
{
    for (int a = 0; a < made->axis_count; a++) {
        const int d = made->axes[a];
        const int64_t bins = is_halved(p->problem, d) ? dft_length(p, d) / 2 + 1 : dft_length(p, d);
        extents[d] = made->leaves ? p->problem->dims[d].stored[OUT].extent : bins;
    }
}

static int element_between(const planner *p)
{
    return p->problem->kind == CLFFT_CT_R2R ? ELEMENT_REAL : ELEMENT_COMPLEX;
}

/* Whether the output can hold every stage in full precision. `largest` receives the extents that the stages need. */
static bool output_holds_stages(const planner *p, const trip_list *way, const array_view *to, int64_t *largest)
{
    int64_t extents[MAX_DIMS];
    bool fits = to->storage == STORAGE_REAL && !to->callback &&
                (to->element == element_between(p) || to->element == ELEMENT_SPLIT);
    for (int d = 0; d < MAX_DIMS; d++) extents[d] = p->extents[d], largest[d] = 0;
    for (int i = 0; i < way->count - 1; i++) {
        apply_trip(p, &way->trips[i], extents);
        for (int d = 0; d < p->problem->rank; d++) {
            largest[d] = larger(largest[d], extents[d]);
            fits = fits && extents[d] <= p->problem->dims[d].stored[OUT].extent;
        }
    }
    return fits;
}

/* The same axes in two trips, of which the first also takes a radix of the second axis. If that `costs_scratch`, it is
 * only for an axis so long that it would be split, in scratch, anyway. */
static axis_cut balance_trips(planner *p, trip_list *outward, bool costs_scratch)
{
    int axes[CLFFT_CT_MAX_RANK], count = 0;
    for (const trip *each = outward->trips; each < outward->trips + outward->count; each++)
        for (int a = 0; a < each->axis_count; a++) axes[count++] = each->axes[a];
    if (outward->count == 1 || (costs_scratch && columns_fit(p, axes[1]))) return (axis_cut){.radix = 1};

    const axis_cut cut = choose_cut(p, axes, count);
    if (cut.radix == 1) return cut;
    outward->count = 2;
    outward->trips[0] = (trip){{axes[0]}, 1, .takes_radix = true, .enters = true, .leaves = true};
    outward->trips[1] = (trip){{axes[1], axes[count - 1]}, count - 1, .enters = true, .leaves = true};
    EXPLAIN(p,
            "The axis of %" PRId64 " gives its first radix, %" PRId64 ", to the rows' pass, to even out the tiles.\n",
            dft_length(p, cut.axis), cut.radix);
    return cut;
}

/* How a side's positions meet the caller's array. Where it can, a bound on indexes becomes one on
 * positions, which the compiler sees through more easily. */
static axis_map stored_map(const planner *p, int d, int side, const pass_side *described, bool first_axis)
{
    const dimension *dim = &p->problem->dims[d];
    const stored_dimension *stored = &dim->stored[side];
    if (is_convolution(p->problem)) return convolution_map(p, d, side);

    axis_map map = {.shift = stored->shift, .wrap = stored->wrap};
    const bool holds_bins = first_axis && described->rule == RULE_HERMITIAN && !dim->r2r;
    const bool is_plain = !first_axis || (described->rule == RULE_PLAIN && !described->reversed);
    const int64_t slide = p->problem->dims[d - 1].stored[side].slide;
    const int64_t reach = slide        ? slide * (p->problem->dims[d - 1].length - 1) + dim->length
                          : holds_bins ? dim->length / 2 + 1
                                       : dim->length;
    if (stored->extent >= reach && stored->shift >= 0) return map;
    *(is_plain && !slide && !stored->shift ? &map.end : &map.count) = stored->extent;
    return map;
}

static void map_axes(const planner *p, const trip *made, int side, draft *pass)
{
    pass_side *described = side_at(&pass->pass, side);
    index_run *run = &pass->runs[side];
    const int d = made->axes[0];
    run->count =
        is_halved(p->problem, d) && described->rule == RULE_HERMITIAN ? pass->dft_length / 2 + 1 : pass->dft_length;
    if (!(side == IN ? made->enters : made->leaves)) return;

    for (int a = 0; a < made->axis_count; a++) {
        const int64_t stride = described->axes[a].stride;
        described->axes[a] = stored_map(p, made->axes[a], side, described, a == 0);
        described->axes[a].step = 1;
        described->axes[a].stride = stride;
    }
    const bool slides = p->problem->dims[d - 1].stored[side].slide;
    if (slides) run->first = described->axes[0].shift;
    else run->count = p->problem->dims[d].stored[side].extent;
}

static draft draft_trip(planner *p, const trip *made, const array_view *from, const array_view *to)
{
    const fft_problem *problem = p->problem;
    const bool halved = is_halved(problem, made->axes[0]),
               turns = is_convolution(problem) && made->enters && made->leaves;
    draft pass = start_draft(p, made->axes, made->axis_count, from, to);
    pass.dft_length = dft_length(p, made->axes[0]);
    for (int a = 1; a < made->axis_count; a++) pass.pass.lengths[a] = dft_length(p, made->axes[a]);
    describe_kind(&problem->dims[made->axes[0]], halved && !turns, is_inverse(problem->kind) || !made->enters, &pass);
    map_axes(p, made, IN, &pass);
    map_axes(p, made, OUT, &pass);
    if (problem->kind == CLFFT_CT_R2R && made->axis_count > 1) {
        const phase_ramp phases = {.slope = 1, .period = 4 * pass.pass.lengths[1], .size = 1};
        pass.pass.row_phases =
            table_add(&p->plan->tables, (table_request){TABLE_FACTORS, .n = pass.pass.lengths[1], .phase = phases});
    }
    if (turns) {
        pass.pass.transform = halved ? REAL_CONVOLVE : CONVOLVE;
        attach_filter(p, made->axes, &pass);
    }
    return pass;
}

void plan_axes(planner *p, array_view from, array_view to)
{
    const fft_problem *problem = p->problem;
    if (is_convolution(problem)) choose_padded_lengths(p);
    trip_list outward = outward_trips(p), way = all_trips(p, outward);
    int64_t largest[MAX_DIMS];
    const bool output_serves = output_holds_stages(p, &way, &to, largest);

    /* A trip that takes a radix also moves rows, and so cannot work in place. A convolution's does not move them. */
    const bool cut_needs_scratch = problem->in_place && from.buffer == BUFFER_INPUT && !is_convolution(problem);
    const axis_cut cut = balance_trips(p, &outward, output_serves && cut_needs_scratch);
    way = all_trips(p, outward);
    const bool needs_scratch = way.count > 1 && (!output_serves || (cut.radix > 1 && cut_needs_scratch));
    const array_view between = needs_scratch ? temporary_view(p, largest, element_between(p)) : to;

    for (int i = 0; i < way.count; i++) {
        const bool first = i == 0, last = i == way.count - 1;
        if (way.trips[i].axis_count > 1)
            EXPLAIN(p, "%d axes fit on chip together, so they take one pass.\n", way.trips[i].axis_count);
        draft pass = draft_trip(p, &way.trips[i], first ? &from : &between, last ? &to : &between);
        if (way.trips[i].takes_radix) take_first_radix(p, cut, first ? OUT : IN, &pass);
        else if (cut.radix > 1) leave_first_radix(p, cut, &pass);
        pass.pass.in.directed = first && problem->kind == CLFFT_CT_C2C;
        pass.pass.in.conjugate |= first && is_inverse(problem->kind);
        pass.pass.out.directed = last && problem->kind == CLFFT_CT_C2C;
        pass.pass.out.conjugate |= last && problem->kind == CLFFT_CT_CONV;
        pass.pass.out.scaled = last && problem->scaled;
        plan_line(p, pass);
        apply_trip(p, &way.trips[i], p->extents);
    }
}
