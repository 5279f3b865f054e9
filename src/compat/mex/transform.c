/* Every transform of the package, forward and inverse. */
#include "gateway.h"
#include "plans.h"
#include "symmetry.h"

typedef enum { FORWARD, INVERSE, SYMMETRIC } transform_mode;

/* The result's dimensions, in the interpreter's order. */
typedef struct {
    size_t count;
    mwSize *lengths;
    double elements;
    const mxLogical *transformed;
} dimensions;

static dimensions read_dimensions(const mxArray *x, const mxArray *lengths, const mxArray *transformed)
{
    dimensions result = {.count = mxGetNumberOfElements(transformed), .elements = 1};
    if (!mxIsLogical(transformed) || mxIsSparse(transformed) || result.count < (size_t)mxGetNumberOfDimensions(x))
        RAISE("badDimension", "Expected a logical for each dimension.");
    const double *given = lengths_in(lengths, result.count);
    result.transformed = mxGetLogicals(transformed);
    result.lengths = mxCalloc(result.count, sizeof(mwSize));
    for (size_t d = 0; d < result.count; d++) {
        result.lengths[d] = (mwSize)given[d];
        result.elements = given[d] == 0 ? 0 : result.elements * given[d];
    }
    return result;
}

static void add_axis(array_form *form, int64_t length, int64_t stored, bool transformed)
{
    const int last = form->rank - 1;
    if (!transformed && last >= 0 && !form->transformed[last]) {
        form->shape[last] *= length;
        form->stored[last] *= stored;
        return;
    }
    if (form->rank == CLFFT_CT_MAX_RANK)
        RAISE("badDimension", "At most %d dimensions longer than 1 can be transformed at once.", CLFFT_CT_MAX_RANK);
    if (transformed && form->halved < 0) form->halved = form->rank;
    form->shape[form->rank] = length;
    form->stored[form->rank] = stored;
    form->transformed[form->rank++] = transformed;
}

/* Column-major dimensions, read backwards, are row-major axes. Those of length 1 are left out, and
 * neighbours that are not transformed are merged. */
static array_form form_of(const mxArray *x, const dimensions *result)
{
    array_form form = {.halved = -1};
    for (size_t d = result->count; d-- > 0;) {
        const int64_t stored = d < (size_t)mxGetNumberOfDimensions(x) ? (int64_t)mxGetDimensions(x)[d] : 1;
        const int64_t length = (int64_t)result->lengths[d];
        if (length > 1 || stored > 1) add_axis(&form, length, stored, result->transformed[d]);
    }
    if (form.halved < 0) add_axis(&form, 1, 1, true);
    return form;
}

/* The library halves the axis that is named last. */
static clfft_ct_problem problem_of(const array_form *form, clfft_ct_kind kind)
{
    clfft_ct_problem problem = {.kind = kind, .rank = form->rank};
    problem.input.format = kind == CLFFT_CT_R2C ? CLFFT_CT_NATIVE : CLFFT_CT_SPLIT;
    problem.output.format = kind == CLFFT_CT_C2R ? CLFFT_CT_NATIVE : CLFFT_CT_SPLIT;
    for (int axis = form->rank - 1; axis >= 0; axis--) {
        problem.shape[axis] = problem.output.extent[axis] = form->shape[axis];
        problem.input.extent[axis] = form->stored[axis];
        if (form->transformed[axis]) problem.axes[problem.axis_count++] = axis;
    }
    return problem;
}

static clfft_ct_kind kind_for(const array_form *form, const mxArray *x, transform_mode mode)
{
    if (mode == SYMMETRIC || (mode == INVERSE && is_conjugate_symmetric(form, x))) return CLFFT_CT_C2R;
    return mxIsComplex(x) ? CLFFT_CT_C2C : CLFFT_CT_R2C;
}

mxArray *transform(const mxArray *arguments[])
{
    static const char *const modes[] = {"forward", "inverse", "symmetric", NULL};
    const mxArray *x = arguments[0];
    const clfft_ct_precision precision = precision_on(plans_context(), x);
    const dimensions result = read_dimensions(x, arguments[1], arguments[2]);
    const transform_mode mode = (transform_mode)word_index(arguments[3], modes);
    require_room(result.elements, x);
    if (result.elements == 0 || mxIsEmpty(x))
        return mxCreateNumericArray((mwSize)result.count, result.lengths, mxGetClassID(x), mxREAL);

    const array_form form = form_of(x, &result);
    clfft_ct_problem problem = problem_of(&form, kind_for(&form, x, mode));
    problem.precision = precision;

    /* The inverse transform of a real array is the conjugate of its forward transform, over N. */
    const bool from_real = problem.kind == CLFFT_CT_R2C, to_real = problem.kind == CLFFT_CT_C2R;
    if (mode != FORWARD) problem.normalization = from_real ? CLFFT_CT_SCALE_FORWARD : CLFFT_CT_SCALE_INVERSE;
    clfft_ct_plan *plan = plan_for(problem);

    mxArray *y = new_result(x, result.count, result.lengths, !to_real);
    const clfft_ct_arrays arrays = {.in = mxGetData(x),
                                    .in_imag = from_real ? NULL : imaginary_or_zeros(x),
                                    .out = mxGetData(y),
                                    .out_imag = to_real ? NULL : mxGetImagData(y)};
    check(clfft_ct_execute_arrays(plan, mode == FORWARD || from_real ? CLFFT_CT_FORWARD : CLFFT_CT_INVERSE, &arrays));
    if (from_real) complete_spectrum(&form, y, mode == INVERSE);
    return y;
}
