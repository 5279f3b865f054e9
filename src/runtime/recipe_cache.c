/* Equal plans share one recipe, which the context keeps for a while. */
#include "runtime/recipe.h"

#include <stdlib.h>
#include <string.h>

/* In place, arrays that start apart need a copy. The textbook algorithm refuses any offset. */
static bool offsets_change_the_plan(const fft_problem *problem)
{
    if (problem->algorithm == CLFFT_CT_TEXTBOOK)
        return problem->arrays[IN].info.offset || problem->arrays[OUT].info.offset;
    return problem->in_place && !arrays_start_together(problem);
}

static size_t window_bytes(const dimension *dim) { return dim->window ? (size_t)dim->length * sizeof(double) : 0; }

/* Everything that a recipe depends on. The values of offsets and scales are not among that. */
static text recipe_key(const fft_problem *problem, const device_traits *traits)
{
    text key = {0};
    char *shape = problem_key(problem);
    key.failed = !shape;
    text_add(&key, "%s %d %d %d ", shape ? shape : "", (int)problem->algorithm, problem->scaled,
             offsets_change_the_plan(problem));
    free(shape);
    text_append_bytes(&key, traits, sizeof *traits);
    for (const dimension *dim = problem->dims; dim < problem->dims + problem->rank; dim++)
        if (dim->window) text_append_bytes(&key, dim->window, window_bytes(dim));

    const clfft_ct_callbacks *callbacks = &problem->callbacks;
    if (callbacks->source)
        text_add(&key, " %s,%s,%d,%" PRId64 " %s", callbacks->load ? callbacks->load : "",
                 callbacks->store ? callbacks->store : "", callbacks->buffer_count, callbacks->local_bytes,
                 callbacks->source);
    return key;
}

static bool key_fits_cache(const fft_problem *problem)
{
    size_t bytes = 0;
    for (int d = 0; d < problem->rank; d++) bytes += window_bytes(&problem->dims[d]);
    return bytes <= CACHE_ENTRY_BYTES;
}

static size_t bytes_held_by(const recipe *made)
{
    const schedule *plan = &made->plan;
    size_t bytes = tables_bytes(&plan->tables, plan->is_double) + (size_t)plan->pass_count * sizeof *plan->passes +
                   (size_t)plan->launch_count * sizeof *plan->launches + strlen(made->description);
    if (plan->traits.is_host) bytes += (size_t)plan->scratch_reals * (plan->is_double ? sizeof(double) : sizeof(float));
    for (int i = 0; i < plan->step_count; i++)
        bytes += sizeof *plan->steps + sizeof *made->steps + strlen(made->steps[i].source);
    return bytes;
}

/* A fallback is not kept: what made the device refuse may have passed by the next plan. */
clfft_ct_status recipe_obtain(clfft_ct_context *context, const fft_problem *problem, const device_traits *traits,
                              recipe **made)
{
    TRY(check_memory(problem, traits, NULL));
    if (!key_fits_cache(problem)) return recipe_create_with_fallback(context, *problem, *traits, made);

    const text key = recipe_key(problem, traits);
    clfft_ct_status status = key.failed ? NO_HOST_MEMORY() : CLFFT_CT_OK;
    if (status == CLFFT_CT_OK && !(*made = (recipe *)cache_find(&context->recipes, &key))) {
        status = recipe_create_with_fallback(context, *problem, *traits, made);
        if (status == CLFFT_CT_OK && !(*made)->is_fallback)
            cache_add(&context->recipes, &key, &(*made)->shared, bytes_held_by(*made));
    }
    free(key.chars);
    return status;
}
