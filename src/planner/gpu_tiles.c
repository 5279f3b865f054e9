/* What fits on a GPU's chip, and how many lines a work-group takes. */
#include "planner/gpu.h"

enum { SECTOR_BYTES = 32 };

/* Drivers keep a few bytes of local memory for themselves. */
int64_t local_points(const planner *p) { return (p->traits->local_bytes - 64) / point_bytes(p); }

static int64_t most_points(const planner *p)
{
    return smaller(local_points(p), smaller(p->traits->group_size, 1024) * (p->problem->is_double ? 16 : 32));
}

/* Whether a line's neighbour is nearer in memory than its own next point. */
bool lies_across(const fft_pass *pass, int which)
{
    const pass_side *side = which == IN ? &pass->in : &pass->out;
    bool across = true;
    for (int a = 0; a < pass->axis_count && side->axes[0].stride; a++)
        across = across && absolute(lane_distance(pass, which)) < absolute(side->axes[a].stride * side->axes[a].step);
    return across;
}

bool filter_lies_across(const fft_pass *pass)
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

    /* A convolution that does not fit takes three trips, so it is worth a tighter squeeze. Bins need a
     * little more than their samples, and one slot may be a spare. */
    const int64_t wanted_bytes = p->traits->line_bytes * (pass->pass.transform >= CONVOLVE ? 7 : 4) / 4;
    return tile <= most_points(p) && tile < local_points(p) &&
           tile * point_bytes(p) <= wanted_bytes + wanted_bytes / 16;
}

/* A split's tiles hold 64 bytes of each row, and this many rows. */
int64_t gpu_column_limit(const planner *p)
{
    return power_of_two_below(
        larger(smaller(most_points(p) - 1, p->traits->line_bytes / point_bytes(p)) * point_bytes(p) / 64, 1));
}

int64_t points_with_spares(const fft_pass *pass)
{
    return points_in_line(pass) + (takes_spare(pass->transform) ? pass->lengths[1] * pass->lengths[2] : 0);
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

/* A pass with much arithmetic or many barriers does better as more, smaller groups, so that some compute while
 * others wait. Columns and chains need their tiles' full width. */
static int64_t tile_divisor(const plan_step *step, const fft_pass *pass)
{
    if (step->pass_count > 1) return 1;
    if (lies_across(pass, IN) || lies_across(pass, OUT)) return pass->transform >= REAL_CONVOLVE ? 2 : 1;
    if (pass->transform == RADER) return 4;
    if (is_power_of_two(points_in_line(pass))) return pass->axis_count == 1 && pass->transform <= REAL_TO_BINS ? 1 : 2;
    return pass->transform == COMPLEX_DFT && pass->in.element == pass->out.element ? 4 : 2;
}

/* All the passes of a step share one work-group size, so their tiles are alike. A small problem takes
 * small tiles, to reach every compute unit. Returns the points in the largest. */
int64_t choose_tiles(const planner *p, const plan_step *step)
{
    draft *first = &p->drafts[step->first_pass], *end = first + step->pass_count;
    const int64_t share = lines_in(&first->pass) * points_in_line(&first->pass) / p->traits->compute_units;
    const int64_t usual = p->traits->tile_bytes / point_bytes(p) / tile_divisor(step, &first->pass);
    const int64_t wanted =
        smaller(smaller(larger(power_of_two_below(larger(share, 1)), 512), usual), most_points(p) * 7 / 8);
    int64_t tile = wanted, largest = 0;
    for (const draft *each = first; each < end; each++)
        tile = larger(tile, fewest_lines(p, &each->pass, wanted) * points_in_line(&each->pass));

    for (draft *each = first; each < end; each++) {
        fft_pass *pass = &each->pass;
        const int64_t points = points_in_line(pass), room = local_points(p) / points_with_spares(pass);
        int64_t lines = smaller(clamped((tile + tile / 8) / points, 1, room), power_of_two_above(lines_in(pass)));
        if (lines_for_runs(p, pass, SECTOR_BYTES) > 1 || is_power_of_two(points) || lines >= WARP)
            lines = power_of_two_below(lines);
        pass->tile_lines = (int)lines;
        largest = larger(largest, lines * points);
    }
    return largest;
}
