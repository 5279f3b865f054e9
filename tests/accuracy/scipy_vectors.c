/* Results printed by SciPy 1.10, which pin the conventions of the library and of the reference alike.
 *
 *     x = [1, -2, 3, 5, -4, 2, 7]; h = [2, -1, 4, 3]; w = [1, 3, 4, 2]
 */
#include "rows.h"

#include <string.h>

static const double x[] = {1, -2, 3, 5, -4, 2, 7}, h[] = {2, -1, 4, 3}, w[] = {1, 3, 4, 2};

/* Complex numbers are pairs. */
typedef struct vector {
    clfft_ct_problem problem;
    const double *input, *filter;
    int64_t outputs;
    double output[24];
} vector;

static bool matches(trial *t, const vector *known)
{
    if (reference_count(&t->output) != known->outputs) return trial_fault(t, "SciPy's result has another size");
    trial_fill(t, 1);
    memcpy(t->input.data, known->input, t->input.info.bytes);
    if (known->filter) {
        memcpy(t->filter.data, known->filter, t->filter.info.bytes);
        assert_ok(clfft_ct_set_filter(t->plan, known->filter));
    }
    trial_expect(t);
    reference_array scipy = t->output;
    scipy.data = (void *)known->output;
    /* These few values settle conventions. Rounding is judged elsewhere, on many. */
    const double digits_printed = 1e-12;
    if (reference_error(&t->expected, &scipy) > digits_printed) return trial_fault(t, "the reference is not SciPy");
    return trial_execute(t) &&
           (reference_error(&t->expected, &t->output) <= digits_printed || trial_fault(t, "the library is not SciPy"));
}

static void check_vectors(const vector *vectors, size_t count)
{
    int faults = 0;
    for (const vector *known = vectors; known < vectors + count; known++) {
        trial t;
        faults += !(trial_open(&t, HOST, &known->problem) && matches(&t, known));
        trial_close(&t);
    }
    assert_int_equal(faults, 0);
}

#define X_WITH_H REAL_CONV, F64, SHAPE(7), TAPS(4)
#define CORRELATE .filter.correlate = true

TEST(convolution_modes)
{
    static const double complex_x[] = {1, 2, 3, -1, 0, -2}, complex_h[] = {2, -1, 0, 1};
    static const vector vectors[] = {
        /* fftconvolve(x, h, mode) */
        {{X_WITH_H, MODE(FULL)}, x, h, 10, {2, -5, 12, 2, -7, 37, 11, -11, 34, 21}},
        {{X_WITH_H, MODE(SAME)}, x, h, 7, {-5, 12, 2, -7, 37, 11, -11}},
        {{X_WITH_H, MODE(VALID)}, x, h, 4, {2, -7, 37, 11}},
        /* correlate(x, h, mode) */
        {{X_WITH_H, MODE(FULL), CORRELATE}, x, h, 10, {3, -2, 0, 31, 1, -9, 43, 18, -3, 14}},
        {{X_WITH_H, MODE(SAME), CORRELATE}, x, h, 7, {-2, 0, 31, 1, -9, 43, 18}},
        {{X_WITH_H, MODE(VALID), CORRELATE}, x, h, 4, {31, 1, -9, 43}},
        /* fftconvolve(h, x, "same") */
        {{REAL_CONV, F64, SHAPE(4), TAPS(7), MODE(SAME)}, h, x, 4, {2, -7, 37, 11}},
        /* correlate([1+2j, 3-1j, -2j], [2-1j, 1j], "full") */
        {{CONV, F64, SHAPE(3), TAPS(2), MODE(FULL), CORRELATE}, complex_x, complex_h, 4, {2, -1, -1, 2, 5, 1, 2, -4}},
    };
    check_vectors(vectors, COUNT(vectors));
}

TEST(short_time_transforms)
{
    static const double odd_window[] = {1, 3, 2};
    static const double bins[] = {-2, -1, -1, 0, 0, 1, 1, 2, 2, -1, -2, 0, -1, 1, 0, 2, 1, -1, 2, 0, -2, 1, -1, 2};
    static const vector vectors[] = {
        /* stft(x, window=w, nperseg=4, noverlap=1)[2].T * sum(w) */
        {{STFT, F64, SHAPE(7), FRAMES(4, 3), .window = {w}}, x, NULL, 12, {0,   0,   -4, -4, 8,  0, 19,  0,
                                                                           -22, -17, 17, 0,  30, 0, -32, -6,
                                                                           18,  0,   0,  0,  0,  0, 0,   0}},
        /* the same, with boundary=None, padded=False */
        {{STFT, F64, SHAPE(7), FRAMES(4, 3), .frames.unpadded = true, .window = {w}},
         x,
         NULL,
         6,
         {17, 0, -11, 16, 9, 0, 15, 0, -3, 26, 11, 0}},
        /* stft(x, window=[1, 3, 2], nperseg=3, noverlap=1)[2].T * 6 */
        {{STFT, F64, SHAPE(7), FRAMES(3, 2), .window = {odd_window}},
         x,
         NULL,
         8,
         {-1, 0, 0.5, -6.06217782649107, 17, 0, -11.5, 0.866025403784439, -3, 0, 9, 13.856406460551018, 23, 0, -8.5,
          -18.186533479473212}},
        /* istft(bins.T / sum(w), window=w, nperseg=4, noverlap=1)[1][:7] */
        {{ISTFT, F64, SHAPE(7), FRAMES(4, 3), .window = {w}},
         bins,
         NULL,
         7,
         {0, -0.05, 5.0 / 12, -0.3125, 0.1, -0.5, 0}},
    };
    check_vectors(vectors, COUNT(vectors));
}

RUN_TESTS(cmocka_unit_test(convolution_modes), cmocka_unit_test(short_time_transforms))
