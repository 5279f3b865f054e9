/* The portable FFT: any length, one stage at a time, with sizes read at run time.
 *
 * It improves on the textbook twice. A stage of radix r does the work of log2(r) radix-2 passes in
 * one trip through memory. And Stockham's ordering needs no bit reversal: each stage copies a line
 * from one work area to another, and sorts a little as it goes.
 *
 * No butterfly talks to another, so this runs on any device: see launches.cl.
 */
#pragma once
#include "radix/butterfly.cl"

/* A line in a work area. */
typedef global real2 *work_line;
INLINE cplx point_at(work_line line, index_t j) { return spread(line[j]); }
INLINE void put_point(work_line line, index_t j, cplx value) { line[j] = make_pair(value.re, value.im); }

/* Before this stage the line holds length/done DFTs of length `done`, side by side.
 * Butterfly i takes bin k = i % done from `radix` of them, and gives bins k, k + done, k + 2 done, ...
 * of the longer DFT that they merge into. */
INLINE void stockham_butterfly(work_line from, work_line to, index_t butterflies, index_t i, index_t k, int radix,
                               index_t done, global const real2 *twiddles, constant real *roots)
{
    cplx x[MAX_RADIX];
    x[0] = point_at(from, i);
    unrolled_for (int r = 1; r < radix; r++) {
        x[r] = point_at(from, i + r * butterflies);
        if (done > 1) x[r] = multiply(x[r], spread(twiddles[r * done + k]));
    }
    dft_small(x, 1, radix, roots, 1);
    unrolled_for (int r = 0; r < radix; r++) put_point(to, (i - k) * radix + k + r * done, x[r]);
}
