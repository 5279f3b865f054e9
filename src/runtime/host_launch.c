/* Runs a recipe on the calling thread. */
#include "runtime/recipe.h"

#include <stdlib.h>

static inline char *first_element(const fft_problem *problem, const operands *on, int side, int part)
{
    const clfft_ct_array_info *array = &problem->arrays[side].info;
    char *start = on->planes[side][part].host;
    return start ? start + array->offset * (int64_t)array->element_bytes : NULL;
}

static inline void run_steps(const recipe *made, const fft_problem *problem, const operands *on, char *scratch)
{
    const host_call call = {{first_element(problem, on, IN, 0), first_element(problem, on, IN, 1),
                             first_element(problem, on, OUT, 0), first_element(problem, on, OUT, 1)},
                            .scratch = aligned_for_host(scratch),
                            .tables = made->host_tables,
                            .filter = on->filter.host,
                            .scale = scale_for(problem, on->direction),
                            .is_inverse = on->direction == CLFFT_CT_INVERSE};
    run_host_steps(&made->plan, &call);
}

/* Scratch is the call's own, so that threads share a plan without a lock. A call takes the block that the last one
 * left, and so allocates only if it is the first or another is running. */
clfft_ct_status recipe_run_on_host(recipe *made, const fft_problem *problem, const operands *on)
{
    const size_t bytes = (size_t)(made->plan.scratch_reals * real_bytes(problem)) + HOST_ALIGNMENT;
    char on_stack[HOST_STACK_BYTES];
    char *scratch = bytes <= sizeof on_stack ? on_stack : atomic_exchange(&made->spare_scratch, NULL);
    if (!scratch && !(scratch = malloc(bytes))) return NO_HOST_MEMORY();
    run_steps(made, problem, on, scratch);
    if (scratch != on_stack) free(atomic_exchange(&made->spare_scratch, scratch));
    return CLFFT_CT_OK;
}
