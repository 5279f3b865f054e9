/* What fits on a GPU's chip, and how many lines a work-group takes. */
#include "planner/gpu/gpu.h"

enum {
    SMALLEST_TILE = 512,    /* in points: fewer would not fill a work-group */
    MANY_LINES = 32,        /* rounding so many down to a power of two loses little */
    SECTORS_IN_COLUMNS = 2, /* the width of a split's tiles */
    SECTORS_IN_PLANES = 4   /* the width that a tile of several axes needs, if none of them is contiguous */
};

/* Halves make no room for an odd real line, whose samples must all be in local memory at once. */
static int64_t most_slots(const planner *p, const fft_pass *pass)
{
    return local_slots(p, p->traits->halves != NEVER_IN_HALVES && !pass->real_radix);
}

static int64_t most_points(const planner *p)
{
    return smaller(local_slots(p, p->traits->halves != NEVER_IN_HALVES), most_register_points(p));
}

/* Whether a line's neighbour is nearer in memory than its own next point. */
bool lies_across(const fft_pass *pass, int which)
{
    const pass_side *side = side_of(pass, which);
    bool across = true;
    for (int a = 0; a < pass->axis_count && side->axes[0].stride; a++)
        across = across && absolute(lane_distance(pass, which)) < absolute(side->axes[a].stride * side->axes[a].step);
    return across;
}

bool filter_lies_across(const fft_pass *pass)
{
    return has_two_dfts(pass) && pass->loop_count && pass->loops[0].step.filter == 1;
}

/* The lines that a tile needs for its reads and writes to be `run_bytes` long. */
static int64_t lines_for_runs(const planner *p, const fft_pass *pass, int64_t run_bytes)
{
    int64_t lines = filter_lies_across(pass) ? p->traits->sector_bytes / point_bytes(p) : 1;
    for (int side = IN; side <= OUT; side++)
        if (lies_across(pass, side)) lines = larger(lines, run_bytes / element_bytes(p, side_of(pass, side)));
    return lines;
}

static int64_t lines_for_sectors(const planner *p, const fft_pass *pass)
{
    return lines_for_runs(p, pass, p->traits->sector_bytes);
}

static int64_t columns_in_split(const planner *p)
{
    return SECTORS_IN_COLUMNS * p->traits->sector_bytes / point_bytes(p);
}

/* A convolution that does not fit takes three trips, so it is worth a tighter squeeze. A sixteenth more is for bins,
 * which need a little more room than their samples. */
static int64_t largest_wanted_tile_bytes(const planner *p, const fft_pass *pass)
{
    const int64_t bytes = has_two_dfts(pass) ? p->traits->line_bytes * 7 / 4 : p->traits->line_bytes;
    return bytes + bytes / 16;
}

/* A line may have a spare. */
bool gpu_line_fits(const planner *p, const draft *pass, int64_t points)
{
    int64_t lines = smaller(lines_for_sectors(p, &pass->pass), columns_in_split(p));
    if (pass->pass.axis_count > 1 && lines > 1) lines *= SECTORS_IN_PLANES;
    const int64_t tile = points * lines;
    return tile <= most_points(p) && tile + lines <= most_slots(p, &pass->pass) &&
           tile * point_bytes(p) <= largest_wanted_tile_bytes(p, &pass->pass);
}

int64_t gpu_longest_column(const planner *p)
{
    const int64_t tile = smaller(most_points(p) - 1, p->traits->line_bytes / point_bytes(p));
    return power_of_two_below(larger(tile / columns_in_split(p), 1));
}

int64_t points_with_spares(const fft_pass *pass)
{
    return points_in_line(pass) + (takes_spare(pass->transform) ? rows_in_line(pass) : 0);
}

/* Unpacking bins in halves takes three times the registers, so it is only for a line that would not fit otherwise. */
bool may_gain_by_halves(const planner *p, const fft_pass *pass)
{
    return p->traits->halves != NEVER_IN_HALVES && pass->transform != REAL_TO_BINS && !pass->real_radix;
}

