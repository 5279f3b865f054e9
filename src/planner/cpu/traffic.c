/* Keeps a CPU's memory busy while it computes: what to prefetch, and what to stream past the cache. */
#include "planner/cpu/cpu.h"

/* A core's own cache holds this many small blocks. */
enum { SMALL_BLOCKS_IN_CORE_CACHE = 8 };

/* A streaming store must fill whole cache lines. */
static bool is_aligned(const planner *p, const plan_step *step, const fft_pass *pass)
{
    const int64_t line = larger(p->traits->sector_bytes / element_bytes(p, &pass->out), 1);
    const bool stores_rows = is_by_rows(step->cpu.layouts[step->pass_count - 1].out.motion);
    const int64_t between_vectors =
        stores_rows ? lane_distance(pass, OUT) : pass->out.axes[0].stride * pass->out.axes[0].step;
    return step->cpu.lanes >= line && between_vectors % line == 0;
}

static int64_t array_bytes(const planner *p)
{
    return dense_bytes(&p->problem->arrays[IN]) + dense_bytes(&p->problem->arrays[OUT]);
}
bool passes_cache(const planner *p) { return array_bytes(p) > p->traits->cache_bytes; }

/* Streaming pays where the output is too large to be cached anyway, and the step has not just had it in the cache. */
static bool should_stream(const planner *p, const plan_step *step)
{
    draft *first = &p->drafts[step->first_pass], *last = first + step->pass_count - 1;
    bool is_cached =
        (p->problem->in_place && first->pass.in.buffer == BUFFER_INPUT) || last->pass.out.buffer == BUFFER_SCRATCH;
    for (const draft *each = first; each <= last; each++)
        is_cached = is_cached || each->pass.in.buffer == BUFFER_OUTPUT;
    return p->traits->stream && !is_cached && passes_cache(p) && is_aligned(p, step, &last->pass);
}

/* Whether a step's first pass writes memory that is not in the cache already. */
static bool writes_cold_memory(const planner *p, const draft *first)
{
    const fft_pass *pass = &first->pass;
    if (pass->out.block_size) return false;
    if (pass->in.buffer == BUFFER_INPUT) return !p->problem->in_place || pass->out.buffer != BUFFER_OUTPUT;
    return pass->in.buffer != pass->out.buffer || first->temporaries[IN] != first->temporaries[OUT];
}

/* The bytes of a block on one side, if they lie together; otherwise 0. */
static int64_t block_span(const planner *p, const plan_step *step, fft_pass *pass, int which)
{
    int64_t lines = 1;
    int loop = 0;
    while (loop < pass->loop_count && (lines < pass->unit_lines || pass->loops[loop].length == 1))
        lines *= pass->loops[loop++].length;
    if (loop == pass->loop_count) return 0;
    const int64_t span = step_at(&pass->loops[loop], which)->address * element_bytes(p, side_at(pass, which));
    return span > 0 && 4 * span <= 5 * unit_bytes(p, step) ? span * step->block_units : 0;
}

/* A stage goes once through a bundle's points, and so does a side that moves by rows. */
static int sweeps_of(const fft_pass *pass, const bundle_layout *layout)
{
    return pass->stage_count * (convolves(pass->transform) ? 2 : 1) + (is_by_rows(layout->in.motion)) +
           (is_by_rows(layout->out.motion));
}

/* The prefetches for a bundle are spread evenly over this many sweeps. */
static void pace(const planner *p, int64_t lanes, const fft_pass *pass, int sweeps, bundle_layout *layout)
{
    const int64_t point_vector = lanes * point_bytes(p), share = p->traits->sector_bytes * sweeps;
    layout->square_prefetches = (int)divide_up(lanes / 2 * point_vector, share);
    for (int i = 0; i < pass->stage_count; i++)
        layout->prefetches[i] = (int)divide_up(pass->stages[i].radix * point_vector, share);
}

/* The next bundle is a run of memory for each lane if it is rows, and for each position if it is columns. */
static int64_t runs_ahead(int64_t lanes, const fft_pass *pass, int which, const bundle_side *layout)
{
    const pass_side *side = side_of(pass, which);
    if (side->stream || layout->motion == BY_BANDS) return 0;
    if (is_by_rows(layout->motion)) return lanes;
    if (lane_distance(pass, which) != 1) return 0;
    return smaller(divide_up(layout->row_count, side->axes[0].step), 2 * pass->lengths[0]);
}

