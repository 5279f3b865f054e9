/* Chooses the sweeps that take a plan's host arrays through the device. */
#include "api/arrays/sweep.h"

#include <stdlib.h>

static char *describe_route(const host_route *route)
{
    text lines = {0};
    for (int i = 0; i < route->count; i++) {
        const sweep *s = &route->sweeps[i];
        text_add(&lines, "Sweep %d of %d streams the host arrays in %" PRId64 " pieces, each of them this:\n%s", i + 1,
                 route->count, s->pieces, clfft_ct_plan_description(s->piece));
    }
    return text_finish(&lines);
}

static clfft_ct_status add_one_sweep(clfft_ct_plan *plan, const clfft_ct_problem *given)
{
    TRY(sweep_create(plan->context, given, context_traits(plan->context).memory_bytes, plan->route->sweeps));
    plan->route->count = 1;
    return CLFFT_CT_OK;
}

clfft_ct_status route_in_pieces(clfft_ct_plan *plan, const clfft_ct_problem *given)
{
    plan->route = calloc(1, sizeof *plan->route);
    if (!plan->route) return NO_HOST_MEMORY();
    clfft_ct_status status = add_one_sweep(plan, given);
    if (status == CLFFT_CT_OUT_OF_MEMORY && can_go_by_slabs(given, &plan->problem))
        status = add_slab_sweeps(plan->context, given, &plan->problem, plan->route);
    TRY(status);

    recipe_retain(plan->recipe = plan->route->sweeps[0].piece->recipe);
    plan->streaming = describe_route(plan->route);
    return plan->streaming ? CLFFT_CT_OK : NO_HOST_MEMORY();
}

/* The caller's windows are gone by now, and a filter has been given to the whole plan. */
static bool can_be_cut_late(const clfft_ct_plan *plan)
{
    for (int d = 0; d < plan->problem.rank; d++)
        if (plan->problem.dims[d].window) return false;
    return plan->given.rank && !is_convolution(&plan->problem) && can_be_cut(&plan->problem);
}

/* Most plans that can be enqueued never see a host array, so their pieces wait for the first. If the
 * pieces cannot be planned, the whole still serves. */
clfft_ct_status route_on_first_use(clfft_ct_plan *plan)
{
    if (plan->route) return CLFFT_CT_OK;
    plan->route = calloc(1, sizeof *plan->route);
    if (!plan->route) return NO_HOST_MEMORY();
    plan->route->whole = (sweep){.problem = plan->problem, .piece = plan, .pieces = 1, .slots = 1};

    clfft_ct_problem unmeasured = plan->given;
    unmeasured.measure_seconds = 0;
    if (can_be_cut_late(plan) && gains_from_pieces(&plan->problem, &plan->recipe->plan.traits))
        add_one_sweep(plan, &unmeasured);
    return CLFFT_CT_OK;
}

/* The lock keeps the filter from changing between the pieces of one execution. */
clfft_ct_status set_streamed_filter(clfft_ct_plan *plan, const void *filter)
{
    mutex_lock(&plan->transfer_lock);
    const clfft_ct_status status = clfft_ct_set_filter(plan->route->sweeps[0].piece, filter);
    if (status == CLFFT_CT_OK) plan->has_filter = true;
    mutex_unlock(&plan->transfer_lock);
    return status;
}

static void release_buffers(const sweep *s)
{
    for (int slot = 0; slot < MAX_SLOTS; slot++)
        for (int i = 0; i < 4; i++) release_buffer(s->buffers[slot][i / 2][i % 2]);
}

void route_destroy(host_route *route)
{
    if (!route) return;
    release_buffers(&route->whole);
    for (const sweep *s = route->sweeps; s < route->sweeps + route->count; s++) {
        release_buffers(s);
        clfft_ct_plan_destroy(s->piece);
    }
    free(route);
}
