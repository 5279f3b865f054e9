/* Giving a convolution its filter. */
#include "api/adaptive.h"
#include "api/checks.h"

static clfft_ct_status check_convolution(const clfft_ct_plan *plan)
{
    REQUIRE(plan);
    if (!is_convolution(&plan->problem)) return INVALID("The plan is not a convolution, so it takes no filter.");
    return is_host(plan->context) || plan->adaptive ? CLFFT_CT_OK : enter_opencl();
}

clfft_ct_status clfft_ct_enqueue_filter(clfft_ct_plan *plan, cl_mem filter, uint32_t wait_count, const cl_event *wait,
                                        cl_event *done)
{
    memory_span span;
    TRY(check_convolution(plan));
    if (is_host(plan->context))
        return FAIL(CLFFT_CT_UNSUPPORTED, "The host device has no queue: call clfft_ct_set_filter.");
    if (plan->streaming) return INVALID("The plan is host_only: call clfft_ct_set_filter.");
    if (plan->adaptive) return adaptive_enqueue_filter(plan, filter, wait_count, wait, done);
    TRY(check_buffer(plan->on_device, filter, "filter", given_filter(plan->on_device)->info.bytes, false, &span));
    if (span.flags & CL_MEM_WRITE_ONLY) return INVALID("The buffer `filter` is write-only, but the plan reads it.");
    TRY(check_wait_list(wait_count, wait));

    plan->host_lacks_filter = true;
    return enqueue_filter(plan->on_device, filter, (wait_list){wait_count, wait}, done);
}

clfft_ct_status clfft_ct_set_filter(clfft_ct_plan *plan, const void *filter)
{
    TRY(check_convolution(plan));
    REQUIRE(filter);
    if (plan->adaptive) return adaptive_set_filter(plan, filter);
    if (is_host(plan->context)) return set_filter(plan->on_device, filter);

    /* The filter must not change between the pieces of one execution, nor differ between the host and the device. */
    mutex_lock(&plan->transfer_lock);
    const clfft_ct_status status = set_filter(plan->on_device, filter);
    if (plan->on_host)
        plan->host_lacks_filter = status != CLFFT_CT_OK || set_filter(plan->on_host->on_device, filter) != CLFFT_CT_OK;
    mutex_unlock(&plan->transfer_lock);
    return status;
}
