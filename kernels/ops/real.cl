/* A real DFT of length 2h as a complex one of length h.
 *
 * Pack the samples as z[j] = x[2j] + i x[2j+1], and transform them. A real signal's spectrum is
 * conjugate-symmetric, which parts Z again into the DFTs of the even and the odd samples:
 *
 *     E[k] = (Z[k] + conj Z[h-k]) / 2        O[k] = -i (Z[k] - conj Z[h-k]) / 2
 *
 * One radix-2 butterfly, with w = exp(-pi i k / h), ends the job: X[k] = E + w O, X[k+h] = E - w O.
 * In a 2D or 3D tile the mirror of a point is mirrored on every axis.
 */
#pragma once
#include "common/complex.cl"

typedef struct {
    cplx low, high;
} bin_pair;

/* Bins k and k+h, from Z[k] and Z[h-k]. Each term is halved first, since the sum could overflow where no bin does. */
INLINE bin_pair unpack_bins(cplx z, cplx mirror, cplx w)
{
    const cplx half_z = scale_by(z, (real)0.5f);
    const cplx even = add_scaled(half_z, conjugate(mirror), (real)0.5f);
    const cplx i_odd = add_scaled(half_z, conjugate(mirror), (real)-0.5f);
    const cplx turned_odd = multiply(times_minus_i(i_odd), w);
    const bin_pair bins = {add(even, turned_odd), subtract(even, turned_odd)};
    return bins;
}

/* The way back: point k of the line whose DFT is the packed DFT of these bins. */
INLINE cplx pack_bins(bin_pair bins, cplx w)
{
    return subtract(add(bins.low, bins.high), multiply(times_minus_i(subtract(bins.low, bins.high)), w));
}

/* A packed point holds two samples, so a twiddle can turn it until one part is sqrt(2) times any sample. It is
 * therefore shrunk by this, and the samples grow back as they are stored. */
#define PACKING_HEADROOM 2

/* The same from stored bins k and h-k. */
INLINE cplx pack_stored_bins(cplx bin, cplx mirror, cplx w)
{
    const bin_pair bins = {bin, conjugate(mirror)};
    return scale_by(pack_bins(bins, w), (real)1 / PACKING_HEADROOM);
}
