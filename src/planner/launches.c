/* The planner's last part: lays out scratch, cuts the batch into chunks that fit it, and lists the launches. */
#include "planner/planner.h"

#include <stdlib.h>

static int step_of(const schedule *plan, int pass)
{
    int step = 0;
    while (plan->steps[step].first_pass + plan->steps[step].pass_count <= pass) step++;
    return step;
}

static bool live_together(const planner *p, const temporary *a, const temporary *b)
{
    return step_of(p->plan, a->first_pass) <= step_of(p->plan, b->last_pass) &&
           step_of(p->plan, b->first_pass) <= step_of(p->plan, a->last_pass);
}

static int64_t reals_in(const temporary *part, int64_t chunk) { return part->item_reals * chunk + part->fixed_reals; }

/* Puts each part past every earlier one that is in use at the same time. Returns the reals in all. */
static int64_t lay_out_scratch(const planner *p, int64_t chunk, int64_t *bases)
{
    int64_t total = 0;
    for (int i = 0; i < p->temporary_count; i++) {
        bases[i] = 0;
        for (int j = 0; j < i; j++)
            if (live_together(p, &p->temporaries[i], &p->temporaries[j]))
                bases[i] = larger(bases[i], round_up(bases[j] + reals_in(&p->temporaries[j], chunk), 32));
        total = larger(total, bases[i] + reals_in(&p->temporaries[i], chunk));
    }
    return total;
}

static bool has_padding(const planner *p)
{
    for (int i = 0; i < p->draft_count; i++)
        if (p->drafts[i].chirp_filter.n) return true;
    return false;
}

/* The bytes that the device allows, or one copy of the data if that is less. Bluestein's padding passes one copy
 * whatever we do, and to cut a small batch for its sake would only multiply the launches. */
int64_t scratch_allowance(const planner *p)
{
    const int64_t one_copy = larger_side_bytes(p->problem);
    const int64_t wanted = has_padding(p) ? larger(one_copy, 32 * MIB) : one_copy;
    return smaller(smaller(p->traits->scratch_bytes, p->traits->buffer_bytes), wanted);
}

/* Items in a chunk: as many as keep scratch within its allowance. */
static int64_t choose_chunk(const planner *p)
{
    int64_t bases[MAX_TEMPORARIES];
    const int64_t allowed = scratch_allowance(p) / real_bytes(p->problem);
    const int64_t whole = lay_out_scratch(p, p->items, bases);
    if (whole <= allowed || whole == lay_out_scratch(p, 1, bases)) return p->items;

    int64_t fits = 1;
    for (int64_t too_many = p->items; fits + 1 < too_many;) {
        const int64_t middle = (fits + too_many) / 2;
        *(lay_out_scratch(p, middle, bases) <= allowed ? &fits : &too_many) = middle;
    }
    return divide_up(p->items, divide_up(p->items, fits));
}

/* The furthest that a side's arithmetic goes, in reals. `positions` counts half positions. */
static double reach_of(fft_pass *pass, int which)
{
    const pass_side *side = side_at(pass, which);
    double positions = 2.0 * (double)(pass->lengths[0] + 1) * (double)side->axes[0].step +
                       (double)larger(absolute(side->axes[0].shift), 2 * side->axes[0].wrap),
           elements = 0;
    for (int i = 0; i < pass->loop_count; i++) {
        const cursor *step = step_at(&pass->loops[i], which);
        const double turns = (double)pass->loops[i].length + 16;
        positions += turns * (double)(step->position + 2 * step->slide);
        elements +=
            (double)(pass->loops[i].length - 1) * (double)(absolute(step->address) + pass->loops[i].step.filter);
    }
    elements += positions * (double)(absolute(side->axes[0].stride) + pass->filter_strides[0] + 1) / 2;
    for (int a = 1; a < pass->axis_count; a++)
        elements += (double)pass->lengths[a] * (double)(absolute(side->axes[a].stride) + pass->filter_strides[a]);
    return 2 * (elements + (double)lines_in(pass));
}

static void finish_pass(planner *p, draft *each, const int64_t *bases, bool chunked)
{
    fft_pass *pass = &each->pass;
    if (chunked) pass->item_step = pass->loops[pass->loop_count - 1].step;
    for (int side = IN; side <= OUT; side++) {
        p->plan->wide_index = p->plan->wide_index || reach_of(pass, side) > 2e9;
        if (each->temporaries[side] == NO_TEMPORARY) continue;
        side_at(pass, side)->base = bases[each->temporaries[side]];
        *(side == IN ? &pass->item_step.in : &pass->item_step.out) = (cursor){0};
    }
    merge_loops(pass);
}

