/* Inputs whose transforms are known in closed form, and inputs that hold a NaN. */
#include "rows.h"

#include <complex.h>
#include <math.h>

static reference_value root(int64_t exponent, int64_t n)
{
    return cexpl(8 * atanl(1) * I * (long double)(exponent % n) / (long double)n);
}

/* Item b is an impulse at p, which becomes exp(sign 2 pi i p k / n), or else the tone
 * exp(-sign 2 pi i p j / n), which becomes n at p alone. */
static bool transforms_to_its_dual(trial *t, bool is_tone)
{
    int64_t n = t->problem.shape[0], count = n * t->problem.batch;
    trial_fill(t, 1);
    for (int64_t i = 0; i < count; i++) {
        int64_t j = i % n, p = (i / n * 7 + 1) % n;
        reference_set(&t->input, i, is_tone ? root(-t->direction * p * j, n) : j == p);
    }
    trial_expect(t);
    for (int64_t i = 0; i < t->expected.count; i++) {
        int64_t k = t->expected.places[i] % n, p = (t->expected.places[i] / n * 7 + 1) % n;
        t->expected.values[i] = is_tone ? (long double)(k == p ? n : 0) : root(t->direction * p * k, n);
    }
    return trial_execute(t) && trial_is_right(t);
}

static bool impulses_and_tones_are_duals(trial *t)
{
    bool forward = transforms_to_its_dual(t, false) && transforms_to_its_dual(t, true);
    t->direction = CLFFT_CT_INVERSE;
    return forward && transforms_to_its_dual(t, false) && transforms_to_its_dual(t, true);
}

TEST(impulses_and_tones)
{
    static const row rows[] = {
        {TEXTBOOK | WHOLE, {F32, SHAPE(1024), .batch = 5}},
        {TEXTBOOK | WHOLE, {F64, SHAPE(64), .batch = 64}},
        {0, {F32, SHAPE(360), .batch = 9}},
        {0, {F64, SHAPE(127), .batch = 9}},
    };
    assert_int_equal(faults_in_rows(rows, COUNT(rows), impulses_and_tones_are_duals), 0);
}

static bool ignores_imaginary_edges(trial *t)
{
    int64_t n = t->problem.shape[0], bins = n / 2 + 1;
    if (!trial_prepare(t, 1)) return false;
    float *before = (float *)t->planes[IN].before;
    for (int64_t item = 0; item < t->problem.batch; item++) {
        before[2 * item * bins + 1] = NAN;
        if (n % 2 == 0) before[2 * (item * bins + n / 2) + 1] = NAN;
    }
    return trial_execute(t) && trial_is_right(t);
}

TEST(c2r_ignores_the_imaginary_parts_of_dc_and_nyquist)
{
    static const row rows[] = {
        {WHOLE, {C2R, SHAPE(45), .batch = 51}},
        {WHOLE, {C2R, SHAPE(64)}},
        {0, {C2R, SHAPE(2)}},
        {0, {C2R, SHAPE(16)}},
        {0, {C2R, SHAPE(74)}},
    };
    assert_int_equal(faults_in_rows(rows, COUNT(rows), ignores_imaginary_edges), 0);
}

RUN_TESTS(cmocka_unit_test(impulses_and_tones), cmocka_unit_test(c2r_ignores_the_imaginary_parts_of_dc_and_nyquist))
