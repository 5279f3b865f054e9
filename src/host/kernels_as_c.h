/* The portable kernels' functions, compiled as C. Define DOUBLE and TARGET first. */
#include "host/executor.h"
#include "tables/tables.h"

#include <math.h>

#define SPECIALIZED 0
#define LANES 1
#define PTX 0
#define RESTRICT_TABLES 1
#define ALIGNED_PAIRS 0
#define LOAD_CALLBACK 0
#define STORE_CALLBACK 0
#define CALLBACK_LOCAL_BYTES 0
#define RARE_BUFFERS 0

#define global
#define constant const
#define unrolled_for for

/* A function that is not inlined, and a loop whose turns are work-items. */
#define APART TARGET __attribute__((noinline)) static

#ifdef __clang__
#define independent_for _Pragma("clang loop vectorize(assume_safety)") for
#else
#define independent_for _Pragma("GCC ivdep") for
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
typedef uint64_t count_t;
typedef uint16_t half;

#define vload_half(offset, from) half_to_float((from)[offset])
#define vstore_half(value, offset, to) ((to)[offset] = float_to_half(value))

/* Some parameters serve only the other kernels' vectors. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

// clang-format off
#include "common/complex.cl"
#include "common/arguments.cl"
#include "radix/even.cl"
#undef unrolled_for
#define unrolled_for _Pragma("GCC unroll 6") for
#include "radix/odd.cl"
#undef unrolled_for
#define unrolled_for _Pragma("GCC unroll 32") for
#include "radix/butterfly.cl"
#undef unrolled_for
#define unrolled_for for
#include "ops/rules.cl"
#include "ops/elements.cl"
#include "ops/values.cl"
#include "ops/real.cl"
#include "portable/stockham.cl"
#include "portable/spectra.cl"
#include "portable/overlap_add.cl"
// clang-format on
#undef unrolled_for
#define unrolled_for _Pragma("GCC unroll 32") for
