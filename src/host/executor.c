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

/* Scratch is the call's own, so that threads share a plan without a lock. */
clfft_ct_status recipe_run_on_host(const recipe *made, const fft_problem *problem, const operands *on)
{
    const schedule *plan = &made->plan;
    char *scratch = malloc((size_t)(plan->scratch_reals * real_bytes(problem)));
    if (!scratch) return NO_HOST_MEMORY();

    host_launch call = {.scratch = scratch,
                        .tables = made->host_tables,
                        .filter = on->filter.host,
                        .roots = made->host_roots,
                        .scale = scale_for(problem, on->direction),
                        .direction = -on->direction};
    for (int i = 0; i < 4; i++)
        call.planes[i] = on->planes[i / 2][i % 2].host ? on->planes[i / 2][i % 2].host : on->planes[i / 2][0].host;
    for (const step_launch *launch = plan->launches; launch < plan->launches + plan->launch_count; launch++) {
        const plan_step *step = &plan->steps[launch->step];
        call.name = step->kernel;
        call.line_tasks = step->unit_tasks;

        call.numbers = numbers_for(plan, problem, launch, on);
        (plan->is_double ? run_f64_launch : run_f32_launch)(&call, &plan->passes[step->first_pass]);
    }
    free(scratch);
    return CLFFT_CT_OK;
}
