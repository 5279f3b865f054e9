/* What a trial's arrays hold before a run, and what they must hold after it. */
#include "trial.h"

#include "suite.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* All ones is a NaN in every precision. */
enum { NAN_BYTE = 0xff };

static reference_array used_part(const trial *t, const reference_array *array)
{
    clfft_ct_problem plain = t->problem;
    plain.input = plain.output = (clfft_ct_layout){0};
    plain.in_place = false;
    clfft_ct_array_info in, out;
    assert_ok(clfft_ct_problem_arrays(&plain, &in, &out));
    const int64_t *lengths = array == &t->input ? in.shape : out.shape;
    reference_array used = *array;
    for (int a = 0; a < used.info.rank; a++)
        if (lengths[a] < used.info.shape[a]) used.info.shape[a] = lengths[a];
    return used;
}

reference_array trial_used_input(const trial *t) { return used_part(t, &t->input); }
reference_array trial_used_output(const trial *t) { return used_part(t, &t->output); }

/* Copies an array's elements, and not its gaps, from each plane's `before` to its `now`. */
static void restore_elements(const reference_array *array, const plane *planes)
{
    size_t bytes = array->info.element_bytes;
    for (int64_t i = 0, count = reference_count(array); i < count; i++) {
        size_t at = (size_t)reference_place(array, i) * bytes;
        for (int p = 0; p < 2 && planes[p].bytes; p++) memcpy(planes[p].now + at, planes[p].before + at, bytes);
    }
}

/* Random bins would not be the spectrum of a real filter, so a random filter is transformed. */
static void fill_real_spectrum(const trial *t, uint64_t seed)
{
    clfft_ct_problem in_space = t->problem;
    in_space.filter.spectrum = false;
    reference_array filter = reference_describe_filter(&in_space);
    filter.data = allocate(filter.info.bytes);
    reference_fill(&filter, seed);

    clfft_ct_problem forward = {.kind = CLFFT_CT_R2C, .rank = filter.info.rank - 1, .batch = filter.info.shape[0]};
    memcpy(forward.shape, filter.info.shape + 1, sizeof forward.shape);
    reference_expected bins;
    reference_expect_all(&forward, CLFFT_CT_FORWARD, &filter, NULL, &bins);
    for (int64_t i = 0; i < bins.count; i++) reference_set(&t->filter, bins.places[i], bins.values[i]);
    reference_expected_free(&bins);
    free(filter.data);
}

void trial_fill(trial *t, uint64_t seed)
{
    reference_array noise = trial_used_input(t);
    noise.data = t->planes[IN].before;
    noise.imag = t->planes[IN_IMAG].before;
    reference_fill(&noise, seed);
    for (int p = 0; p < PLANES; p++)
        if (t->planes[p].bytes) memset(t->planes[p].now, NAN_BYTE, t->planes[p].bytes);
    restore_elements(&noise, t->planes + IN);

    if (t->problem.kind == CLFFT_CT_REAL_CONV && t->problem.filter.spectrum) fill_real_spectrum(t, ~seed);
    else if (t->filter.data) reference_fill(&t->filter, ~seed);
}

void trial_expect(trial *t)
{
    for (int p = 0; p < PLANES; p++)
        if (t->planes[p].bytes) memcpy(t->planes[p].before, t->planes[p].now, t->planes[p].bytes);
    reference_expected_free(&t->expected);
    reference_expect(&t->problem, t->direction, &t->input, t->filter.data ? &t->filter : NULL, 1, &t->expected);
}

static long double squared(reference_value z) { return __real__ z * __real__ z + __imag__ z * __imag__ z; }

static void pool_error(trial *t)
{
    for (int64_t i = 0; i < t->expected.count; i++) {
        t->pool.difference += squared(reference_get(&t->output, t->expected.places[i]) - t->expected.values[i]);
        t->pool.norm += squared(t->expected.values[i]);
    }
    t->pool.values += t->expected.count;
}

/* This reaches the outputs that a sample leaves out. */
static bool holds_no_nan(const trial *t, const reference_array *output)
{
    for (int64_t i = 0, count = reference_count(output); i < count; i++)
        if (isnan(squared(reference_get(output, reference_place(output, i)))))
            return trial_fault(t, "output %" PRId64 " of %" PRId64 " is NaN: unwritten, or made from a gap", i, count);
    return true;
}

bool trial_is_untouched(const trial *t)
{
    static const char *const names[PLANES] = {"in", "in_imag", "out", "out_imag"};
    for (int p = 0; p < PLANES; p++) {
        const plane *memory = &t->planes[p];
        if (!memory->bytes || !memcmp(memory->now, memory->before, memory->bytes)) continue;
        size_t byte = 0;
        while (memory->now[byte] == memory->before[byte]) byte++;
        return trial_fault(t, "byte %zu of `%s` must be left alone, and was changed", byte, names[p]);
    }
    return true;
}

bool trial_examine(trial *t)
{
    reference_array input = trial_used_input(t), output = trial_used_output(t);
    pool_error(t);
    if (!holds_no_nan(t, &output)) return false;
    restore_elements(&output, t->planes + (t->problem.in_place ? IN : OUT));
    if (t->problem.in_place) restore_elements(&input, t->planes + IN);
    return trial_is_untouched(t);
}

bool trial_pool_is_accurate(trial *t)
{
    double error = (double)sqrtl(t->pool.difference / t->pool.norm), bound = reference_bound(&t->problem);
    int64_t values = t->pool.values;
    memset(&t->pool, 0, sizeof t->pool);
    if (values < POOLED_VALUES) return trial_fault(t, "%" PRId64 " values are too few to judge", values);
    return error <= bound || trial_fault(t, "the error is %.3g, and the bound %.3g", error, bound);
}

bool trial_is_right(trial *t) { return trial_examine(t) && trial_pool_is_accurate(t); }
