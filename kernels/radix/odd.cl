/* The DFT of any odd number n of points that lie `stride` apart, in place: radix 3, 5, 7, 11, 13 and
 * on to 31. roots[2 * k * step] and the next are the parts of exp(-2 pi i k / n).
 *
 * Points j and n-j meet the same cosine and opposite sines, and so do bins k and n-k. Sharing those
 * products leaves a quarter of the definition's multiplications, each fused with an addition.
 *
 * A bin's cosines add up to -1/2, so x[0] + the sum of s[j] c[j] is also the sum of (x[0] - s[j]/2) * -2 c[j].
 * A constant signal then gives exact zeros, which rounded cosines would not; radix 3's is exact anyway.
 * Those terms are summed at a sixteenth of their size, so that no partial sum overflows unless a bin does. */
#pragma once
#include "common/complex.cl"
#include "common/pass.h"

INLINE void dft_odd(cplx *x, int stride, int n, constant real *roots, int step)
{
    cplx sum[MAX_RADIX / 2], difference[MAX_RADIX / 2];
    const cplx first = x[0];
    const real headroom = n > 3 ? 16 : 1, weight = -2 / headroom;
    unrolled_for (int j = 1; j <= n / 2; j++) {
        sum[j] = add(x[j * stride], x[(n - j) * stride]);
        difference[j] = subtract(x[j * stride], x[(n - j) * stride]);
        x[0] = add(x[0], sum[j]);
        if (n > 3) sum[j] = add_scaled(first, sum[j], (real)-0.5f);
    }
    unrolled_for (int k = 1; k <= n / 2; k++) {
        constant real *root = roots + 2 * k * step;
        cplx cosines = n > 3 ? scale_by(sum[1], weight * root[0]) : add_scaled(first, sum[1], root[0]);
        cplx sines = scale_by(difference[1], root[1]);
        unrolled_for (int j = 2, jk = k; j <= n / 2; j++) {
            jk += jk + k < n ? k : k - n; /* j k modulo n */
            root = roots + 2 * jk * step;
            cosines = add_scaled(cosines, sum[j], weight * root[0]);
            sines = add_scaled(sines, difference[j], root[1]);
        }
        x[k * stride] = add_scaled(times_i(sines), cosines, headroom);
        x[(n - k) * stride] = add_scaled(times_minus_i(sines), cosines, headroom);
    }
}
