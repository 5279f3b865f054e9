#include "plan/device_plan.h"

#include <stdlib.h>

static clfft_ct_status plan_filter(device_plan *plan, const device_traits *traits)
{
    fft_problem step;
    if (plan->problem.filter.spectrum) {
        TRY(filter_weights_problem(&plan->problem, &step));
        TRY(plan_with_traits(plan->context, &step, traits, &plan->filter_weights));
    }
    TRY(filter_spectrum_problem(&plan->problem, &plan->recipe->plan, &step));
    TRY(plan_with_traits(plan->context, &step, traits, &plan->filter_spectrum));

    const size_t bytes = filter_bytes(&step);
    if (!is_host(plan->context)) return create_buffer(plan->context, bytes, &plan->filter.buffer);
    guard_against_forks(&plan->lock_guard, &plan->lock);
    plan->filter.host = calloc(bytes, 1);
    return plan->filter.host ? CLFFT_CT_OK : NO_HOST_MEMORY();
}

clfft_ct_status plan_with_traits(clfft_ct_context *context, const fft_problem *problem, const device_traits *traits,
                                 device_plan **plan)
{
    device_plan *made = calloc(1, sizeof *made);
    if (!made) return NO_HOST_MEMORY();
    made->context = context;
    made->problem = *problem;
    mutex_create(&made->lock);

    clfft_ct_status status = recipe_obtain(context, problem, traits, &made->recipe);
    if (status == CLFFT_CT_OK && is_convolution(problem)) status = plan_filter(made, traits);
    if (status == CLFFT_CT_OK) *plan = made;
    else device_plan_destroy(made);
    return status;
}

clfft_ct_status device_plan_create(clfft_ct_context *context, const fft_problem *problem, double measure_seconds,
                                   device_plan **plan)
{
    device_traits traits = context_traits(context);
    if (problem->algorithm == CLFFT_CT_TUNED && !wisdom_recall(context, problem, &traits)) {
        wisdom_recall(context, NULL, &traits);
        if (measure_seconds > 0) {
            TRY(measure_choices(context, problem, 1, measure_seconds, &traits, NULL));
            TRY(wisdom_remember(context, problem, &traits));
        }
    }
    return plan_with_traits(context, problem, &traits, plan);
}

/* OpenCL keeps a buffer or a kernel until the commands that use it are done. */
void device_plan_destroy(device_plan *plan)
{
    if (!plan) return;
    device_plan_destroy(plan->filter_weights);
    device_plan_destroy(plan->filter_spectrum);
    device_plan_destroy(plan->copy_to_output);
    for (int part = 0; part < 2; part++) release_buffer(plan->readable_output[part]);
    release_buffer(plan->scratch);
    release_buffer(plan->counters);
    release_buffer(plan->filter.buffer);
    free(plan->filter.host);
    if (plan->latest) clReleaseEvent(plan->latest);
    if (plan->latest_queue) clReleaseCommandQueue(plan->latest_queue);
    recipe_release(plan->recipe);
    stop_guarding(&plan->lock_guard);
    mutex_destroy(&plan->lock);
    free(plan);
}

clfft_ct_status run_on_host(device_plan *plan, operands *on)
{
    on->filter.host = plan->filter.host;
    if (on->filter.host) mutex_lock(&plan->lock);
    const clfft_ct_status status = recipe_run_on_host(plan->recipe, &plan->problem, on);
    if (on->filter.host) mutex_unlock(&plan->lock);
    return status;
}
