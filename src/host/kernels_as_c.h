/* The portable kernels' functions, compiled as C. Define DOUBLE and TARGET first. */

/* The loops must be vectorised even at -O2, and the short lines' straight code is quicker left alone. */
#if defined(__OPTIMIZE__) && !defined(__clang__)
#pragma GCC optimize("tree-loop-vectorize", "peel-loops", "no-tree-slp-vectorize", "fp-contract=fast")
#endif

#include "host/passes.h"
#include "support/half.h"
#include "support/integers.h"
#include "tables/tables.h"

#include <math.h>

#define SPECIALIZED 0
#define HAS_LANES 0
#define VECTOR_COMPLEX 0
#define USES_ODD_RADICES 1
#define USES_RULES 1
#define USES_MAPS 1
#define USES_FACTORS 1
#define USES_FOUR_STEP 0
#define USES_ROW_TWIDDLES 0
#define USES_SINGLE_REALS 1
#define USES_CONVERSIONS 1
#define WIDE_PAIRS 8
#define PTX 0
#define RESTRICT_TABLES 1
#define ALIGNED_PAIRS 0
#define LOAD_CALLBACK 0
#define STORE_CALLBACK 0
#define CALLBACK_LOCAL_BYTES 0

#define global
#define constant const

/* A function that is not inlined. */
#define APART TARGET __attribute__((noinline)) static

/* A loop whose turns are work-items, to vectorise rather than unroll; and one to unroll in full if it proves to be that
 * short. */
#define PRAGMA(words) _Pragma(#words)
#ifdef __clang__
#pragma clang diagnostic ignored "-Wpass-failed"
#define independent_for PRAGMA(clang loop vectorize(assume_safety)) for
#define UNROLLED_FOR(turns) PRAGMA(clang loop unroll(full)) for
#else
#define independent_for PRAGMA(GCC ivdep) PRAGMA(GCC unroll 1) for
#define UNROLLED_FOR(turns) PRAGMA(GCC unroll turns) for
#endif

#if DOUBLE
typedef double real;
#else
typedef float real;
#define hypot hypotf
#endif
typedef struct {
    real x, y;
} real2;
typedef uint32_t uint;
typedef uint16_t half;

#define vload_half(offset, from) half_to_float((from)[offset])
#define vstore_half(value, offset, to) ((to)[offset] = float_to_half(value))

/* Some parameters serve only the other kernels' vectors. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

/* GCC also unrolls a loop of unknown length by the count that it is given, so each file gets the least that serves. */
// clang-format off
#define unrolled_for UNROLLED_FOR(6)
#include "common/complex.cl"
#include "radix/even.cl"
#include "radix/odd.cl"
#undef unrolled_for
#define unrolled_for for
#include "common/arguments.cl"
#undef unrolled_for
#define unrolled_for UNROLLED_FOR(16)
#include "radix/butterfly.cl"
#include "ops/rules.cl"
#include "ops/elements.cl"
#include "ops/values.cl"
#include "ops/filter.cl"
#include "ops/odd_real.cl"
#define rolled_for for
#undef unrolled_for
#define unrolled_for independent_for
#include "radix/wide.cl"
#undef unrolled_for
#define unrolled_for UNROLLED_FOR(16)

/* With a line's parts apart, neighbouring butterflies can share vector instructions. */
typedef struct { real *re, *im; } work_line;
INLINE cplx point_at(work_line line, index_t j) { return make(line.re[j], line.im[j]); }
INLINE void put_point(work_line line, index_t j, cplx value) { line.re[j] = value.re, line.im[j] = value.im; }

#include "portable/stockham.cl"
#include "portable/spectra.cl"
#include "portable/overlap_add.cl"
// clang-format on
