/* Execution on device buffers. */
#include "api/adaptive.h"
#include "api/checks.h"

#include <string.h>

/* Its scratch and its steps change with its kernels. */
static clfft_ct_status enqueue_adaptive(clfft_ct_plan *plan, clfft_ct_direction direction,
                                        const clfft_ct_buffers *buffers, uint32_t wait_count, const cl_event *wait,
                                        cl_event *done)
{
    clfft_ct_plan *chosen;
    if (buffers->scratch || buffers->first_step || buffers->step_count)
        return INVALID("An ADAPTIVE plan takes no scratch, first_step or step_count.");
    TRY(adaptive_plan_for_buffers(plan, &chosen));
    TRY(clfft_ct_enqueue_buffers(chosen, direction, buffers, wait_count, wait, done));
    adaptive_count_execution(plan, true);
    return CLFFT_CT_OK;
}

clfft_ct_status clfft_ct_enqueue_buffers(clfft_ct_plan *plan, clfft_ct_direction direction,
                                         const clfft_ct_buffers *buffers, uint32_t wait_count, const cl_event *wait,
                                         cl_event *done)
{
    TRY(check_execution(plan, direction));
    REQUIRE(buffers);
    if (plan->given.host_only) return INVALID("The plan is host_only: call clfft_ct_execute.");
    if (is_host(plan->context))
        return FAIL(CLFFT_CT_UNSUPPORTED, "The host device has no queue: call clfft_ct_execute.");
    if (plan->adaptive) return enqueue_adaptive(plan, direction, buffers, wait_count, wait, done);
    TRY(check_readiness(plan));
    bool is_output_write_only;
    TRY(check_buffers(plan->on_device, buffers, &is_output_write_only));
    TRY(check_wait_list(wait_count, wait));
    const int steps = clfft_ct_plan_step_count(plan), first = buffers->first_step;
    if (first < 0 || first >= steps || buffers->step_count < 0 || buffers->step_count > steps - first)
        return INVALID("first_step is %d and step_count %d, but the plan has %d steps.", first, buffers->step_count,
                       steps);

    operands on = {direction,
                   {{{buffers->in}, {planes_in(plan->on_device, IN) > 1 ? buffers->in_imag : NULL}},
                    {{buffers->out}, {planes_in(plan->on_device, OUT) > 1 ? buffers->out_imag : NULL}}},
                   .scratch.buffer = buffers->scratch,
                   .queue = buffers->queue ? buffers->queue : plan->context->queue,
                   .first_step = first,
                   .end_step = buffers->step_count ? first + buffers->step_count : steps};
    memcpy(on.user, buffers->user, (size_t)plan->problem.callbacks.buffer_count * sizeof(cl_mem));
    const wait_list after = {wait_count, wait};
    if (is_output_write_only && reads_output(plan->on_device))
        return enqueue_for_write_only_output(plan->on_device, &on, after, done);
    return plan_enqueue(plan->on_device, on, after, done);
}

clfft_ct_status clfft_ct_enqueue(clfft_ct_plan *plan, clfft_ct_direction direction, cl_mem in, cl_mem out,
                                 uint32_t wait_count, const cl_event *wait, cl_event *done)
{
    return clfft_ct_enqueue_buffers(plan, direction, &(clfft_ct_buffers){.in = in, .out = out}, wait_count, wait, done);
}
