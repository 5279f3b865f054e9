/* Numbers near the ends of a precision's range, and sums of very many terms. */
#include "rows.h"

#include <math.h>
#include <stdlib.h>

/* Item b is an impulse at place b, as large as the result allows. */
static bool huge_impulses_stay_finite(trial *t)
{
    const int64_t item_elements = reference_count(&t->input) / t->problem.batch;
    const long double largest = t->problem.precision == CLFFT_CT_F64 ? 1.6e308L : 3e38L;
    trial_fill(t, 1);
    for (int64_t i = 0; i < reference_count(&t->input); i++) {
        const bool is_impulse = i % item_elements == i / item_elements % item_elements;
        reference_set(&t->input, i, !is_impulse ? 0 : t->problem.kind == CLFFT_CT_C2R ? largest / 2 : largest);
    }
    trial_expect(t);
    return trial_execute(t) && trial_is_right(t);
}

TEST(a_result_that_fits_does_not_overflow_on_the_way)
{
    static const row rows[] = {
        {WHOLE, {R2C, SHAPE(1024), .batch = 9}},   {0, {R2C, F64, SHAPE(16), .batch = 128}},
        {GPU, {R2C, SHAPE(12, 20), .batch = 50}},  {0, {R2C, SHAPE(1001), .batch = 9}},
        {WHOLE, {C2R, SHAPE(1000), .batch = 501}}, {GPU, {C2R, SHAPE(1001), .batch = 9}},
        {GPU, {R2C, SHAPE(3 * 101), .batch = 9}},  {GPU, {R2C, SHAPE(3 * 113), .batch = 9}},
        {TUNED, {SHAPE(31 * 8), .batch = 250}},    {0, {SHAPE(127), .batch = 9}},
        {WHOLE, {SHAPE(163), .batch = 163}},       {GPU, {R2C, SHAPE(2 * 179), .batch = 9}},
    };
    assert_int_equal(faults_in_rows(rows, COUNT(rows), huge_impulses_stay_finite), 0);
}

TEST(the_largest_scale_applies_to_real_samples)
{
    float bins[257][2] = {{1e-30F}}, samples[512];
    FOR_SETTINGS(each, UNTUNED)
    {
        clfft_ct_plan *plan;
        assert_ok(clfft_ct_plan_create(
            context_for(each), &(clfft_ct_problem){C2R, SHAPE(512), .scale = 3e38, .algorithm = CLFFT_CT_PORTABLE},
            &plan));
        assert_ok(clfft_ct_execute(plan, CLFFT_CT_INVERSE, bins, samples));
        assert_true(samples[7] > 2.999e8F && samples[7] < 3.001e8F);
        clfft_ct_plan_destroy(plan);
    }
}

static double *hann_times(double factor, int64_t length)
{
    double *window = allocate((size_t)length * sizeof *window);
    for (int64_t j = 0; j < length; j++) window[j] = factor * (0.5 - 0.5 * cos(2 * M_PI * (double)j / (double)length));
    return window;
}

TEST(an_inverse_stft_of_a_thousand_frames_to_a_sample)
{
    double *window = hann_times(1, 2048);
    const clfft_ct_problem problem = {ISTFT, SHAPE(3000), FRAMES(2048, 2), .window = {window}, .batch = 1};
    assert_int_equal(faults_in(HOST | TUNED, problem, runs_right), 0);
    free(window);
}

TEST(an_inverse_stft_takes_a_window_of_any_size)
{
    static const double factors[] = {1e20, 1e-30};
    for (size_t i = 0; i < COUNT(factors); i++) {
        double *window = hann_times(factors[i], 64);
        const clfft_ct_problem problem = {ISTFT, SHAPE(1200), FRAMES(64, 16), .window = {window}};
        assert_int_equal(faults_in(UNTUNED | TUNED, problem, runs_right), 0);
        for (int j = 0; j < 64; j++) window[j] *= pow(factors[i], 8);
        assert_int_equal(faults_in(HOST,
                                   (clfft_ct_problem){F64, ISTFT, SHAPE(1200), FRAMES(64, 16), .window = {window}},
                                   runs_right),
                         0);
        free(window);
    }
}

#define assert_problem_refused(words, ...)                                                                             \
    assert_refused(clfft_ct_problem_arrays(&(clfft_ct_problem){__VA_ARGS__}, NULL, NULL), CLFFT_CT_INVALID, words)

TEST(factors_that_the_precision_cannot_hold_are_refused)
{
    static const double huge[] = {1, 1e40}, tiny[] = {1e-50, 0}, broken[] = {1, NAN};
    assert_problem_refused("1e-50", SHAPE(8), .scale = 1e-50);
    assert_problem_refused("1e+40", SHAPE(8), .scale = 1e40);
    assert_problem_refused("scale", SHAPE(1024), .scale = 1e-36, SCALED(FORWARD));
    assert_problem_refused("scale", F64, SHAPE(8), .scale = 1e-320);
    assert_problem_refused("1e+40", SHAPE(2), .window = {huge});
    assert_problem_refused("1e-50", SHAPE(2), .window = {tiny});
    assert_problem_refused("window[0][1]", SHAPE(2), .window = {broken});
    assert_problem_refused("window", ISTFT, SHAPE(8), FRAMES(2, 1), .window = {tiny});
    assert_int_equal(faults_in(HOST, (clfft_ct_problem){F64, SHAPE(2), .scale = 1e-50, .window = {huge}}, runs_right),
                     0);
}

RUN_TESTS(cmocka_unit_test(the_largest_scale_applies_to_real_samples),
          cmocka_unit_test(a_result_that_fits_does_not_overflow_on_the_way),
          cmocka_unit_test(an_inverse_stft_of_a_thousand_frames_to_a_sample),
          cmocka_unit_test(an_inverse_stft_takes_a_window_of_any_size),
          cmocka_unit_test(factors_that_the_precision_cannot_hold_are_refused))
