/* From a problem and a device's traits to a schedule. */
#include "planner/planner.h"

#include <stdlib.h>

void give_up(planner *p, const char *reason)
{
    if (p->status == CLFFT_CT_OK) p->status = FAIL(CLFFT_CT_UNSUPPORTED, "The problem cannot be planned: %s.", reason);
}

void add_draft(planner *p, const draft *pass)
{
    draft *grown = realloc(p->drafts, (size_t)(p->draft_count + 1) * sizeof *grown);
    if (!grown) {
        p->status = NO_HOST_MEMORY();
        return;
    }
    for (int side = IN; side <= OUT; side++) {
        if (pass->temporaries[side] == NO_TEMPORARY) continue;
        temporary *used = &p->temporaries[pass->temporaries[side]];
        if (used->first_pass < 0) used->first_pass = p->draft_count;
        used->last_pass = p->draft_count;
    }
    p->drafts = grown;
    grown[p->draft_count++] = *pass;
}

void add_step(planner *p, plan_step step)
{
    schedule *plan = p->plan;
    plan_step *grown = realloc(plan->steps, (size_t)(plan->step_count + 1) * sizeof *grown);
    if (!grown) {
        p->status = NO_HOST_MEMORY();
        return;
    }
    plan->steps = grown;
    grown[plan->step_count++] = step;
}

int add_temporary(planner *p, int64_t item_reals, int64_t fixed_reals)
{
    if (p->temporary_count == MAX_TEMPORARIES) give_up(p, "it needs too many parts of scratch");
    else p->temporaries[p->temporary_count++] = (temporary){item_reals, fixed_reals, -1, -1};
    return p->temporary_count - 1;
}

static void order_loops(planner *p)
{
    const fft_problem *problem = p->problem;
    p->order_count = order_dimensions(problem, p->order);
    for (int d = 0; d < problem->rank; d++) p->extents[d] = problem->dims[d].stored[IN].extent;
    const int batch = batch_dimension(problem);
    p->items = batch < 0 ? 1 : problem->dims[batch].length;
}

/* Whether the first pass reads some element of the input twice. */
static bool loads_repeat(const fft_pass *pass)
{
    const axis_map *axes = pass->in.axes;
    const bool takes_stored_bins = pass->transform == BINS_TO_REAL || pass->transform == BINS_TO_ODD;
    bool repeats = is_mirror_rule(pass->in.rule) || (is_spectrum_rule(pass->in.rule) && !takes_stored_bins);
    for (int axis = 0; axis < pass->axis_count; axis++)
        repeats = repeats || (axes[axis].wrap && axes[axis].end > axes[axis].wrap);
    return repeats || lines_slide(pass, IN);
}

static bool has_local_callback(const planner *p, int side)
{
    return p->problem->arrays[side].callback && p->problem->callbacks.local_bytes;
}

/* A callback must see each element once, and in place a frame would overwrite the next one's input. */
static bool needs_copy_of_input(const planner *p)
{
    const fft_pass *first = &p->drafts[0].pass;
    if (first->in.buffer != BUFFER_INPUT) return false;
    return (first->in.callback && loads_repeat(first)) || (p->problem->in_place && lines_slide(first, IN));
}

/* Frames all lie in one signal, so a copy holds that just once. */
static void extents_of_copy(const planner *p, int side, int64_t *extents)
{
    for (int d = 0; d < p->problem->rank; d++)
        extents[d] = p->problem->dims[d].stored[side].slide ? 1 : p->problem->dims[d].stored[side].extent;
}

/* A place in scratch for one of the caller's arrays. */
static array_view view_of_copy(planner *p, int side)
{
    int64_t extents[MAX_DIMS];
    extents_of_copy(p, side, extents);
    array_view copy =
        temporary_view(p, extents, p->problem->arrays[side].element == ELEMENT_REAL ? ELEMENT_REAL : ELEMENT_COMPLEX);
    for (int d = 0; d < p->problem->rank; d++)
        if (p->problem->dims[d].stored[side].slide) copy.strides[d] = 0;
    return copy;
}