/* kernels/cpu/band.cl. A cache's sets repeat after some pages, but only the first page is the same in physical memory.
 */
enum { WIDEST_BAND = 4, PAGE_BYTES = 4096 };

/* A core's cache must hold this bundle and the next, on both sides. */
enum { BUNDLES_IN_CORE_CACHE = 4 };

/* Points that lie a multiple of so many bytes apart take up the cache as if all those bytes were theirs. */
static bool crowds_cache(const planner *p, const fft_pass *pass, int which)
{
    const pass_side *side = side_of(pass, which);
    const int64_t apart = absolute(side->axes[0].stride * side->axes[0].step) * element_bytes(p, side);
    const int64_t room = smaller(apart & -apart, PAGE_BYTES);
    return 2 * room >= PAGE_BYTES && room * pass->lengths[0] >= p->traits->core_cache_bytes / BUNDLES_IN_CORE_CACHE;
}

void choose_band(const planner *p, const plan_step *step, const fft_pass *pass, bundle_layout *layout)
{
    fft_pass merged = *pass;
    merge_loops(&merged);
    const int64_t lanes = step->cpu.lanes, area_bytes = (pass->lengths[0] + 1) * lanes * point_bytes(p);
    const int64_t row_buffer_bytes = step->cpu.row_buffer_vectors * lanes * real_bytes(p->problem);
    const int64_t room = smaller(p->traits->local_bytes - row_buffer_bytes, p->traits->core_cache_bytes * 3 / 4);
    const int64_t run_length = merged.loop_count > 1 || p->items == 1 ? merged.loops[0].length : 1;
    int64_t band = WIDEST_BAND;
    while (band > 1 && (band * area_bytes > room || run_length % (band * lanes) ||
                        (step->pass_count > 1 && pass->unit_lines % (band * lanes))))
        band /= 2;

    layout->band = 1;
    for (int which = IN; which <= OUT && band > 1; which++) {
        bundle_side *side = bundle_side_at(layout, which);
        if (side->motion == BY_STAGES && crowds_cache(p, pass, which))
            side->motion = BY_BANDS, layout->band = (int)band;
    }
}

void plan_cpu_traffic(const planner *p, plan_step *step)
{
    draft *first = first_draft(p, step);
    cpu_step *own = &step->cpu;
    first[step->pass_count - 1].pass.out.stream = should_stream(p, step);
    if (!p->traits->prefetch || !p->traits->builtins ||
        array_bytes(p) <= p->traits->core_cache_bytes * p->traits->compute_units)
        return;

    const int64_t small_bytes = p->traits->core_cache_bytes / SMALL_BLOCKS_IN_CORE_CACHE;
    const bool is_small = unit_bytes(p, step) * step->block_units <= small_bytes;
    if (step->pass_count > 1 && is_small) own->block_bytes[IN] = block_span(p, step, &first->pass, IN);
    if (own->block_bytes[IN] && writes_cold_memory(p, first))
        own->block_bytes[OUT] = block_span(p, step, &first->pass, OUT);

    int all_sweeps = 0;
    for (int i = 0; i < step->pass_count; i++) all_sweeps += sweeps_of(&first[i].pass, &own->layouts[i]);
    for (int i = 0; i < step->pass_count; i++) {
        const fft_pass *pass = &first[i].pass;
        pace(p, own->lanes, pass, own->block_bytes[IN] ? all_sweeps : sweeps_of(pass, &own->layouts[i]),
             &own->layouts[i]);
        if (!own->block_bytes[IN] && (i == 0 || unit_bytes(p, step) > 2 * small_bytes))
            own->layouts[i].in.runs_ahead = runs_ahead(own->lanes, pass, IN, &own->layouts[i].in);
        if (!own->block_bytes[IN] && i == 0 && writes_cold_memory(p, first))
            own->layouts[i].out.runs_ahead = runs_ahead(own->lanes, pass, OUT, &own->layouts[i].out);
    }
}
