/* Chooses a width of vector, and what its lanes take, by a model of their cost. */
#include "planner/host/host_planner.h"

#include <math.h>

/* In instructions, for each point of a vector. */
static const double cost_of_stage = 9, /* its load, its twiddle and its store */
    cost_of_spilling = 8,              /* in a butterfly that needs twice the registers that there are */
    cost_of_matrix_twiddle = 10, cost_of_product = 4, cost_of_copy = 6, cost_of_shuffle = 1.5;

/* In instructions, for each call of a function, and for each point that moves alone. */
static const double cost_of_call = 50, cost_of_lone_point = 8;

/* For each doubling of a work area past ROOMY_AREA_BYTES, as a fraction of its stages' cost. */
static const double price_of_doubling_area = 0.12;

/* An instruction on vectors twice as wide costs so much more. */
static const double price_of_width = 1.1;

enum {
    LONGEST_COLUMN = 512,       /* a longer line always makes a better matrix than one of a single column */
    SHAPES_TRIED = 8,           /* for a matrix, from the squarest on */
    ROOMY_AREA_BYTES = 8 << 10, /* the closest cache holds both work areas of this size, and their twiddles and data */
    LARGEST_BUNDLE_BYTES = 1 << 20 /* of one work area; longer lines go one at a time */
};

typedef struct {
    const host_kernels *kernels;
    int64_t length;
} lane_shape;

static double cost_of_radix(int radix, const void *context)
{
    const lane_shape *shape = context;
    const double lacking = fmax(2.0 * radix + 4 - shape->kernels->registers, 0) / shape->kernels->registers;
    return (double)shape->length * (cost_of_stage + butterfly_operations(radix) + cost_of_spilling * fmin(lacking, 1)) +
           cost_of_call;
}

/* A prime above MAX_RADIX is a wide stage, whose arithmetic is about that prime for each point. Those come first. */
radix_list host_radices(const planner *p, const host_kernels *kernels, int64_t length)
{
    const lane_shape shape = {kernels, length};
    radix_list all = {0};
    int64_t rest = length, small = 1;
    for (int factor = 2; rest > 1; factor++) {
        for (; rest % factor == 0; rest /= factor) {
            if (factor < MAX_RADIX) small *= factor;
            else all.radices[all.count++] = factor, all.cost += (double)length * (cost_of_stage + 1.5 * factor);
        }
    }
    if (small == 1 && all.count) return all;
    const radix_list others =
        cheapest_radices(small, (int)smaller(p->traits->max_radix, LARGEST_HOST_RADIX), cost_of_radix, &shape);
    for (int i = 0; i < others.count; i++) all.radices[all.count++] = others.radices[i];
    all.cost += others.cost;
    return all;
}

static double cost_of_lane_dft(const planner *p, const host_kernels *kernels, int64_t length)
{
    const double bytes = (double)(length * kernels->lanes * point_bytes(p));
    return host_radices(p, kernels, length).cost *
           (1 + price_of_doubling_area * fmax(log2(bytes / ROOMY_AREA_BYTES), 0));
}

static double cost_of_transposing(const host_kernels *kernels) { return 2 * cost_of_shuffle * log2(kernels->lanes); }

static double cost_of_bundle_side(const fft_pass *pass, int which, const host_side *layout, const host_kernels *kernels,
                                  double live)
{
    const double points = (double)layout->points;
    switch (motion_in_bundles(pass, which, layout)) {
    case MOVES_DIRECTLY:
        return points * (2 * cost_of_shuffle + (kernels->has_masks ? 0 : (1 - live / kernels->lanes) * cost_of_copy));
    case MOVES_BY_COLUMNS: return points * cost_of_copy + cost_of_call;
    case MOVES_BY_ROWS:
        return (double)round_up(layout->row_reals, kernels->lanes) / 2 * (cost_of_transposing(kernels) + cost_of_copy) +
               (layout->is_plain ? 0 : points * cost_of_copy) + cost_of_call;
    default: return live * (points * cost_of_lone_point + cost_of_call * layout->runs.count);
    }
}

static double cost_in_bundles(const planner *p, const fft_pass *pass, const host_step *step,
                              const host_kernels *kernels)
{
    const int64_t points = pass->lengths[0], run_length = pass->loops[0].length;
    const double live = (double)run_length / (double)divide_up(run_length, kernels->lanes);
    const double cost = cost_of_lane_dft(p, kernels, points) * (convolves(pass->transform) ? 2 : 1) +
                        (pass->transform == COMPLEX_DFT ? 0 : (double)points * cost_of_stage) +
                        cost_of_bundle_side(pass, IN, &step->in, kernels, live) +
                        cost_of_bundle_side(pass, OUT, &step->out, kernels, live);
    return cost / live + cost_of_call * 2 / (double)run_length;
}

