/* A sine and a cosine cost ten times a product. So each angle is split in two, as in exp(i(a + b)) = exp(ia) exp(ib),
 * and only about 2 sqrt(n) of them are computed. Long double's extra bits absorb the product's rounding. */
#include "tables/roots.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* The cosine and the sine of so many n-ths of a quarter turn. */
static precise_complex computed_point(const circle *roots, int64_t steps)
{
    const long double quarter_turn = 1.570796326794896619231321691639751442L;
    const long double angle = quarter_turn * (long double)steps / (long double)roots->n;
    return roots->is_double ? (precise_complex){cosl(angle), sinl(angle)}
                            : (precise_complex){cos((double)angle), sin((double)angle)};
}

circle circle_of(int64_t n, bool is_double, int64_t wanted)
{
    circle roots = {.n = n, .is_double = is_double};
    while (n / 2 >> 2 * roots.fine_bits) roots.fine_bits++;
    const int64_t count = (int64_t)1 << roots.fine_bits;
    if (wanted < 4 * count || (is_double && LDBL_MANT_DIG < DBL_MANT_DIG + 8)) return roots;

    roots.fine = malloc(2 * (size_t)count * sizeof *roots.fine);
    if (!roots.fine) return roots;
    roots.coarse = roots.fine + count;
    for (int64_t i = 0; i < count; i++) roots.fine[i] = computed_point(&roots, i);
    for (int64_t i = 0; i * count <= n / 2; i++) roots.coarse[i] = computed_point(&roots, i * count);
    return roots;
}

static precise_complex point_at(const circle *roots, int64_t steps)
{
    if (!roots->fine) return computed_point(roots, steps);
    const int64_t coarse = steps >> roots->fine_bits;
    return product(roots->coarse[coarse], roots->fine[steps - (coarse << roots->fine_bits)]);
}

/* Symmetry brings the angle into the first eighth of the circle, in exact integers. */
precise_complex unit_root(const circle *roots, int64_t k)
{
    const int64_t n = roots->n;
    if (k < 0 || k >= n) k = (k % n + n) % n;
    const int quarter = (4 * k >= n) + (4 * k >= 2 * n) + (4 * k >= 3 * n);
    const int64_t within = 4 * k - quarter * n;
    const bool flipped = 2 * within > n;
    const precise_complex point = point_at(roots, flipped ? n - within : within);
    const long double c = flipped ? point.im : point.re, s = flipped ? point.re : point.im;
    switch (quarter) {
    case 0: return (precise_complex){c, -s};
    case 1: return (precise_complex){-s, -c};
    case 2: return (precise_complex){-c, s};
    default: return (precise_complex){s, c};
    }
}
