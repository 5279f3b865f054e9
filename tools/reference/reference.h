/* The definition of every problem, as naive sums in long double, to check results against.
 *
 *     reference_describe(&problem, &input, &output);
 *     input.data = malloc(input.info.bytes);
 *     reference_fill(&input, seed);
 *     reference_expect(&problem, direction, &input, NULL, seed, &expected);
 *     ... any library writes output.data ...
 *     right = reference_error(&expected, &output) <= reference_bound(&problem);
 *     reference_expected_free(&expected);
 *
 * It shares nothing with the library but the shapes and strides of clfft_ct_problem_arrays, and it
 * knows nothing of callbacks. Its input must be finite, even the parts that C2R ignores. If its own
 * working memory runs out, it says so and ends the program.
 */
#ifndef REFERENCE_H
#define REFERENCE_H

#include <clfft_ct.h>

typedef long double _Complex reference_value;

/* ---- Arrays ---- */

/* An array in host memory. The caller allocates info.bytes for `data`, and for `imag` if it is split.
 * A place is an element's index from the start of the memory, offset included. */
typedef struct reference_array {
    clfft_ct_array_info info;
    clfft_ct_precision precision;
    clfft_ct_format format;
    void *data, *imag;
} reference_array;

/* A problem's arrays, with no memory yet. Fails as clfft_ct_problem_arrays does. */
clfft_ct_status reference_describe(const clfft_ct_problem *problem, reference_array *input, reference_array *output);

/* The filter of a valid convolution, with no memory yet. */
reference_array reference_describe_filter(const clfft_ct_problem *problem);

/* The number of elements, and the place of the element that is number `ordinal` in row-major order. */
int64_t reference_count(const reference_array *array);
int64_t reference_place(const reference_array *array, int64_t ordinal);

/* In any format and precision. A real array drops the imaginary part. */
reference_value reference_get(const reference_array *array, int64_t place);
void reference_set(const reference_array *array, int64_t place, reference_value value);

/* Fills all info.bytes, gaps too, with numbers uniform in [-0.5, 0.5), or over the whole range for
 * 16-bit integers. The result depends on the seed alone, and not on the number of threads. */
void reference_fill(const reference_array *array, uint64_t seed);

/* Number `index` of the random sequence that `seed` names. */
uint64_t reference_random(uint64_t seed, uint64_t index);

/* ---- Expected results ---- */

/* What the output must hold at `count` places. It keeps no pointer to the input, so compute it once,
 * before an in-place transform runs, and compare any number of outputs with it. */
typedef struct reference_expected {
    int64_t count;
    int64_t *places;
    reference_value *values;
} reference_expected;

/* Every output that the problem writes when that is cheap, or else a sample, drawn by `seed`, of at
 * least 1024 values from across the batch, the first and last items included. `filter` is NULL except
 * for a convolution, and `direction` matters only to C2C. */
void reference_expect(const clfft_ct_problem *problem, clfft_ct_direction direction, const reference_array *input,
                      const reference_array *filter, uint64_t seed, reference_expected *expected);

/* The same, but a sample is drawn up to eight times over, where that is affordable. In one draw the outputs
 * of a long line share their first twiddles, which is no matter for a verdict but shakes a figure. */
void reference_expect_widely(const clfft_ct_problem *problem, clfft_ct_direction direction,
                             const reference_array *input, const reference_array *filter, uint64_t seed,
                             reference_expected *expected);

/* Every output that the problem writes, whatever it costs. */
void reference_expect_all(const clfft_ct_problem *problem, clfft_ct_direction direction, const reference_array *input,
                          const reference_array *filter, reference_expected *expected);

void reference_expected_free(reference_expected *expected);

/* The relative L2 error, |output - expected| / |expected|. It is infinite if the output holds a NaN. */
double reference_error(const reference_expected *expected, const reference_array *output);

/* The same for a caller that read back only the expected places: element i of gathered->data is the
 * one from places[i]. */
double reference_error_gathered(const reference_expected *expected, const reference_array *gathered);

/* The largest error allowed over at least 1024 values: 0.6 eps sqrt(1 + log2 N) for N transformed
 * points. It is twice that for the textbook algorithm, prime factors above 31 and real-to-real kinds,
 * and three times for a convolution. Power output doubles it, and f16 adds the rounding of storage. */
double reference_bound(const clfft_ct_problem *problem);

/* What the bound is made of: its N, its eps, and whether a length has a prime factor above 31. */
int64_t reference_points(const clfft_ct_problem *problem);
double reference_epsilon(clfft_ct_precision precision);
bool reference_has_large_prime_factor(int64_t n);

#endif