static double cost_of_line_side(const fft_pass *pass, int which, const host_side *layout, const host_kernels *kernels)
{
    if (motion_in_lines(pass, which, layout) == MOVES_DIRECTLY) return 0;
    const pass_side *side = side_of(pass, which);
    const bool is_contiguous = side->axes[0].stride == 1 && !has_rule(side) && side->storage == STORAGE_REAL;
    const double for_point =
        is_contiguous ? cost_of_copy / kernels->lanes : cost_of_lone_point * (side->axes[0].stride == 1 ? 1 : 2);
    return (double)layout->points * for_point + cost_of_call * (1 + layout->runs.count);
}

static double cost_in_lines(const planner *p, const fft_pass *pass, const host_step *step, const host_kernels *kernels,
                            int64_t rows)
{
    const int64_t lanes = kernels->lanes, columns = pass->lengths[0] / rows;
    const double across = (double)divide_up(columns, lanes), down = (double)divide_up(rows, lanes),
                 vectors = (double)pass->lengths[0] / (double)lanes;
    const double stages =
        across * (cost_of_lane_dft(p, kernels, rows) + cost_of_call) + down * cost_of_lane_dft(p, kernels, columns);
    const double squares = across * down * (double)lanes * (cost_of_matrix_twiddle + cost_of_transposing(kernels));
    const double second_twiddles = (across - 1) * (double)rows * cost_of_product, zips = 4 * vectors * cost_of_shuffle;
    const double dft = columns == 1 ? cost_of_lane_dft(p, kernels, rows) : stages + squares + second_twiddles + zips;
    return dft * (convolves(pass->transform) ? 2 : 1) + cost_of_call +
           (pass->transform == COMPLEX_DFT ? 0 : vectors * (cost_of_stage + 6 * cost_of_shuffle) + cost_of_call) +
           cost_of_line_side(pass, IN, &step->in, kernels) + cost_of_line_side(pass, OUT, &step->out, kernels);
}

static void keep_cheaper(const planner *p, host_method *best, host_method other)
{
    other.cost *= pow(price_of_width, log2(other.kernels->lanes));
    if (p->traits->split && other.rows == p->traits->split) other.cost = 0;
    if (other.cost < best->cost) *best = other;
}

/* Without masks, a matrix needs a whole vector each way. A line that makes none is short enough for a bundle. */
static void try_matrices(const planner *p, const fft_pass *pass, const host_step *step, const host_kernels *kernels,
                         host_method *best)
{
    const int64_t points = pass->lengths[0], shortest = kernels->has_masks ? 2 : kernels->lanes;
    for (int64_t side = (int64_t)sqrt((double)points), found = 0; side >= shortest && found < SHAPES_TRIED; side--) {
        if (points % side) continue;
        keep_cheaper(p, best, (host_method){kernels, side, cost_in_lines(p, pass, step, kernels, side)});
        keep_cheaper(p, best,
                     (host_method){kernels, points / side, cost_in_lines(p, pass, step, kernels, points / side)});
        found++;
    }
}

host_method choose_host_method(const planner *p, const fft_pass *pass, const host_step *step)
{
    const int64_t points = pass->lengths[0];
    host_method best = {.cost = INFINITY};
    for (const host_kernels *const *each = usable_kernels(p); *each; each++) {
        const host_kernels *kernels = *each;
        if (points * kernels->lanes * point_bytes(p) <= LARGEST_BUNDLE_BYTES)
            keep_cheaper(p, &best, (host_method){kernels, 0, cost_in_bundles(p, pass, step, kernels)});

        /* The narrowest vectors can also take a line as one column. Any step but the DFT needs two vectors of it. */
        const bool fills_vectors = points >= 2 * kernels->lanes;
        if (!each[1] && points <= LONGEST_COLUMN && (fills_vectors || pass->transform == COMPLEX_DFT))
            keep_cheaper(p, &best, (host_method){kernels, points, cost_in_lines(p, pass, step, kernels, points)});
        if (fills_vectors) try_matrices(p, pass, step, kernels, &best);
    }
    return best;
}
