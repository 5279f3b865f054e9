/* The linker's --wrap sends clfft-bench's plans here, where they gain an error of two units in the last place of f32.
 */
#include <clfft_ct.h>
#include <float.h>

clfft_ct_status __real_clfft_ct_plan_create(clfft_ct_context *context, const clfft_ct_problem *problem,
                                            clfft_ct_plan **plan);

clfft_ct_status __wrap_clfft_ct_plan_create(clfft_ct_context *context, const clfft_ct_problem *problem,
                                            clfft_ct_plan **plan)
{
    clfft_ct_problem skewed = *problem;
    skewed.scale = 1 + 2 * FLT_EPSILON;
    return __real_clfft_ct_plan_create(context, &skewed, plan);
}
