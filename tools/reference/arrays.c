/* Elements of arrays in every format and precision. */
#include "definition.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void *reference_allocate(int64_t count, size_t element_bytes)
{
    void *memory = calloc((size_t)most(count, 1), element_bytes);
    if (memory) return memory;
    fputs("The reference ran out of host memory.\n", stderr);
    exit(EXIT_FAILURE);
}

clfft_ct_status reference_describe(const clfft_ct_problem *problem, reference_array *input, reference_array *output)
{
    *input = (reference_array){.precision = problem->precision, .format = problem->input.format};
    *output = (reference_array){.precision = problem->precision, .format = problem->output.format};
    return clfft_ct_problem_arrays(problem, &input->info, &output->info);
}

int64_t reference_count(const reference_array *array)
{
    int64_t count = 1;
    for (int a = 0; a < array->info.rank; a++) count *= array->info.shape[a];
    return count;
}

int64_t reference_place(const reference_array *array, int64_t ordinal)
{
    int64_t place = array->info.offset;
    for (int a = array->info.rank - 1; a >= 0; a--) {
        place += ordinal % array->info.shape[a] * array->info.strides[a];
        ordinal /= array->info.shape[a];
    }
    return place;
}

/* IEEE half: a sign, 5 bits of exponent biased by 15, and 10 bits of fraction. */
enum { HALF_SIGN = 0x8000, HALF_INFINITY = 0x7c00, HALF_NAN = 0x7e00, HALF_UNIT = 1024 };

static double from_half(uint16_t bits)
{
    int exponent = (bits & HALF_INFINITY) / HALF_UNIT, fraction = bits % HALF_UNIT;
    double magnitude = exponent ? ldexp(HALF_UNIT + fraction, exponent - 25) : ldexp(fraction, -24);
    if (exponent == 31) magnitude = fraction ? NAN : INFINITY;
    return bits & HALF_SIGN ? -magnitude : magnitude;
}

static uint16_t to_half(double value)
{
    if (isnan(value)) return HALF_NAN;
    double magnitude = fmin(fabs(value), 0x1p16);
    int exponent = magnitude < 0x1p-14 ? -14 : ilogb(magnitude);
    /* The significand's leading one, and any carry from rounding, add to the exponent field. */
    long bits = (exponent + 14) * HALF_UNIT + lrint(ldexp(magnitude, 10 - exponent));
    return (uint16_t)(bits | (signbit(value) ? HALF_SIGN : 0));
}

static inline double get_scalar(const reference_array *array, const void *plane, int64_t index)
{
    if (array->format == CLFFT_CT_INT16) return ((const int16_t *)plane)[index];
    if (array->precision == CLFFT_CT_F32) return ((const float *)plane)[index];
    if (array->precision == CLFFT_CT_F64) return ((const double *)plane)[index];
    return from_half(((const uint16_t *)plane)[index]);
}

static void set_scalar(const reference_array *array, void *plane, int64_t index, long double value)
{
    if (array->format == CLFFT_CT_INT16) ((int16_t *)plane)[index] = (int16_t)lrintl(value);
    else if (array->precision == CLFFT_CT_F32) ((float *)plane)[index] = (float)value;
    else if (array->precision == CLFFT_CT_F64) ((double *)plane)[index] = (double)value;
    else ((uint16_t *)plane)[index] = to_half((double)value);
}

static bool holds_reals(const reference_array *array)
{
    return !array->info.is_complex || array->format == CLFFT_CT_MAGNITUDE || array->format == CLFFT_CT_POWER;
}

reference_value reference_get(const reference_array *array, int64_t place)
{
    if (holds_reals(array)) return get_scalar(array, array->data, place);
    if (array->format == CLFFT_CT_SPLIT)
        return complex_of(get_scalar(array, array->data, place), get_scalar(array, array->imag, place));
    return complex_of(get_scalar(array, array->data, 2 * place), get_scalar(array, array->data, 2 * place + 1));
}

void reference_set(const reference_array *array, int64_t place, reference_value value)
{
    if (holds_reals(array)) {
        set_scalar(array, array->data, place, creall(value));
    } else if (array->format == CLFFT_CT_SPLIT) {
        set_scalar(array, array->data, place, creall(value));
        set_scalar(array, array->imag, place, cimagl(value));
    } else {
        set_scalar(array, array->data, 2 * place, creall(value));
        set_scalar(array, array->data, 2 * place + 1, cimagl(value));
    }
}
