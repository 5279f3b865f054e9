/* Execution on host arrays. */
#include "api/adaptive.h"
#include "api/checks.h"

#include <stdlib.h>
#include <string.h>

/* Whether the kernels may work on the arrays where they are. An in-place plan may also be given two. */
static bool usable_as_given(const clfft_ct_plan *plan, const operands *on)
{
    return (plan->problem.in_place && planes_coincide(on)) || planes_are_apart(&plan->problem, on);
}

static clfft_ct_status run_from_copy(clfft_ct_plan *plan, operands *on)
{
    char *copy;
    TRY(set_input_aside(&plan->problem, on, &copy));
    const clfft_ct_status status = run_on_host(plan->on_device, on);
    free(copy);
    return status;
}

static clfft_ct_status check_arrays(const clfft_ct_plan *plan, const operands *on)
{
    static const char *const names[2][2] = {{"in", "in_imag"}, {"out", "out_imag"}};
    for (int side = IN; side <= OUT; side++)
        for (int part = 0; part < plane_count(&plan->problem.arrays[side]); part++)
            if (!on->planes[side][part].host && !plan->problem.arrays[side].callback)
                return INVALID("`%s` is NULL.", names[side][part]);
    if (on->planes[OUT][0].host && on->planes[OUT][0].host == on->planes[OUT][1].host)
        return INVALID("`out` and `out_imag` overlap.");
    return CLFFT_CT_OK;
}

static clfft_ct_status execute_as_planned(clfft_ct_plan *plan, operands *on)
{
    TRY(check_readiness(plan));
    if (plan->problem.callbacks.buffer_count) TRY(check_user_buffers(plan->on_device, on->user));
    const bool usable = usable_as_given(plan, on);
    if (is_host(plan->context)) return usable ? run_on_host(plan->on_device, on) : run_from_copy(plan, on);
    return usable && !plan->streaming && can_lend(plan->on_device, on) ? execute_by_lending(plan->on_device, *on)
                                                                       : execute_by_copying(plan, *on);
}

static clfft_ct_status execute(clfft_ct_plan *plan, operands *on)
{
    TRY(check_arrays(plan, on));
    if (!plan->adaptive)
        return execute_as_planned(plan->on_host && !plan->host_lacks_filter ? plan->on_host : plan, on);
    TRY(execute_as_planned(adaptive_plan_for_arrays(plan), on));
    adaptive_count_execution(plan, false);
    return CLFFT_CT_OK;
}

static inline void start_operands(operands *on, clfft_ct_direction direction, const void *in, void *out)
{
    *on = no_operands;
    on->direction = direction, on->planes[IN][0].host = (char *)in, on->planes[OUT][0].host = out;
}

clfft_ct_status clfft_ct_execute_arrays(clfft_ct_plan *plan, clfft_ct_direction direction,
                                        const clfft_ct_arrays *arrays)
{
    REQUIRE(plan);
    REQUIRE(arrays);
    CHECK_RESERVED(arrays, "arrays");
    if (try_quick_call(&plan->quick, direction, arrays->in, arrays->out)) return CLFFT_CT_OK;
    TRY(check_execution(plan, direction));
    operands on;
    start_operands(&on, direction, arrays->in, arrays->out);
    if (plane_count(&plan->problem.arrays[IN]) > 1) on.planes[IN][1].host = (char *)arrays->in_imag;
    if (plane_count(&plan->problem.arrays[OUT]) > 1) on.planes[OUT][1].host = arrays->out_imag;
    memcpy(on.user, arrays->user, (size_t)plan->problem.callbacks.buffer_count * sizeof(cl_mem));
    return execute(plan, &on);
}

clfft_ct_status clfft_ct_execute(clfft_ct_plan *plan, clfft_ct_direction direction, const void *in, void *out)
{
    REQUIRE(plan);
    if (try_quick_call(&plan->quick, direction, in, out)) return CLFFT_CT_OK;
    TRY(check_execution(plan, direction));
    operands on;
    start_operands(&on, direction, in, out);
    return execute(plan, &on);
}
