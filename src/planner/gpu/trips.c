/* How a GPU shares the axes of a transform among its trips, by a model of their cost that was fitted on an H100. */
#include "planner/gpu/gpu.h"

#include <math.h>

/* In plain copies. A trip costs one, and more if its tiles are narrow, or so large that few are on a compute unit. */
static const double price_of_one_sector = 0.25, /* of width. Each doubling of the width leaves a third of this. */
    factor_of_split_sectors = 2.2,              /* on that, if the runs start anywhere in a sector */
    price_of_lone_tile = 0.5,                   /* over the square of the tiles on a compute unit */
    price_of_lone_power_of_two = 0.15,          /* instead, for complex rows, where no work-item ever idles */
    factor_of_odd_rows = 2.5,                   /* on the first of those, since odd real rows have more to compute */
    price_of_stage = 0.04,                      /* counting as few stages as there could be */
    saving_of_chain = 0.3,                      /* against two launches */
    least_saving_of_cut = 0.08;                 /* below which the model cannot tell */

/* A compute unit takes as long over this many points as the host takes over a launch. */
enum { POINTS_IN_LAUNCH_TIME = 11000 };

/* Of the registers, at best. The rest hold addresses and twiddles. */
enum { PERCENT_FOR_POINTS = 67 };

static int64_t all_points(const planner *p)
{
    const stored_array *array = &p->problem->arrays[IN];
    return dense_bytes(array) / (int64_t)array->info.element_bytes / (array->info.is_complex ? 1 : 2);
}

/* A few large tiles would leave most of the compute units idle for longer than a second pass takes. */
bool gpu_gains_by_joining(const planner *p, int64_t points)
{
    const bool are_few = 4 * all_points(p) < points * p->traits->compute_units;
    return !are_few || points < POINTS_IN_LAUNCH_TIME;
}

static double one_for_each_stage(int radix, const void *unused)
{
    (void)unused;
    return radix > 1;
}

static double fewest_stages(const planner *p, int64_t length)
{
    return cheapest_radices(length, (int)p->traits->max_radix, one_for_each_stage, NULL).cost;
}

static double cost_of_large_tiles(const planner *p, int64_t tile_points, bool is_across)
{
    const int64_t bytes = (tile_points + tile_points / POINTS_FOR_IDLE_SLOT) * point_bytes(p);
    const int64_t by_registers =
        p->traits->unit_registers * PERCENT_FOR_POINTS / 100 / registers_of_points(p, tile_points);
    const int64_t tiles = clamped(groups_by_memory(p, bytes), 1, larger(by_registers, 1));
    if (tiles == 1 && is_power_of_two(tile_points) && !is_across && !p->problem->halved_axis)
        return price_of_lone_power_of_two;
    return price_of_lone_tile / (double)(tiles * tiles);
}

static double cost_of_short_runs(const planner *p, int64_t run_bytes, int64_t bytes_apart)
{
    const double doublings = log2((double)run_bytes / (double)p->traits->sector_bytes);
    return price_of_one_sector / pow(3, doublings) *
           (bytes_apart % p->traits->sector_bytes ? factor_of_split_sectors : 1);
}

/* Enough of a pass to size its tiles. Its lines lie across, with their points so many elements `apart`, unless that
 * is 1.
 */
static draft sketch_of_pass(const planner *p, int64_t points, int64_t apart)
{
    const stored_array *bins = &p->problem->arrays[is_inverse(p->problem->kind) ? IN : OUT];
    pass_side side = {.element = ELEMENT_COMPLEX, .axes[0] = {.step = 1, .stride = apart}};
    if (!is_convolution(p->problem) || bins->element == ELEMENT_SPLIT)
        side.element = bins->element, side.storage = bins->storage;
    const pass_loop neighbours = {2, {.in.address = 1, .out.address = 1}};
    const bool is_odd_real = apart == 1 && p->problem->halved_axis && dft_length(p, p->problem->halved_axis) % 2;
    return (draft){{.axis_count = 1,
                    .loop_count = 1,
                    .lengths = {points, 1, 1},
                    .in = side,
                    .out = side,
                    .loops = {neighbours},
                    .real_radix = is_odd_real}};
}

/* A trip whose lines have these two axes. A row may have a spare. */
static double cost_of_trip(const planner *p, int64_t length, int64_t height, int64_t apart)
{
    const bool is_across = apart > 1;
    const draft trip = sketch_of_pass(p, length * height, apart);
    if (!gpu_line_fits(p, &trip, (length + !is_across) * height)) return INFINITY;

    const int64_t lines = fewest_lines(p, &trip.pass, wanted_tile_points(p, all_points(p), 1));
    const int64_t bytes = element_bytes(p, &trip.pass.in);
    return 1 + (is_across ? cost_of_short_runs(p, lines * bytes, apart * bytes) : 0) +
           cost_of_large_tiles(p, lines * length * height, is_across) *
               (trip.pass.real_radix ? factor_of_odd_rows : 1) +
           price_of_stage * (fewest_stages(p, length) + fewest_stages(p, height));
}

/* A column that does not fit is split, and takes two trips. */
static double cost_of_columns(const planner *p, int64_t length, int64_t apart)
{
    return length == 1 ? 0 : fmin(cost_of_trip(p, length, 1, apart), 2 + price_of_stage * fewest_stages(p, length));
}

/* The elements in a row between the trips. */
static int64_t row_elements(const planner *p, const int64_t *points)
{
    return p->problem->halved_axis ? dft_length(p, p->problem->halved_axis) / 2 + 1 : points[0];
}

static double cost_without_cut(const planner *p, const int64_t *points)
{
    const int64_t row = row_elements(p, points);
    const double saving = points[2] > 1 && p->traits->chain ? saving_of_chain : 0;
    const double apart = cost_of_trip(p, points[0], 1, 1) + cost_of_columns(p, points[1], row) - saving;
    const double plane = points[2] > 1 ? cost_of_trip(p, points[0], points[1], 1) : INFINITY;
    return (isinf(plane) ? apart : plane) + cost_of_columns(p, points[2], row * points[1]);
}

static double cost_with_cut(const planner *p, const int64_t *points, int64_t radix)
{
    const int64_t apart = row_elements(p, points) * (is_convolution(p->problem) ? 1 : radix);
    return cost_of_trip(p, points[0], radix, 1) + cost_of_trip(p, points[1] / radix, points[2], apart);
}

/* A tile should not be more than a compute unit's share. The trait `first_radix` asks for the largest radix up to it.
 */
int64_t gpu_first_radix(const planner *p, const int64_t *points)
{
    const int64_t asked = p->traits->first_radix;
    const int64_t unit_share =
        larger(all_points(p) / p->traits->compute_units, 2 * wanted_tile_points(p, all_points(p), 1));
    const int64_t most =
        smaller(points[1] / 2, asked ? asked : smaller(unit_share, most_register_points(p)) / points[0]);
    double least = asked ? INFINITY : cost_without_cut(p, points) - least_saving_of_cut;
    int64_t best = 1;
    for (int64_t radix = 2; radix <= most; radix++) {
        if (points[1] % radix) continue;
        const double cost = cost_with_cut(p, points, radix);
        if (asked ? isfinite(cost) : cost < least) least = cost, best = radix;
    }
    return best;
}
