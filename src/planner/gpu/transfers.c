/* How a tile meets device memory: by the butterflies' hands or by rows, and which work-item takes what. */
#include "planner/gpu/gpu.h"

#include <math.h>

/* A patch that is narrower than a row breaks it into runs, and each run wastes about this much of a sector. */
static const double sectors_wasted_by_run = 0.5;

/* With no patch, a round's divisions add this much to its cost. A bin needs more addresses than a point. */
static const double price_of_divisions = 0.3, price_of_divisions_for_bins = 0.6;

/* The deal in which the butterflies meet one side. */
static deal outer_deal(const fft_pass *pass, const tile_layout *layout, int side)
{
    return side == IN ? first_deal(pass, layout, 0) : deal_after(pass, layout, last_exchange(pass, layout) - 1);
}

/* An odd real line's bins lie in runs of those that its first stage keeps. A prime's stage, and the way back, take
 * their samples from local memory. */
static bool odd_line_needs_rows(const planner *p, const fft_pass *pass, const tile_layout *layout, int which)
{
    if (which == IN && (pass->transform == BINS_TO_ODD || !has_real_butterfly(pass, layout))) return true;
    const int64_t kept = kept_bins(pass->real_radix), run = which == IN ? pass->lengths[0] / kept : kept;
    return !lies_across(pass, which) && run * element_bytes(p, side_of(pass, which)) < p->traits->run_bytes;
}

/* A stage moves its own points unless they need others first, or lie in runs that are too short. */
static bool needs_rows(const planner *p, const fft_pass *pass, const tile_layout *layout, int which)
{
    const pass_side *side = side_of(pass, which);
    const bool samples = which == IN ? loads_samples(pass) : stores_samples(pass);
    if (pass->real_radix) return odd_line_needs_rows(p, pass, layout, which);
    if (which == IN ? takes_spare(pass->transform) : gives_spare(pass->transform)) return true;
    if (lies_across(pass, which)) return false;
    if (samples && (which == OUT || side->rule == RULE_EVENS_THEN_ODDS)) return true;
    if (which == IN && layout->primes[0].radix) return false;

    /* The hands of a prime's line are in the order of memory already. */
    if (layout->primes[0].radix && outer_deal(pass, layout, which).size == 1) return false;
    return outer_deal(pass, layout, which).stride * element_bytes(p, side) * (samples ? 2 : 1) < p->traits->run_bytes;
}

/* Whether the same hands are loaded and stored, with no exchange between. */
bool keeps_its_hands(const fft_pass *pass, const tile_layout *layout)
{
    return layout->dft_stages == 1 && !layout->primes[0].radix && pass->transform != REAL_CONVOLVE;
}

/* The largest patch of so many columns. Across lines it takes all the lines that it can, since those make its runs. */
static patch patch_of(patch tile, int columns, bool across, int group)
{
    const int room = across ? group / (int)smaller(tile.lines, group) : group;
    const int rows = parts_in(tile.rows, parts_in(tile.rows, (int)larger(room / columns, 1)));
    const int most_lines = across || rows == tile.rows ? (int)larger(group / (columns * rows), 1) : 1;
    return (patch){columns, rows, parts_in(tile.lines, parts_in(tile.lines, most_lines))};
}

/* The patch that covers the tile in the fewest rounds, with runs of memory that are long enough, or none. An idle wave
 * counts as half a busy one. */
static patch choose_patch(const planner *p, const fft_pass *pass, const tile_layout *layout, int which, int width,
                          int group)
{
    const bool across = lies_across(pass, which);
    const patch tile = {width, rows_in_line(pass), layout->lines};
    const int widest = (int)smaller(width, across ? group / smaller(tile.lines, group) : group);
    const double sector = (double)p->traits->sector_bytes / (double)element_bytes(p, side_of(pass, which));
    const bool has_bins = which == IN ? takes_spare(pass->transform) : gives_spare(pass->transform);
    const int rounds_in_one_run = parts_in(tile.columns * tile.rows * tile.lines, group);
    patch best = {0};
    double least =
        across ? INFINITY : rounds_in_one_run * (1 + (has_bins ? price_of_divisions_for_bins : price_of_divisions));
    for (int columns = widest; columns >= (across ? 1 : smaller(widest, p->traits->wave)); columns--) {
        const patch size = patch_of(tile, columns, across, group);
        const deal d = {width * tile.rows, .patch = &size};
        const int64_t busy = round_up(size.columns * size.rows * size.lines, p->traits->wave);
        const bool splits_sectors =
            !across && columns < width && (fmod(columns, sector) > 0 || fmod(width, sector) > 0);
        const double waste = splits_sectors ? sectors_wasted_by_run * sector / columns : 0;
        const double cost = rounds_in(pass, layout, d, group) * (double)(busy + group) / (2 * group) * (1 + waste);
        if (cost < least) least = cost, best = size;
    }
    return best;
}

/* One light pass over much data only waits for memory. Whole cache lines are then worth more than cheap addresses. */
static bool only_waits_for_memory(const planner *p, const fft_pass *pass, const tile_layout *layout)
{
    const bool is_plain_dft =
        (pass->transform == COMPLEX_DFT || pass->transform == REAL_TO_BINS) && !has_rule(&pass->out);
    const bool is_light = is_plain_dft && !pass->chirp_points && !layout->primes[0].radix &&
                          (pass->axis_count == 1 || is_power_of_two(points_in_line(pass)));
    return is_light && p->draft_count == 1 && larger_side_bytes(p->problem) > p->traits->cache_bytes;
}

static void choose_directions(const fft_pass *pass, tile_layout *layout)
{
    const int last_stage = last_exchange(pass, layout) - 1;
    for (int i = 0; i < pass->stage_count; i++) {
        const bool meets_filter =
            i == layout->dft_stages || (i == layout->dft_stages - 1 && pass->transform != REAL_CONVOLVE);
        layout->across[i] = layout->in.across || layout->out.across || (meets_filter && filter_lies_across(pass));
    }
    for (int side = IN; side <= OUT; side++) {
        const tile_side *moved = tile_side_at(layout, side);
        for (int i = 0; i <= last_stage && !moved->by_rows; i++)
            if (i == (side == IN ? 0 : last_stage) || keeps_its_hands(pass, layout)) layout->across[i] = moved->across;
    }
}

void choose_transfers(planner *p, draft *made, int64_t group, tile_layout *layout)
{
    const fft_pass *pass = &made->pass;
    for (int side = IN; side <= OUT; side++)
        *tile_side_at(layout, side) = (tile_side){needs_rows(p, pass, layout, side), lies_across(pass, side)};
    if (keeps_its_hands(pass, layout) && layout->in.across != layout->out.across)
        tile_side_at(layout, layout->in.across ? OUT : IN)->by_rows = true;
    choose_directions(pass, layout);

    if (layout->primes[0].radix) layout->prime_patch = choose_patch(p, pass, layout, IN, line_points(pass), (int)group);
    for (int side = IN; side <= OUT; side++) {
        tile_side *moved = tile_side_at(layout, side);
        if (moved->across || !only_waits_for_memory(p, pass, layout))
            moved->patch = choose_patch(p, pass, layout, side, side_width(pass, side == OUT), (int)group);
        const deal d = moved->by_rows ? side_deal(pass, layout, side == OUT) : outer_deal(pass, layout, side);
        add_four_step_table(p, made, side, d.patch ? d.patch->columns : d.stride);
    }
}
