/* A short transform on the host takes less time than the general checks of its call. */
#include "arrays/arrays.h"

quick_call quick_call_for(const device_plan *on_host)
{
    const fft_problem *problem = &on_host->problem;
    const bool has_planes = planes_in(on_host, IN) > 1 || planes_in(on_host, OUT) > 1;
    if (has_planes || is_convolution(problem) || scratch_bytes_of(on_host) + HOST_ALIGNMENT > HOST_STACK_BYTES)
        return (quick_call){0};

    quick_call quick = {on_host->recipe, .in_place = problem->in_place,
                        .scales = {problem->forward_scale, problem->inverse_scale}};
    if (problem->kind != CLFFT_CT_C2C) quick.refused = is_inverse(problem->kind) ? CLFFT_CT_FORWARD : CLFFT_CT_INVERSE;
    for (int side = IN; side <= OUT; side++) {
        const clfft_ct_array_info *array = &problem->arrays[side].info;
        quick.offsets[side] = (size_t)array->offset * array->element_bytes, quick.ends[side] = array->bytes;
    }
    return quick;
}

bool try_quick_call(const quick_call *quick, clfft_ct_direction direction, const void *in, void *out)
{
    if (!quick->recipe) return false;
    const bool is_inverse = direction == CLFFT_CT_INVERSE;
    const bool are_apart =
        (uintptr_t)in + quick->ends[IN] <= (uintptr_t)out || (uintptr_t)out + quick->ends[OUT] <= (uintptr_t)in;
    if (!(is_inverse || direction == CLFFT_CT_FORWARD) || direction == quick->refused || !in || !out) return false;
    if (!are_apart && !(quick->in_place && in == out)) return false;

    char scratch[HOST_STACK_BYTES];
    const host_call call = {{(char *)in + quick->offsets[IN], NULL, (char *)out + quick->offsets[OUT]},
                            aligned_for_host(scratch),
                            quick->recipe->host_tables,
                            NULL,
                            quick->scales[is_inverse],
                            is_inverse};
    run_host_steps(&quick->recipe->plan, &call);
    return true;
}
