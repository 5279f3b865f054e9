/* Keeps a CPU's memory busy while it computes: what to prefetch, and what to stream past the cache. */
#include "planner/planner.h"

enum { CACHE_LINE = 64 };

/* A core's own cache, which OpenCL does not report, is taken to hold a few blocks of this size. */
#define SMALL_BLOCK_BYTES (128 * KIB)

/* A streaming store must fill whole cache lines. */
static bool is_aligned(const planner *p, const plan_step *step, fft_pass *pass)
{
    const int64_t line = CACHE_LINE / element_bytes(p, &pass->out);
    if (step->lanes * element_bytes(p, &pass->out) < CACHE_LINE) return false;
    return (pass->out.staged ? lane_distance(pass, OUT) : pass->out.axes[0].stride * pass->out.axes[0].step) % line ==
           0;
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

static int sweeps_in(const fft_pass *pass) { return pass->stage_count * (pass->transform >= CONVOLVE ? 2 : 1); }

/* The prefetches for a bundle are spread evenly over this many sweeps of butterflies. */
static void pace(const planner *p, const plan_step *step, fft_pass *pass, int sweeps)
{
    for (pass_stage *stage = pass->stages; stage < pass->stages + pass->stage_count; stage++)
        stage->prefetches = (int)divide_up(stage->radix * step->lanes * point_bytes(p), CACHE_LINE * sweeps);
}

static void prefetch_bundles(fft_pass *pass)
{
    pass_side *side = &pass->in;
    side->prefetch = side->storage == STORAGE_REAL && !side->callback && (side->staged || lane_distance(pass, IN) == 1);
    if (side->prefetch && !side->staged)
        side->row_count = smaller(divide_up(side->row_count, side->axes[0].step), 2 * pass->lengths[0]);
}

void plan_cpu_traffic(const planner *p, plan_step *step)
{
    draft *first = &p->drafts[step->first_pass], *end = first + step->pass_count;
    end[-1].pass.out.stream = should_stream(p, step);
    const int64_t bytes = dense_bytes(&p->problem->arrays[IN]) + dense_bytes(&p->problem->arrays[OUT]);
    if (!p->traits->prefetch || !p->traits->builtins || bytes <= MIB * p->traits->compute_units) return;

    const bool is_small = unit_bytes(p, step) * step->block_units <= SMALL_BLOCK_BYTES;
    if (step->pass_count > 1 && is_small) step->block_bytes[IN] = block_span(p, step, &first->pass, IN);
    if (step->block_bytes[IN] && writes_cold_memory(p, first))
        step->block_bytes[OUT] = block_span(p, step, &first->pass, OUT);

    int sweeps = 0;
    for (const draft *each = first; each < end; each++) sweeps += sweeps_in(&each->pass);
    for (draft *each = first; each < end; each++) {
        pace(p, step, &each->pass, step->block_bytes[IN] ? sweeps : sweeps_in(&each->pass));
        if (!step->block_bytes[IN] && (each == first || unit_bytes(p, step) > 2 * SMALL_BLOCK_BYTES))
            prefetch_bundles(&each->pass);
    }
}