static bool leaves_room_for_another(const planner *p, const fft_pass *pass, int64_t points)
{
    const int64_t bytes = (points + points / POINTS_FOR_IDLE_SLOT) * slot_bytes(p, may_gain_by_halves(p, pass));
    return bytes <= p->traits->local_bytes && groups_by_memory(p, bytes) >= ENOUGH_RESIDENT_GROUPS;
}

/* Enough lines for long runs in memory. Runs of more than a sector are not worth a much larger tile than is wanted, or
 * one that has a compute unit to itself. */
int64_t fewest_lines(const planner *p, const fft_pass *pass, int64_t wanted_points)
{
    const int64_t points = points_with_spares(pass), sector_lines = lines_for_sectors(p, pass);
    int64_t lines = lines_for_runs(p, pass, p->traits->column_bytes);
    while (lines > sector_lines &&
           (lines * points > 2 * wanted_points || !leaves_room_for_another(p, pass, lines * points)))
        lines /= 2;
    while (lines > 1 && lines * points > most_points(p)) lines /= 2;
    return lines;
}

/* A pass with much arithmetic or many barriers does better as more, smaller groups, so that some compute while
 * others wait. */
enum { WHOLE_TILE = 1, HALF_TILE = 2, QUARTER_TILE = 4, EIGHTH_TILE = 8 };

static int64_t tile_divisor(const plan_step *step, const draft *made)
{
    const fft_pass *pass = &made->pass;
    const int transform = pass->transform;
    const bool is_light = transform == COMPLEX_DFT || transform == REAL_TO_BINS;
    const bool is_heavy = transform == REAL_CONVOLVE || made->starts_with_rader;

    /* Chains and columns need their tiles' full width. */
    if (step->pass_count > 1) return WHOLE_TILE;
    if (lies_across(pass, IN) || lies_across(pass, OUT)) return is_heavy ? HALF_TILE : WHOLE_TILE;
    if (made->starts_with_rader) return EIGHTH_TILE;
    if (pass->real_radix) return QUARTER_TILE;
    if (is_power_of_two(points_in_line(pass))) return is_light && pass->axis_count == 1 ? WHOLE_TILE : HALF_TILE;
    return transform == COMPLEX_DFT && pass->in.element == pass->out.element ? QUARTER_TILE : HALF_TILE;
}

/* A small problem takes small tiles, to reach every compute unit. An eighth of the chip is left for padding. */
int64_t wanted_tile_points(const planner *p, int64_t all_points, int64_t divisor)
{
    const int64_t share = all_points / p->traits->compute_units,
                  usual = p->traits->tile_bytes / point_bytes(p) / divisor;
    return smaller(smaller(power_of_two_below(larger(share, SMALLEST_TILE)), usual), most_points(p) * 7 / 8);
}

/* A tile may pass its size by an eighth, rather than lose a line. */
static int lines_in_tile(const planner *p, const fft_pass *pass, int64_t tile_points)
{
    const int64_t points = points_in_line(pass), room = most_slots(p, pass) / points_with_spares(pass);
    const int64_t lines =
        smaller(clamped((tile_points + tile_points / 8) / points, 1, room), power_of_two_above(lines_in(pass)));
    const bool wants_power_of_two = lines_for_sectors(p, pass) > 1 || is_power_of_two(points) || lines >= MANY_LINES;
    return (int)(wants_power_of_two ? power_of_two_below(lines) : lines);
}

/* All the passes of a step share one work-group size, so their tiles are alike. Returns the points in the largest. */
int64_t choose_tiles(const planner *p, plan_step *step)
{
    const draft *first = first_draft(p, step);
    const int64_t wanted =
        wanted_tile_points(p, lines_in(&first->pass) * points_in_line(&first->pass), tile_divisor(step, first));
    int64_t tile = wanted, largest = 0;
    for (int i = 0; i < step->pass_count; i++)
        tile = larger(tile, fewest_lines(p, &first[i].pass, wanted) * points_in_line(&first[i].pass));
    for (int i = 0; i < step->pass_count; i++) {
        step->gpu.layouts[i].lines = lines_in_tile(p, &first[i].pass, tile);
        largest = larger(largest, step->gpu.layouts[i].lines * points_in_line(&first[i].pass));
    }
    return largest;
}
