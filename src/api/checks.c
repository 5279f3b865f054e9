#include "api/checks.h"

clfft_ct_status check_precision(clfft_ct_context *context, const fft_problem *problem)
{
    if (!problem->is_double || context_traits(context).f64) return CLFFT_CT_OK;
    return FAIL(CLFFT_CT_UNSUPPORTED, "precision is f64, but %s has no cl_khr_fp64: use f32, or the \"host\" device.",
                context->info.name);
}

clfft_ct_status check_execution(const clfft_ct_plan *plan, clfft_ct_direction direction)
{
    REQUIRE(plan);
    const clfft_ct_kind kind = plan->problem.kind;
    const clfft_ct_direction own = is_inverse(kind) ? CLFFT_CT_INVERSE : CLFFT_CT_FORWARD;
    if (direction != CLFFT_CT_FORWARD && direction != CLFFT_CT_INVERSE)
        return INVALID("direction is %d, but must be CLFFT_CT_FORWARD or CLFFT_CT_INVERSE.", (int)direction);
    if (kind != CLFFT_CT_C2C && direction != own)
        return INVALID("direction must be CLFFT_CT_%s for this kind of plan.",
                       own == CLFFT_CT_FORWARD ? "FORWARD" : "INVERSE");
    return CLFFT_CT_OK;
}

clfft_ct_status check_readiness(const clfft_ct_plan *plan)
{
    if (!is_host(plan->context)) TRY(enter_opencl());
    return check_filter(plan->on_device);
}