static void add_copy(planner *p, int side, array_view from, array_view to)
{
    int64_t extents[MAX_DIMS];
    extents_of_copy(p, side, extents);
    draft copy = start_draft(p, NULL, 0, &from, &to);
    for (int i = 0; i < copy.pass.loop_count; i++) copy.pass.loops[i].length = extents[copy.loop_ids[i]];
    copy.stands_alone = true;
    plan_line(p, copy);
}

static void plan_passes(planner *p, bool copies_input)
{
    order_loops(p);
    if (p->problem->in_place && !can_overwrite_input(p->problem)) {
        EXPLAIN(p, "The input is first copied to scratch, because the output overwrites it in another layout.\n");
        copies_input = true;
        p->items = 1;
    } else if (copies_input) {
        EXPLAIN(p, "The input is first copied to scratch, because the transform reads some of it twice.\n");
    }
    if (p->problem->callbacks.local_bytes) EXPLAIN(p, "A callback with local memory has a pass of its own.\n");
    copies_input = copies_input || has_local_callback(p, IN);

    const array_view input = user_view(p->problem, IN), output = user_view(p->problem, OUT);
    const array_view from = copies_input ? view_of_copy(p, IN) : input;
    const array_view to = has_local_callback(p, OUT) ? view_of_copy(p, OUT) : output;
    if (copies_input) add_copy(p, IN, input, from);
    if (!p->problem->axis_count) add_copy(p, OUT, from, to);
    else if (p->problem->kind == CLFFT_CT_ISTFT) plan_inverse_frames(p, from, to);
    else plan_axes(p, from, to);
    if (has_local_callback(p, OUT)) add_copy(p, OUT, to, output);
}

enum { SMALLEST_USEFUL_GROUP = 16 };

static const kernel_family *family_for(const fft_problem *problem, const device_traits *traits)
{
    if (traits->is_host) return &host_family;
    if (problem->algorithm == CLFFT_CT_TEXTBOOK) return &textbook_family;
    if (problem->algorithm == CLFFT_CT_PORTABLE) return &portable_family;

    /* The tuned kernels need room for a butterfly of the largest radix. */
    const int64_t butterfly_bytes = 2 * (MAX_RADIX + 1) * 2 * real_bytes(problem);
    if (traits->gpu_kernels)
        return traits->group_size >= SMALLEST_USEFUL_GROUP && traits->local_bytes >= butterfly_bytes ? &gpu_family
                                                                                                     : &portable_family;
    return traits->local_bytes >= 4 * butterfly_bytes ? &cpu_family : &portable_family;
}

planner *start_planner(planner *p, const fft_problem *problem, const device_traits *traits, schedule *plan)
{
    *plan = (schedule){.traits = traits_in_effect(traits), .is_double = problem->is_double};
    *p = (planner){.problem = problem, .traits = &plan->traits, .plan = plan};
    p->family = family_for(problem, p->traits);
    return p;
}

clfft_ct_status schedule_create(const fft_problem *problem, const device_traits *traits, schedule *plan)
{
    planner p;
    start_planner(&p, problem, traits, plan);
    if (p.family == &textbook_family) {
        p.status = plan_textbook(&p);
    } else {
        plan_passes(&p, false);
        if (p.status == CLFFT_CT_OK && needs_copy_of_input(&p)) {
            free(p.drafts);
            schedule_free(plan);
            plan_passes(start_planner(&p, problem, traits, plan), true);
        }
        if (p.status == CLFFT_CT_OK) plan_steps(&p);
    }
    if (p.status == CLFFT_CT_OK) plan_launches(&p);
    if (p.status == CLFFT_CT_OK && (plan->tables.failed || plan->reasons.failed)) p.status = NO_HOST_MEMORY();
    free(p.drafts);
    if (p.status != CLFFT_CT_OK) schedule_free(plan);
    return p.status;
}

void schedule_free(schedule *plan)
{
    free(plan->passes);
    free(plan->steps);
    free(plan->launches);
    free(plan->tables.requests);
    free(plan->reasons.chars);
    *plan = (schedule){0};
}