/* A copy's launches, of a whole chunk and of the last, must be whole groups: kernels/portable/copy.cl. */
static int64_t elementwise_group(const planner *p, const plan_step *step, int64_t chunk)
{
    int64_t group = smaller(p->traits->group_size, 64);
    while (step->family->needs_whole_groups &&
           (chunk * step->item_units % group || p->items * step->item_units % group))
        group--;
    return group;
}

/* The portable kernels serve every problem, so they take every buffer that a pass can have. */
static taken_buffers buffers_for(const planner *p, const plan_step *step)
{
    if (!step->family->is_specialized) return (taken_buffers){true, true, true, true, .filter = true, .users = true};
    taken_buffers takes = {.counters = is_chain(step)};
    for (int i = 0; i < step->pass_count; i++) {
        const fft_pass *pass = &first_draft(p, step)[i].pass;
        takes.filter |= convolves(pass->transform) && pass->filter == NO_TABLE;
        for (int which = IN; which <= OUT; which++) {
            const pass_side *side = side_of(pass, which);
            takes.input |= side->buffer == BUFFER_INPUT;
            takes.output |= side->buffer == BUFFER_OUTPUT;
            takes.scratch |= side->buffer == BUFFER_SCRATCH;
            takes.planes |= side->element == ELEMENT_SPLIT;
            takes.users |= side->callback;
        }
    }
    return takes;
}

/* Counts the launches, and writes them too if there is room. The steps of a portable pass go round together. */
static int64_t list_launches(const planner *p, int64_t chunk)
{
    const schedule *plan = p->plan;
    int64_t count = 0;
    for (int64_t item = 0; item < p->items; item += chunk) {
        for (int first = 0, end; first < plan->step_count; first = end) {
            const plan_step *step = &plan->steps[first];
            for (end = first + 1;
                 step->round_units && end < plan->step_count && plan->steps[end].first_pass == step->first_pass;)
                end++;
            const int64_t units = smaller(chunk, p->items - item) * step->item_units,
                          round = step->round_units ? step->round_units : units;
            if (!plan->launches) count += divide_up(units, round) * (end - first);
            for (int64_t unit = 0; plan->launches && unit < units; unit += round)
                for (int i = first; i < end; i++) {
                    const int64_t now = smaller(round, units - unit);
                    plan->launches[count++] =
                        (step_launch){i, item, unit, now, plan->steps[i].family->work_items(&plan->steps[i], now)};
                }
        }
    }
    return count;
}

void plan_launches(planner *p)
{
    schedule *plan = p->plan;
    int64_t bases[MAX_TEMPORARIES];
    const int64_t chunk = choose_chunk(p);
    if (p->temporary_count) plan->scratch_reals = lay_out_scratch(p, chunk, bases);
    plan->items = p->items;
    for (int i = 0; i < p->temporary_count; i++) {
        plan->first_item_reals = larger(plan->first_item_reals, bases[i] + reals_in(&p->temporaries[i], 1));
        plan->next_item_reals = larger(plan->next_item_reals, p->temporaries[i].item_reals);
    }
    if (chunk < p->items) EXPLAIN(p, "The batch runs in chunks of %" PRId64 ", to bound scratch.\n", chunk);

    plan->wide_index = !p->family->is_specialized || plan->tables.size > 1000000000 || plan->scratch_reals > 2000000000;
    plan->passes = malloc((size_t)(p->draft_count + 1) * sizeof *plan->passes);
    if (!plan->passes) {
        p->status = NO_HOST_MEMORY();
        return;
    }
    for (; plan->pass_count < p->draft_count; plan->pass_count++) {
        finish_pass(p, &p->drafts[plan->pass_count], bases, chunk < p->items);
        plan->passes[plan->pass_count] = p->drafts[plan->pass_count].pass;
    }
    for (plan_step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        if (step->family->place_work_areas) step->family->place_work_areas(step, bases);
        step->takes = buffers_for(p, step);
        if (!step->group && step->pass_count) step->group = elementwise_group(p, step, chunk);
    }

    const int64_t launches = divide_up(p->items, chunk) > (1 << 24) ? INT32_MAX : list_launches(p, chunk);
    if (launches > 1 << 24) {
        p->status = FAIL(CLFFT_CT_OUT_OF_MEMORY, "The problem is too large for the device's memory.");
        return;
    }
    plan->launches = calloc((size_t)launches + 1, sizeof *plan->launches);
    if (plan->launches) plan->launch_count = (int)list_launches(p, chunk);
    else p->status = NO_HOST_MEMORY();
}
