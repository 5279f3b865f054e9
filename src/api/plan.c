#include "api/adaptive.h"
#include "api/checks.h"
#include "arrays/sweep.h"

#include <stdlib.h>

static clfft_ct_status check_host_support(const fft_problem *problem)
{
    if (problem->callbacks.source)
        return FAIL(CLFFT_CT_UNSUPPORTED, "The host device has no OpenCL compiler for callbacks.");
    if (problem->algorithm == CLFFT_CT_TEXTBOOK)
        return FAIL(CLFFT_CT_UNSUPPORTED, "The textbook algorithm needs an OpenCL device.");
    return CLFFT_CT_OK;
}

static clfft_ct_status check_support(clfft_ct_context *context, const device_traits *traits, const fft_problem *problem)
{
    TRY(check_precision(context, problem));
    if (is_host(context)) return check_host_support(problem);
    if (problem->callbacks.local_bytes < 0 || problem->callbacks.local_bytes > traits->standard_local_bytes)
        return INVALID("callbacks.local_bytes is %" PRId64 ", but must be from 0 to the device's %" PRId64 ".",
                       problem->callbacks.local_bytes, traits->standard_local_bytes);
    return enter_opencl();
}

/* If pieces that would only be quicker cannot be planned, the whole still serves. */
static clfft_ct_status plan_whole_or_in_pieces(clfft_ct_plan *plan, const device_traits *traits)
{
    const bool may_stream = plan->given.host_only && !is_host(plan->context) && can_be_cut(&plan->problem);
    if (may_stream && gains_from_pieces(&plan->problem, traits) && plan_streaming(plan) == CLFFT_CT_OK)
        return CLFFT_CT_OK;
    const clfft_ct_status status =
        device_plan_create(plan->context, &plan->problem, plan->given.measure_seconds, &plan->on_device);
    return status == CLFFT_CT_OUT_OF_MEMORY && may_stream ? plan_streaming(plan) : status;
}

bool suits_host(clfft_ct_context *context, const fft_problem *problem)
{
    if (problem->callbacks.source || problem->algorithm == CLFFT_CT_TEXTBOOK) return false;
    return points_in_problem(problem) <= context_traits(context).host_points;
}

/* The host has only one set of kernels, and callbacks must be compiled whatever their work. */
static clfft_ct_algorithm algorithm_in_effect(const clfft_ct_context *context, const fft_problem *problem)
{
    if (problem->algorithm == CLFFT_CT_TEXTBOOK) return CLFFT_CT_TEXTBOOK;
    if (is_host(context)) return CLFFT_CT_PORTABLE;
    return problem->algorithm == CLFFT_CT_ADAPTIVE && problem->callbacks.source ? CLFFT_CT_TUNED : problem->algorithm;
}

static clfft_ct_status fill_plan(clfft_ct_plan *plan, const device_traits *traits, bool is_small)
{
    if (plan->problem.algorithm == CLFFT_CT_ADAPTIVE) return adaptive_create(plan);
    TRY(plan_whole_or_in_pieces(plan, traits));
    if (is_small) TRY(create_plan(plan->context->host, &plan->given, false, &plan->on_host));
    if (is_small) plan->quick = plan->on_host->quick;
    else if (is_host(plan->context)) plan->quick = quick_call_for(plan->on_device);
    return CLFFT_CT_OK;
}

clfft_ct_status create_plan(clfft_ct_context *context, const clfft_ct_problem *problem, bool may_use_host,
                            clfft_ct_plan **plan)
{
    fft_problem resolved;
    TRY(problem_resolve(problem, &resolved));
    resolved.algorithm = algorithm_in_effect(context, &resolved);
    const device_traits traits = context_traits(context);
    if (resolved.algorithm != CLFFT_CT_ADAPTIVE) TRY(check_support(context, &traits, &resolved));

    /* A small plan that is never enqueued needs nothing from the device, unless its filter may come from there. */
    const bool is_small = may_use_host && !is_host(context) && suits_host(context, &resolved);
    if (is_small && problem->host_only && !is_convolution(&resolved))
        return create_plan(context->host, problem, false, plan);

    clfft_ct_plan *made = malloc(sizeof *made);
    if (!made) return NO_HOST_MEMORY();
    *made = (clfft_ct_plan){.context = context, *problem, resolved};
    context->references++;
    mutex_create(&made->transfer_lock);
    const clfft_ct_status status = fill_plan(made, &traits, is_small);
    if (status == CLFFT_CT_OK) *plan = made;
    else clfft_ct_plan_destroy(made);
    return status;
}

clfft_ct_status clfft_ct_plan_create(clfft_ct_context *context, const clfft_ct_problem *problem, clfft_ct_plan **plan)
{
    REQUIRE(context);
    REQUIRE(plan);
    return create_plan(context, problem, true, plan);
}

void clfft_ct_plan_destroy(clfft_ct_plan *plan)
{
    if (!plan || (!is_host(plan->context) && in_forked_child())) return;
    if (!plan->streaming) device_plan_destroy(plan->on_device);
    adaptive_destroy(plan->adaptive);
    clfft_ct_plan_destroy(plan->on_host);
    sweep_list_destroy(plan->sweeps);
    free(plan->streaming);
    mutex_destroy(&plan->transfer_lock);
    clfft_ct_context_destroy(plan->context);
    free(plan);
}

/* The plan that the calls below speak of. */
static const clfft_ct_plan *described(const clfft_ct_plan *plan)
{
    return plan->adaptive ? adaptive_latest(plan->adaptive) : plan;
}

size_t clfft_ct_plan_scratch_bytes(const clfft_ct_plan *plan)
{
    return plan ? scratch_bytes_of(described(plan)->on_device) : 0;
}

const char *clfft_ct_plan_description(const clfft_ct_plan *plan)
{
    if (!plan) return "";
    plan = described(plan);
    return plan->streaming ? plan->streaming : plan->on_device->recipe->description;
}

int clfft_ct_plan_step_count(const clfft_ct_plan *plan)
{
    return plan ? described(plan)->on_device->recipe->plan.step_count : 0;
}

clfft_ct_status clfft_ct_plan_step(const clfft_ct_plan *plan, int step, clfft_ct_step_info *info)
{
    REQUIRE(plan);
    REQUIRE(info);
    const recipe *made = described(plan)->on_device->recipe;
    const schedule *steps = &made->plan;
    if (step < 0 || step >= steps->step_count)
        return INVALID("step is %d, but must be from 0 to %d.", step, steps->step_count - 1);
    *info = (clfft_ct_step_info){.kernel = made->steps[step].name,
                                 .summary = made->steps[step].summary,
                                 .source = made->steps[step].source,
                                 .work_items = (size_t)first_launch_of(steps, step)->work_items,
                                 .group_size = (size_t)steps->steps[step].group,
                                 .local_bytes = (size_t)steps->steps[step].local_bytes};
    return CLFFT_CT_OK;
}
