/* How far a result is from the definition, and how far it may be. */
#include "definition.h"

#include <float.h>
#include <math.h>

static long double squared(reference_value z) { return creall(z) * creall(z) + cimagl(z) * cimagl(z); }

static double relative_error(const reference_expected *expected, const reference_array *output, bool gathered)
{
    long double difference = 0, norm = 0;
    for (int64_t i = 0; i < expected->count; i++) {
        difference += squared(reference_get(output, gathered ? i : expected->places[i]) - expected->values[i]);
        norm += squared(expected->values[i]);
    }
    if (isnan(difference)) return INFINITY;
    return difference == 0 ? 0 : (double)sqrtl(difference / norm);
}

double reference_error(const reference_expected *expected, const reference_array *output)
{
    return relative_error(expected, output, false);
}

double reference_error_gathered(const reference_expected *expected, const reference_array *gathered)
{
    return relative_error(expected, gathered, true);
}

bool reference_has_large_prime_factor(int64_t n)
{
    for (int64_t factor = 2; factor <= 31; factor++)
        while (n % factor == 0) n /= factor;
    return n > 1;
}

static double allowance(const clfft_ct_problem *problem, const geometry *g)
{
    if (is_convolution(problem)) return 3;
    bool doubled = problem->algorithm == CLFFT_CT_TEXTBOOK || problem->kind == CLFFT_CT_R2R;
    for (int a = 0; a < g->axis_count; a++) doubled |= reference_has_large_prime_factor(g->axes[a].length);
    return doubled ? 2 : 1;
}

int64_t reference_points(const clfft_ct_problem *problem)
{
    geometry g = reference_geometry(problem);
    bool is_linear = is_convolution(problem) && problem->filter.mode != CLFFT_CT_CIRCULAR;
    int64_t points = 1;
    for (int a = 0; a < g.axis_count; a++) points *= g.axes[a].length + (is_linear ? g.axes[a].taps - 1 : 0);
    return points;
}

double reference_epsilon(clfft_ct_precision precision) { return precision == CLFFT_CT_F64 ? DBL_EPSILON : FLT_EPSILON; }

double reference_bound(const clfft_ct_problem *problem)
{
    const double half_rounding = 0x1p-11, points = (double)reference_points(problem);
    geometry g = reference_geometry(problem);
    double bound = allowance(problem, &g) * 0.6 * reference_epsilon(problem->precision) * sqrt(1 + log2(points));
    if (problem->output.format == CLFFT_CT_POWER) bound *= 2;
    return problem->precision == CLFFT_CT_F16 ? bound + half_rounding : bound;
}
