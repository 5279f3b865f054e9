/* Sums of terms weighted by roots of unity. Exponents are reduced in integers, so no angle is large. */
#include "definition.h"

#include <math.h>
#include <stdlib.h>

enum { FINE_ROOTS = 256, RUN = 32 };

static reference_value *tabulate(int64_t count, int64_t step, int64_t order)
{
    const long double turn = 6.283185307179586476925286766559005768L;
    reference_value *table = reference_allocate(count, sizeof *table);
    for (int64_t i = 0; i < count; i++) {
        long double angle = turn * (long double)(i * step) / (long double)order;
        table[i] = complex_of(cosl(angle), sinl(angle));
    }
    return table;
}

roots reference_roots(int64_t order)
{
    return (roots){order, tabulate(divide_up(order, FINE_ROOTS), FINE_ROOTS, order),
                   tabulate(least(order, FINE_ROOTS), 1, order)};
}

void reference_roots_free(roots *table)
{
    free(table->coarse);
    free(table->fine);
}

static int64_t reduce(const roots *table, int64_t exponent)
{
    exponent %= table->order;
    return exponent < 0 ? exponent + table->order : exponent;
}

/* Returns w^exponent, and moves the exponent on by a step. Both are reduced. */
static reference_value next_root(const roots *table, int64_t *exponent, int64_t step)
{
    reference_value root = table->coarse[*exponent / FINE_ROOTS] * table->fine[*exponent % FINE_ROOTS];
    *exponent += step;
    if (*exponent >= table->order) *exponent -= table->order;
    return root;
}

reference_value reference_dot(const reference_value *x, int64_t stride, const reference_value *w, int64_t count)
{
    long double re = 0, im = 0;
    for (int64_t j = 0; j < count; j++, x += stride) {
        re += creall(*x) * creall(w[j]) - cimagl(*x) * cimagl(w[j]);
        im += creall(*x) * cimagl(w[j]) + cimagl(*x) * creall(w[j]);
    }
    return complex_of(re, im);
}

/* Every run of terms has the same roots as the first, but for one common factor. */
reference_value reference_phase_sum(const roots *table, const reference_value *x, int64_t stride, int64_t count,
                                    int64_t start, int64_t step)
{
    reference_value run_roots[RUN], sum = 0;
    int64_t run_step = 0, exponent = reduce(table, start);
    step = reduce(table, step);
    for (int64_t j = 0; j < least(count, RUN); j++) run_roots[j] = next_root(table, &run_step, step);
    for (int64_t j = 0; j < count; j += RUN)
        sum += next_root(table, &exponent, run_step) *
               reference_dot(x + j * stride, stride, run_roots, least(count - j, RUN));
    return sum;
}
