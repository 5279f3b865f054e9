/* The DFT of a prime number p of points, above 31: a wide butterfly, which is too large for registers.
 *
 * It is the definition, with the savings of odd.cl. With h = (p - 1) / 2 and sums over j from 1 to h:
 *
 *     C[k] = x[0] + sum of (x[j] + x[p-j]) cos(2 pi j k / p)        X[k]   = C[k] + i S[k]
 *     S[k] =      - sum of (x[j] - x[p-j]) sin(2 pi j k / p)        X[p-k] = C[k] - i S[k]
 *
 * That is p multiplications for each point, which beats a convolution's two DFTs until p is near a hundred, provided
 * that each needs no load of its own. So j and k go as the powers g^a and g^b of a generator, which are 1 to p-1 in
 * some order. The root for j k then depends only on a + b, and a run of b needs just one new root for each a.
 */
#pragma once
#include "common/complex.cl"
#include "common/pass.h"

typedef struct {
    cplx cosines, sines;
} bin_sums;

INLINE bin_sums add_term(bin_sums sums, cplx sum, cplx difference, real2 root)
{
    const bin_sums more = {add_scaled(sums.cosines, sum, root.x), add_scaled(sums.sines, difference, root.y)};
    return more;
}

/* X[k] if `sign` is 1, and X[p-k] if it is -1. The sums of real points are real, and saying so lets the compiler drop
 * half of the arithmetic. */
INLINE cplx summed_bin(bin_sums sums, real sign, bool is_real)
{
    if (is_real) return make(sums.cosines.re, sums.sines.re * sign);
    return add_scaled(sums.cosines, times_i(sums.sines), sign);
}

#if defined WIDE_PAIRS
/* The sums for a run of b. With their parts apart, a C compiler can give each part one vector. */
typedef struct {
    lanes parts[4][WIDE_PAIRS];
} run_of_sums;

INLINE bin_sums sums_at(const run_of_sums *run, int t)
{
    const bin_sums sums = {make(run->parts[0][t], run->parts[1][t]), make(run->parts[2][t], run->parts[3][t])};
    return sums;
}

INLINE void put_sums(run_of_sums *run, int t, bin_sums sums)
{
    run->parts[0][t] = sums.cosines.re, run->parts[1][t] = sums.cosines.im;
    run->parts[2][t] = sums.sines.re, run->parts[3][t] = sums.sines.im;
}

/* A whole butterfly in place, WIDE_PAIRS pairs of bins at a time. [c] of the tables is g^c, and that root of unity. A
 * GPU shares this work among its work-items instead: core/wide_stage.cl. */
INLINE void dft_wide(cplx *x, int p, bool is_real, global const int *powers, global const real2 *roots)
{
    cplx sum[MAX_WIDE_RADIX / 2], difference[MAX_WIDE_RADIX / 2];
    const bin_sums start = {x[0], zero()};
    rolled_for (int a = 0; a < p / 2; a++) {
        sum[a] = add(x[powers[a]], x[p - powers[a]]);
        difference[a] = subtract(x[powers[a]], x[p - powers[a]]);
        x[0] = add(x[0], sum[a]);
    }
    rolled_for (int b = 0; b < p / 2; b += WIDE_PAIRS) {
        run_of_sums run;
        unrolled_for (int t = 0; t < WIDE_PAIRS; t++) put_sums(&run, t, start);
        rolled_for (int a = 0; a < p / 2; a++) {
            global const real2 *root = roots + a + b;
            unrolled_for (int t = 0; t < WIDE_PAIRS; t++)
                put_sums(&run, t, add_term(sums_at(&run, t), sum[a], difference[a], root[t]));
        }
        unrolled_for (int t = 0; t < WIDE_PAIRS; t++) {
            if (b + t >= p / 2) continue;
            x[powers[b + t]] = summed_bin(sums_at(&run, t), 1, is_real);
            x[p - powers[b + t]] = summed_bin(sums_at(&run, t), -1, is_real);
        }
    }
}
#endif
