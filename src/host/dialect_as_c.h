/* The words of OpenCL C that the kernels use, and their macros (kernels/common/dialect.cl), as C. */
#include "support/half.h"
#include "support/integers.h"

#include <math.h>

#define SPECIALIZED 0
#define HAS_LANES 1
#define VECTOR_COMPLEX 0
#define USES_ODD_RADICES 1
#define USES_RULES 1
#define USES_MAPS 1
#define USES_FACTORS 1
#define USES_FOUR_STEP 0
#define USES_ROW_TWIDDLES 0
#define USES_SINGLE_REALS 1
#define USES_CONVERSIONS 1
#define PTX 0
#define BUILTINS 0
#define RESTRICT_TABLES 1
#define ALIGNED_PAIRS 0
#define LOAD_CALLBACK 0
#define STORE_CALLBACK 0
#define CALLBACK_LOCAL_BYTES 0

#define VECTOR_BYTES (LANES * (DOUBLE ? 8 : 4))
#define HAS_MASKS (INSTRUCTION_SET == AVX512)
#if INSTRUCTION_SET == AVX512
#define TARGET __attribute__((target("avx512f,avx512vl,fma,f16c")))
#elif INSTRUCTION_SET == AVX2
#define TARGET __attribute__((target("avx2,fma,f16c")))
#else
#define TARGET
#endif

#if INSTRUCTION_SET == AVX512 || defined __aarch64__
#define REGISTERS 32
#else
#define REGISTERS 16
#endif

/* Each pair of a wide butterfly's bins has four sums, which may take half of the registers. */
#define WIDE_PAIRS (REGISTERS / 8)

#define global
#define local
#define constant const

/* A function is inlined, or else kept APART. */
#undef INLINE
#define INLINE TARGET static inline __attribute__((always_inline, unused))
#define APART TARGET static __attribute__((noinline))

#define PRAGMA(words) _Pragma(#words)
#define rolled_for for

/* The sanitizers' builds define `always_inline` away. Few lengths are then known, and unrolling would take minutes. */
#if defined always_inline
#define UNROLLED_FOR(turns) for
#elif defined __clang__
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLLED_FOR(turns) PRAGMA(clang loop unroll(full)) for
#else
#define UNROLLED_FOR(turns) PRAGMA(GCC unroll turns) for
#endif

/* Some parameters serve only the other kernels. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

#if DOUBLE
typedef double real;
#else
typedef float real;
#endif
typedef struct {
    real x, y;
} real2;
typedef uint32_t uint;
typedef uint16_t half;

/* Every processor with AVX2 converts halves in one instruction. */
#if INSTRUCTION_SET == BASELINE
#define vload_half(offset, from) half_to_float((from)[offset])
#define vstore_half(value, offset, to) ((to)[offset] = float_to_half(value))
#else
#define vload_half(offset, from) _cvtsh_ss((from)[offset])
#define vstore_half(value, offset, to)                                                                                 \
    ((to)[offset] = (half)_mm_cvtsi128_si32(_mm_cvtps_ph(_mm_set_ss(value), _MM_FROUND_TO_NEAREST_INT)))
#endif

typedef real lanes __attribute__((vector_size(VECTOR_BYTES)));

/* C does not widen a number to a vector by a cast, but it does in a sum. */
#define IN_EACH_LANE(number) ((real)(number) - (lanes){0})

/* No square of a float overflows or vanishes in a double. */
INLINE lanes hypot_by_lanes(lanes a, lanes b)
{
    for (int lane = 0; lane < LANES; lane++) {
        const double x = a[lane], y = b[lane];
        a[lane] = (real)(DOUBLE ? hypot(x, y) : sqrt(x * x + y * y));
    }
    return a;
}
#define hypot hypot_by_lanes
