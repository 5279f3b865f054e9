/* Keeps a CPU's memory busy while it computes: what to prefetch, and what to stream past the cache. */
#include "planner/cpu/cpu.h"

/* A core's own cache holds this many small blocks. */
enum { SMALL_BLOCKS_IN_CORE_CACHE = 8 };

/* A streaming store must fill whole cache lines. */
static bool is_aligned(const planner *p, const plan_step *step, const fft_pass *pass)
{
    const int64_t line = larger(p->traits->sector_bytes / element_bytes(p, &pass->out), 1);
    const bool stores_rows = step->cpu.layouts[step->pass_count - 1].out.motion != BY_POSITIONS;
    const int64_t between_vectors =
        stores_rows ? lane_distance(pass, OUT) : pass->out.axes[0].stride * pass->out.axes[0].step;
    return step->cpu.lanes >= line && between_vectors % line == 0;
}

/* Streaming pays where the output is too large to be cached anyway, and the step has not just had it in the cache. */
static bool should_stream(const planner *p, const plan_step *step)
{
    draft *first = &p->drafts[step->first_pass], *last = first + step->pass_count - 1;
    const int64_t bytes = dense_bytes(&p->problem->arrays[IN]) + dense_bytes(&p->problem->arrays[OUT]);
    bool is_cached =
        (p->problem->in_place && first->pass.in.buffer == BUFFER_INPUT) || last->pass.out.buffer == BUFFER_SCRATCH;
    for (const draft *each = first; each <= last; each++)
        is_cached = is_cached || each->pass.in.buffer == BUFFER_OUTPUT;
    return p->traits->stream && !is_cached && bytes > p->traits->cache_bytes && is_aligned(p, step, &last->pass);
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

static int stages_run(const fft_pass *pass) { return pass->stage_count * (convolves(pass->transform) ? 2 : 1); }

/* The prefetches for a bundle are spread evenly over this many stages. */
static void pace(const planner *p, int64_t lanes, const fft_pass *pass, int stages, bundle_layout *layout)
{
    for (int i = 0; i < pass->stage_count; i++)
        layout->prefetches[i] =
            (int)divide_up(pass->stages[i].radix * lanes * point_bytes(p), p->traits->sector_bytes * stages);
}

/* The next bundle is a run of memory for each lane if it is rows, and for each position if it is columns. */
static int64_t runs_ahead(int64_t lanes, const fft_pass *pass, const bundle_side *in)
{
    if (pass->in.callback) return 0;
    if (in->motion != BY_POSITIONS) return lanes;
    if (lane_distance(pass, IN) != 1) return 0;
    return smaller(divide_up(in->row_count, pass->in.axes[0].step), 2 * pass->lengths[0]);
}

void plan_cpu_traffic(const planner *p, plan_step *step)
{
    draft *first = first_draft(p, step);
    cpu_step *own = &step->cpu;
    first[step->pass_count - 1].pass.out.stream = should_stream(p, step);
    const int64_t bytes = dense_bytes(&p->problem->arrays[IN]) + dense_bytes(&p->problem->arrays[OUT]);
    if (!p->traits->prefetch || !p->traits->builtins || bytes <= p->traits->core_cache_bytes * p->traits->compute_units)
        return;

    const int64_t small_bytes = p->traits->core_cache_bytes / SMALL_BLOCKS_IN_CORE_CACHE;
    const bool is_small = unit_bytes(p, step) * step->block_units <= small_bytes;
    if (step->pass_count > 1 && is_small) own->block_bytes[IN] = block_span(p, step, &first->pass, IN);
    if (own->block_bytes[IN] && writes_cold_memory(p, first))
        own->block_bytes[OUT] = block_span(p, step, &first->pass, OUT);

    int all_stages = 0;
    for (int i = 0; i < step->pass_count; i++) all_stages += stages_run(&first[i].pass);
    for (int i = 0; i < step->pass_count; i++) {
        const fft_pass *pass = &first[i].pass;
        pace(p, own->lanes, pass, own->block_bytes[IN] ? all_stages : stages_run(pass), &own->layouts[i]);
        if (!own->block_bytes[IN] && (i == 0 || unit_bytes(p, step) > 2 * small_bytes))
            own->layouts[i].runs_ahead = runs_ahead(own->lanes, pass, &own->layouts[i].in);
    }
}
