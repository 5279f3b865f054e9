/* Complex numbers with their parts apart. Each part is one number on a GPU, and on a CPU (HAS_LANES)
 * a vector that holds the same point of LANES different lines. The arithmetic reads the same. */
#pragma once
#include "common/dialect.cl"

#ifndef IN_EACH_LANE /* which the host defines for itself, with its own `lanes` */
#if HAS_LANES
typedef PASTE(REAL, LANES) lanes;
#else
typedef real lanes;
#endif
#define IN_EACH_LANE(number) ((lanes)(number))
#endif

/* The parts may instead be the two halves of one vector. A GPU's compiler is quicker with that, and one that copies
 * structs wrongly needs it. */
#if VECTOR_COMPLEX
#if HAS_LANES
typedef PASTE(REAL, TWICE_LANES) cplx;
#else
typedef real2 cplx;
#endif
#define re lo
#define im hi
#else
typedef struct {
    lanes re, im;
} cplx;
#endif

INLINE cplx make(lanes re, lanes im)
{
    const cplx z = {re, im};
    return z;
}

INLINE real2 make_pair(real x, real y)
{
    real2 pair;
    pair.x = x;
    pair.y = y;
    return pair;
}

/* The same number in every lane. */
INLINE cplx spread(real2 z) { return make(IN_EACH_LANE(z.x), IN_EACH_LANE(z.y)); }

INLINE cplx zero(void) { return make(IN_EACH_LANE(0), IN_EACH_LANE(0)); }
INLINE cplx add(cplx a, cplx b) { return make(a.re + b.re, a.im + b.im); }
INLINE cplx subtract(cplx a, cplx b) { return make(a.re - b.re, a.im - b.im); }
INLINE cplx multiply(cplx a, cplx b) { return make(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re); }
INLINE cplx scale_by(cplx a, real factor) { return make(a.re * factor, a.im * factor); }
INLINE cplx conjugate(cplx a) { return make(a.re, -a.im); }
INLINE cplx times_i(cplx a) { return make(-a.im, a.re); }
INLINE cplx times_minus_i(cplx a) { return make(a.im, -a.re); }

/* a + b * factor */
INLINE cplx add_scaled(cplx a, cplx b, real factor) { return make(a.re + b.re * factor, a.im + b.im * factor); }

INLINE cplx mean_of(cplx a, cplx b) { return add_scaled(scale_by(a, (real)0.5f), b, (real)0.5f); }

/* Squaring the parts could overflow, or vanish, where the magnitude itself does not. */
INLINE lanes magnitude(cplx a) { return hypot(a.re, a.im); }

/* Tables are counted in complex numbers, but some hold ints. */
INLINE global const int *as_ints(global const real2 *table) { return (global const int *)table; }
