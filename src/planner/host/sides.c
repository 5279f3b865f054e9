/* How the host moves one side of a pass. */
#include "planner/host/host_planner.h"

static bool has_samples(const fft_pass *pass, int which)
{
    return which == IN ? loads_samples(pass) : stores_samples(pass);
}

/* Finds the span of a plane that the runs touch, and returns how many numbers they touch in all. */
static int64_t measure_row(const pass_side *side, int parts, host_side *layout)
{
    int64_t lowest = INT64_MAX, highest = INT64_MIN, numbers = 0;
    for (const run *each = layout->runs.each; each < layout->runs.each + layout->runs.count; each++) {
        for (int part = 0; part < parts; part++) {
            const strand at = each->parts[part];
            if (!holds_part(side, each, part)) continue;
            const int64_t last = at.first + (each->count - 1) * at.step;
            lowest = smaller(lowest, smaller(at.first, last)), highest = larger(highest, larger(at.first, last));
            numbers += each->count;
        }
    }
    layout->row_first = numbers ? lowest : 0;
    layout->row_reals = numbers ? highest + 1 - lowest : 0;
    return side->element == ELEMENT_SPLIT ? numbers / 2 : numbers;
}

void describe_host_side(planner *p, const fft_pass *pass, int which, host_side *layout)
{
    const pass_side *side = side_of(pass, which);
    const bool samples = has_samples(pass, which);
    layout->signs[0] = side->conjugate ? -1 : 1;
    layout->signs[1] = side->directed ? -layout->signs[0] : layout->signs[0];
    layout->points = side_positions(pass, which == OUT);
    layout->finds_runs = lines_slide(pass, which) && (side->axes[0].count || side->axes[0].wrap);
    if (!find_runs(side, 0, layout->points * (samples ? 2 : 1), &layout->runs))
        give_up(p, "a line lies in too many pieces");

    /* A row with a gap must not be written whole, and one that wraps far round its array is not worth reading whole. */
    if (measure_row(side, samples ? 1 : 2, layout) < layout->row_reals || side->axes[0].stride != 1)
        layout->row_reals = 0;
    layout->is_plain = !has_rule(side) && !has_map(side) && (side->element == ELEMENT_COMPLEX || samples);
}

static bool needs_only_signs(const pass_side *side, const host_side *layout)
{
    return layout->is_plain && side->element == ELEMENT_COMPLEX && side->storage == STORAGE_REAL &&
           side->factors == NO_TABLE;
}

host_motion motion_in_bundles(const fft_pass *pass, int which, const host_side *layout)
{
    const pass_side *side = side_of(pass, which);
    if (side->storage != STORAGE_REAL || layout->finds_runs) return MOVES_BY_NUMBERS;
    if (lane_distance(pass, which) != 1) return layout->row_reals ? MOVES_BY_ROWS : MOVES_BY_NUMBERS;
    const bool meets_stage = pass->transform == COMPLEX_DFT || pass->transform == CONVOLVE;
    return meets_stage && side->axes[0].stride && needs_only_signs(side, layout) ? MOVES_DIRECTLY : MOVES_BY_COLUMNS;
}

host_motion motion_in_lines(const fft_pass *pass, int which, const host_side *layout)
{
    const pass_side *side = side_of(pass, which);
    return needs_only_signs(side, layout) && side->axes[0].stride == 1 ? MOVES_DIRECTLY : MOVES_BY_NUMBERS;
}
