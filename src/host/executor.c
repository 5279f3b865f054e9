#include "host/executor.h"

#include "runtime/recipe.h"

#include <math.h>
#include <stdlib.h>

/* A half has a sign, 5 bits of exponent and 10 of fraction. */
float half_to_float(uint16_t bits)
{
    const int exponent = bits >> 10 & 31, fraction = bits & 1023;
    const float size = exponent == 31 ? (fraction ? NAN : INFINITY)
                       : exponent     ? ldexpf((float)(1024 + fraction), exponent - 25)
                                      : ldexpf((float)fraction, -24);
    return bits & 0x8000 ? -size : size;
}

/* Rounds to the nearest, ties to even. A fraction that rounds up to 2048 carries into the exponent. */
uint16_t float_to_half(float value)
{
    const int sign = signbit(value) ? 0x8000 : 0;
    if (!(fabsf(value) < 65520)) return (uint16_t)(sign | (isnan(value) ? 0x7e00 : 0x7c00));
    const int exponent = fabsf(value) < 0x1p-14F ? -14 : ilogbf(value);
    return (uint16_t)(sign | (((exponent + 14) << 10) + (int)rintf(ldexpf(fabsf(value), 10 - exponent))));
}

static pass_runner *runner_for(const schedule *plan)
{
#if MAY_HAVE_AVX2
    if (plan->traits.extensions && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return plan->is_double ? run_f64_pass_avx2 : run_f32_pass_avx2;
#endif
    return plan->is_double ? run_f64_pass : run_f32_pass;
}

static inline char *first_element(const fft_problem *problem, const operands *on, int side, int part)
{
    const clfft_ct_array_info *array = &problem->arrays[side].info;
    char *start = on->planes[side][part].host;
    return start ? start + array->offset * (int64_t)array->element_bytes : NULL;
}

/* Scratch is the call's own, so that threads share a plan without a lock. A short line cannot afford malloc. */
clfft_ct_status recipe_run_on_host(const recipe *made, const fft_problem *problem, const operands *on)
{
    enum { CACHE_LINE = 64 };
    const schedule *plan = &made->plan;
    const size_t bytes = (size_t)(plan->scratch_reals * real_bytes(problem)) + CACHE_LINE;
    double on_stack[1024];
    char *scratch = bytes <= sizeof on_stack ? (char *)on_stack : malloc(bytes);
    if (!scratch) return NO_HOST_MEMORY();

    for (const step_launch *launch = plan->launches; launch < plan->launches + plan->launch_count; launch++) {
        const plan_step *step = &plan->steps[launch->step];
        const host_launch call = {{first_element(problem, on, IN, 0), first_element(problem, on, IN, 1),
                                   first_element(problem, on, OUT, 0), first_element(problem, on, OUT, 1)},
                                  .scratch = scratch + -(uintptr_t)scratch % CACHE_LINE,
                                  .tables = made->host_tables,
                                  .filter = on->filter.host,
                                  .roots = made->host_roots,
                                  .scale = scale_for(problem, on->direction),
                                  .direction = -on->direction,
                                  .adds_overlaps = step->adds_overlaps,
                                  .first_item = launch->first_item,
                                  .lines = launch->units,
                                  .from = step->from,
                                  .to = step->to};
        runner_for(plan)(&plan->passes[step->first_pass], &call);
    }
    if (bytes > sizeof on_stack) free(scratch);
    return CLFFT_CT_OK;
}
