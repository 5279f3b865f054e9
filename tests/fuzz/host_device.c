/* Any small problem that the validator accepts, run on the host device and compared with the definition.
 *
 * This looks for wrong and stray elements. The accuracy tests hold rounding to its bound, which says nothing of
 * the few values, or the exact zeros, that an arbitrary problem may give. */
#include "problems.h"
#include "trial.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ELEMENTS = 2048, MOST_BYTES = 1 << 16, FEWEST_VALUES = 8 };

static bool is_small(const reference_array *array)
{
    return reference_count(array) <= MOST_ELEMENTS && array->info.bytes <= MOST_BYTES;
}

/* Cropping hides how large the transform itself is. */
static bool is_cheap(const clfft_ct_problem *problem)
{
    reference_array input, output;
    clfft_ct_problem whole = *problem;
    whole.input = whole.output = (clfft_ct_layout){0};
    if (reference_describe(&whole, &input, &output) != CLFFT_CT_OK || !is_small(&input) || !is_small(&output))
        return false;
    if (problem->kind != CLFFT_CT_CONV && problem->kind != CLFFT_CT_REAL_CONV) return true;
    const reference_array filter = reference_describe_filter(problem);
    return reference_count(&filter) * reference_count(&input) <= 32 * MOST_ELEMENTS;
}

/* Sums of 16-bit integers, and powers, overflow a half. A trial in place has no planes but the input's. */
static bool suits_a_trial(const clfft_ct_problem *p)
{
    if (p->precision == CLFFT_CT_F16 && (p->input.format == CLFFT_CT_INT16 || p->output.format == CLFFT_CT_POWER))
        return false;
    return !p->callbacks.source &&
           !(p->in_place && p->output.format == CLFFT_CT_SPLIT && p->input.format != CLFFT_CT_SPLIT);
}

static size_t exact_bytes(const trial *t, int p)
{
    const size_t in = t->input.info.bytes, out = t->output.info.bytes;
    if (!t->planes[p].bytes) return 0;
    return p >= OUT || (t->problem.in_place && out > in) ? out : in;
}

/* With no guard bytes after an array, AddressSanitizer sees a read past its end too. */
static void execute_in_exact_arrays(trial *t)
{
    void *exact[PLANES] = {0};
    for (int p = 0; p < PLANES; p++)
        if (exact_bytes(t, p)) exact[p] = memcpy(allocate(exact_bytes(t, p)), t->planes[p].before, exact_bytes(t, p));
    const int out = t->problem.in_place ? IN : OUT;
    const clfft_ct_arrays arrays = {
        .in = exact[IN], .in_imag = exact[IN_IMAG], .out = exact[out], .out_imag = exact[out + 1]};
    assert_ok(clfft_ct_execute_arrays(t->plan, t->direction, &arrays));
    for (int p = 0; p < PLANES; p++) {
        if (exact[p]) memcpy(t->planes[p].now, exact[p], exact_bytes(t, p));
        free(exact[p]);
    }
}

/* A result that should be zero is measured against a hundredth of an input's size. */
static bool has_half_its_digits_right(const trial *t)
{
    const long double least = (t->problem.input.format == CLFFT_CT_INT16 ? 65536 : 1) * 1e-2L;
    const long double norm = t->pool.norm + (long double)t->pool.values * least * least;
    return t->pool.difference <= reference_bound(&t->problem) * norm ||
           trial_fault(t, "the squared error is %Lg, and the squared result %Lg", t->pool.difference, t->pool.norm);
}

static bool is_worth_running(const clfft_ct_problem *problem)
{
    reference_array input, output;
    return !is_refused(reference_describe(problem, &input, &output)) && is_small(&input) && is_small(&output) &&
           is_cheap(problem) && suits_a_trial(problem);
}

/* A context keeps its plans, and must not take that of a problem which is nearly the same. */
static clfft_ct_context *context_that_has_planned(const clfft_ct_problem *problem)
{
    clfft_ct_context *context;
    assert_ok(clfft_ct_context_create("host", &context));
    if (!is_worth_running(problem)) return context;
    trial t;
    require(trial_open_in(&t, context, HOST, problem));
    trial_close(&t);
    return context;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const clfft_ct_problem problem = take_problem(&(byte_stream){data, size}),
                           neighbour = take_problem(&(byte_stream){data, size < 3 ? size : size - 3});
    if (!is_worth_running(&problem)) return 0;

    trial t;
    clfft_ct_context *context = context_that_has_planned(&neighbour);
    require(trial_open_in(&t, context, HOST, &problem));
    if (problem.kind == CLFFT_CT_C2C && size % 2) t.direction = CLFFT_CT_INVERSE;
    for (uint64_t seed = 1; t.pool.values < FEWEST_VALUES; seed++) {
        require(trial_prepare(&t, seed));
        execute_in_exact_arrays(&t);
        require(trial_examine(&t));
    }
    require(has_half_its_digits_right(&t));
    trial_close(&t);
    clfft_ct_context_destroy(context);
    return 0;
}
