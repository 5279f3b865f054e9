/* A plan's getters and setters. */
#include "front_plan.h"

#include <string.h>

/* Copies one field of the settings out of a plan, or into it. */
#define GET(handle, field, to) get_field(handle, offsetof(plan_settings, field), to, sizeof *(to))
#define SET(handle, field, ...)                                                                                        \
    set_field(handle, &(plan_settings){.field = __VA_ARGS__}, offsetof(plan_settings, field),                          \
              sizeof(((plan_settings *)NULL)->field))

clfftStatus read_settings(clfftPlanHandle handle, plan_settings *settings)
{
    front_plan *plan = open_plan(handle);
    if (!plan) return CLFFT_INVALID_PLAN;
    *settings = plan->settings;
    return close_plan(plan, CLFFT_SUCCESS);
}

static clfftStatus get_field(clfftPlanHandle handle, size_t offset, void *to, size_t bytes)
{
    plan_settings settings;
    TRY(read_settings(handle, &settings));
    if (!to) return CLFFT_INVALID_HOST_PTR;
    memcpy(to, (char *)&settings + offset, bytes);
    return CLFFT_SUCCESS;
}

static clfftStatus set_field(clfftPlanHandle handle, const plan_settings *from, size_t offset, size_t bytes)
{
    front_plan *plan = open_plan(handle);
    if (!plan) return CLFFT_INVALID_PLAN;
    memcpy((char *)&plan->settings + offset, (const char *)from + offset, bytes);
    forget_cores(plan);
    plan->device = NULL;
    return close_plan(plan, CLFFT_SUCCESS);
}

static clfftStatus check_dim(clfftDim dim)
{
    return dim >= CLFFT_1D && dim <= CLFFT_3D ? CLFFT_SUCCESS : CLFFT_NOTIMPLEMENTED;
}

static clfftStatus make_list(clfftDim dim, const size_t *values, axis_list *list)
{
    if (!values) return CLFFT_INVALID_HOST_PTR;
    TRY(check_dim(dim));
    *list = (axis_list){.count = dim};
    memcpy(list->at, values, dim * sizeof *values);
    return CLFFT_SUCCESS;
}

static clfftStatus make_lengths(clfftDim dim, const size_t *values, axis_list *lengths)
{
    TRY(make_list(dim, values, lengths));
    for (cl_uint i = 0; i < lengths->count; i++)
        if (!lengths->at[i]) return CLFFT_INVALID_ARG_VALUE;
    return CLFFT_SUCCESS;
}

static clfftStatus read_list(const axis_list *list, clfftDim dim, size_t *values)
{
    if (!values) return CLFFT_INVALID_HOST_PTR;
    TRY(check_dim(dim));
    if (dim > list->count) return CLFFT_INVALID_ARG_INDEX;
    memcpy(values, list->at, dim * sizeof *values);
    return CLFFT_SUCCESS;
}

clfftStatus default_settings(clfftDim dim, const size_t *lengths, plan_settings *settings)
{
    axis_list given, strides = {.count = dim};
    TRY(make_lengths(dim, lengths, &given));
    size_t points = 1;
    for (cl_uint i = 0; i < given.count; i++) strides.at[i] = points, points *= given.at[i];
    *settings = (plan_settings){.lengths = given,
                                .strides = {strides, strides},
                                .batch = 1,
                                .distances = {points, points},
                                .scales = {1, 1 / (double)points},
                                .precision = CLFFT_SINGLE,
                                .layouts = {CLFFT_COMPLEX_INTERLEAVED, CLFFT_COMPLEX_INTERLEAVED},
                                .location = CLFFT_INPLACE,
                                .transposed = CLFFT_NOTRANSPOSE};
    return CLFFT_SUCCESS;
}

clfftStatus clfftGetPlanContext(clfftPlanHandle plan, cl_context *context)
{
    front_plan *found = open_plan(plan);
    if (!found) return CLFFT_INVALID_PLAN;
    if (context) *context = found->context;
    return close_plan(found, context ? CLFFT_SUCCESS : CLFFT_INVALID_HOST_PTR);
}

clfftStatus clfftGetPlanPrecision(clfftPlanHandle plan, clfftPrecision *precision)
{
    return GET(plan, precision, precision);
}

clfftStatus clfftSetPlanPrecision(clfftPlanHandle plan, clfftPrecision precision)
{
    if (precision >= ENDPRECISION) return CLFFT_INVALID_ARG_VALUE;
    if (precision != CLFFT_SINGLE && precision != CLFFT_DOUBLE) return CLFFT_NOTIMPLEMENTED;
    return SET(plan, precision, precision);
}

clfftStatus clfftGetPlanScale(clfftPlanHandle plan, clfftDirection direction, cl_float *scale)
{
    plan_settings settings;
    TRY(read_settings(plan, &settings));
    if (direction >= ENDDIRECTION) return CLFFT_INVALID_ARG_VALUE;
    if (!scale) return CLFFT_INVALID_HOST_PTR;
    *scale = (cl_float)settings.scales[direction == CLFFT_FORWARD ? FORWARD : BACKWARD];
    return CLFFT_SUCCESS;
}

clfftStatus clfftSetPlanScale(clfftPlanHandle plan, clfftDirection direction, cl_float scale)
{
    if (direction >= ENDDIRECTION) return CLFFT_INVALID_ARG_VALUE;
    return direction == CLFFT_FORWARD ? SET(plan, scales[FORWARD], scale) : SET(plan, scales[BACKWARD], scale);
}

