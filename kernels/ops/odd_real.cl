/* A real DFT of odd length n, at little more than half the work of a complex one.
 *
 * Its samples cannot be packed in pairs. But the butterflies of its first stage, whose radix p is the `real_radix`,
 * take real numbers, and so bin p-k of each is the conjugate of bin k. Only the bins up to p/2 are kept. Later stages
 * never mix one k with another, so they go on as if the first radix had been (p+1)/2. They end with every bin whose
 * number mod p is at most p/2, and each other bin is the conjugate of one of those.
 *
 * The way back is the forward DFT of the conjugated bins, which the load supplies. Call those X. Since X[n-k] is conj
 * X[k], Hartley's identity gives their DFT x from the bins S of the real signal s = Re X + Im X:
 *
 *     x[j] = Re S[j] - Im S[j]        x[n-j] = Re S[j] + Im S[j]
 */
#pragma once
#include "common/complex.cl"
#include "common/pass.h"

/* Above n/2 a bin stands for its mirror, unless that is kept too, as the multiples of p are. */
INLINE bool repeats_its_mirror(constant fft_pass *pass, int j)
{
    return (uint)j % (uint)kept_bins(pass->real_radix) == 0;
}

/* Hartley's two combinations of a bin's parts. */
INLINE lanes sum_of_parts(cplx bin) { return bin.re + bin.im; }
INLINE lanes difference_of_parts(cplx bin) { return bin.re - bin.im; }

/* A CPU looks its bins up instead. The entry for a bin is the slot of its point, or ~slot if that holds its mirror. */
INLINE int slot_in_entry(int entry) { return entry < 0 ? ~entry : entry; }

/* Result j of the transform, from bin j's entry and what is in that slot. */
INLINE cplx odd_result(constant fft_pass *pass, int j, int entry, cplx point)
{
    const cplx bin = j == 0 ? make(point.re, (lanes)0) : entry < 0 ? conjugate(point) : point;
    return pass->transform == ODD_TO_BINS ? bin : make(difference_of_parts(bin), (lanes)0);
}
