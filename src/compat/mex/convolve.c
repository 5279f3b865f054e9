/* Linear convolution of two matrices. A column-major matrix is the row-major array {columns, rows}. */
#include "gateway.h"
#include "plans.h"

static clfft_ct_problem problem_of(const mxArray *arguments[])
{
    static const char *const modes[] = {"full", "same", "valid", NULL};
    const mxArray *x = arguments[0], *filter = arguments[1];
    const double *lengths = lengths_in(arguments[2], 2), weights = (double)mxGetNumberOfElements(filter);
    const bool is_complex = weights == 2 * lengths[0] * lengths[1];
    if (mxGetClassID(filter) != mxGetClassID(x) || mxIsSparse(filter) || mxIsEmpty(filter) ||
        (!is_complex && (weights != lengths[0] * lengths[1] || mxIsComplex(x))))
        RAISE("badType", "The filter does not match the matrix, or its own size.");

    const clfft_ct_format format = is_complex ? CLFFT_CT_SPLIT : CLFFT_CT_NATIVE;
    return (clfft_ct_problem){
        .kind = is_complex ? CLFFT_CT_CONV : CLFFT_CT_REAL_CONV,
        .precision = precision_on(plans_context(), x),
        .rank = 2,
        .shape = {(int64_t)mxGetN(x), (int64_t)mxGetM(x)},
        .input.format = format,
        .output.format = format,
        .filter = {.rank = 2,
                   .shape = {(int64_t)lengths[1], (int64_t)lengths[0]},
                   .mode = (clfft_ct_conv_mode)(CLFFT_CT_FULL + word_index(arguments[3], modes))}};
}

mxArray *convolve(const mxArray *arguments[])
{
    const mxArray *x = arguments[0];
    const clfft_ct_problem problem = problem_of(arguments);
    clfft_ct_array_info output;
    check(clfft_ct_problem_arrays(&problem, NULL, &output));
    require_room((double)output.shape[1] * (double)output.shape[2], x);
    clfft_ct_plan *plan = plan_for(problem);

    mxArray *y = new_result(x, 2, (mwSize[]){(mwSize)output.shape[2], (mwSize)output.shape[1]}, output.is_complex);
    const clfft_ct_arrays arrays = {.in = mxGetData(x),
                                    .in_imag = output.is_complex ? imaginary_or_zeros(x) : NULL,
                                    .out = mxGetData(y),
                                    .out_imag = output.is_complex ? mxGetImagData(y) : NULL};
    check(clfft_ct_set_filter(plan, mxGetData(arguments[1])));
    check(clfft_ct_execute_arrays(plan, CLFFT_CT_FORWARD, &arrays));
    return y;
}