clfftStatus clfftGetPlanBatchSize(clfftPlanHandle plan, size_t *batch) { return GET(plan, batch, batch); }
clfftStatus clfftSetPlanBatchSize(clfftPlanHandle plan, size_t batch) { return SET(plan, batch, batch); }

clfftStatus clfftGetPlanDim(clfftPlanHandle plan, clfftDim *dim, cl_uint *length_count)
{
    TRY(GET(plan, lengths.count, length_count));
    if (!dim) return CLFFT_INVALID_HOST_PTR;
    *dim = (clfftDim)*length_count;
    return CLFFT_SUCCESS;
}

/* A new axis has a length and strides of 0, until they are set. */
static axis_list resized(axis_list list, clfftDim dim)
{
    for (cl_uint i = dim; i < CLFFT_3D; i++) list.at[i] = 0;
    list.count = dim;
    return list;
}

clfftStatus clfftSetPlanDim(clfftPlanHandle plan, clfftDim dim)
{
    plan_settings old;
    TRY(read_settings(plan, &old));
    TRY(check_dim(dim));
    TRY(SET(plan, lengths, resized(old.lengths, dim)));
    return SET(plan, strides, {resized(old.strides[IN], dim), resized(old.strides[OUT], dim)});
}

clfftStatus clfftGetPlanLength(clfftPlanHandle plan, clfftDim dim, size_t *lengths)
{
    plan_settings settings;
    TRY(read_settings(plan, &settings));
    return read_list(&settings.lengths, dim, lengths);
}

clfftStatus clfftSetPlanLength(clfftPlanHandle plan, clfftDim dim, const size_t *lengths)
{
    axis_list list;
    TRY(make_lengths(dim, lengths, &list));
    return SET(plan, lengths, list);
}

static clfftStatus get_strides(clfftPlanHandle plan, int side, clfftDim dim, size_t *strides)
{
    plan_settings settings;
    TRY(read_settings(plan, &settings));
    return read_list(&settings.strides[side], dim, strides);
}

static clfftStatus set_strides(clfftPlanHandle plan, int side, clfftDim dim, const size_t *strides)
{
    axis_list list;
    TRY(make_list(dim, strides, &list));
    return side == IN ? SET(plan, strides[IN], list) : SET(plan, strides[OUT], list);
}

clfftStatus clfftGetPlanInStride(clfftPlanHandle plan, clfftDim dim, size_t *strides)
{
    return get_strides(plan, IN, dim, strides);
}

clfftStatus clfftSetPlanInStride(clfftPlanHandle plan, clfftDim dim, size_t *strides)
{
    return set_strides(plan, IN, dim, strides);
}

clfftStatus clfftGetPlanOutStride(clfftPlanHandle plan, clfftDim dim, size_t *strides)
{
    return get_strides(plan, OUT, dim, strides);
}

clfftStatus clfftSetPlanOutStride(clfftPlanHandle plan, clfftDim dim, size_t *strides)
{
    return set_strides(plan, OUT, dim, strides);
}

clfftStatus clfftGetPlanDistance(clfftPlanHandle plan, size_t *in, size_t *out)
{
    TRY(GET(plan, distances[IN], in));
    return GET(plan, distances[OUT], out);
}

clfftStatus clfftSetPlanDistance(clfftPlanHandle plan, size_t in, size_t out)
{
    return SET(plan, distances, {in, out});
}

clfftStatus clfftGetLayout(clfftPlanHandle plan, clfftLayout *in, clfftLayout *out)
{
    TRY(GET(plan, layouts[IN], in));
    return GET(plan, layouts[OUT], out);
}

static bool is_complex(clfftLayout layout)
{
    return layout == CLFFT_COMPLEX_INTERLEAVED || layout == CLFFT_COMPLEX_PLANAR;
}

static bool is_real_pair(clfftLayout signal, clfftLayout spectrum)
{
    return signal == CLFFT_REAL && (spectrum == CLFFT_HERMITIAN_INTERLEAVED || spectrum == CLFFT_HERMITIAN_PLANAR);
}

clfftStatus clfftSetLayout(clfftPlanHandle plan, clfftLayout in, clfftLayout out)
{
    if (in >= ENDLAYOUT || out >= ENDLAYOUT) return CLFFT_INVALID_ARG_VALUE;
    if (!(is_complex(in) && is_complex(out)) && !is_real_pair(in, out) && !is_real_pair(out, in))
        return CLFFT_NOTIMPLEMENTED;
    return SET(plan, layouts, {in, out});
}

clfftStatus clfftGetResultLocation(clfftPlanHandle plan, clfftResultLocation *location)
{
    return GET(plan, location, location);
}

clfftStatus clfftSetResultLocation(clfftPlanHandle plan, clfftResultLocation location)
{
    return location >= ENDPLACE ? CLFFT_INVALID_ARG_VALUE : SET(plan, location, location);
}

clfftStatus clfftGetPlanTransposeResult(clfftPlanHandle plan, clfftResultTransposed *transposed)
{
    return GET(plan, transposed, transposed);
}

clfftStatus clfftSetPlanTransposeResult(clfftPlanHandle plan, clfftResultTransposed transposed)
{
    return transposed >= ENDTRANSPOSED ? CLFFT_INVALID_ARG_VALUE : SET(plan, transposed, transposed);
}
