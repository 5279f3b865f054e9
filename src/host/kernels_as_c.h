/* The portable kernels, compiled as C. Define DOUBLE and RUN_LAUNCH, then include this once. */
#include "host/executor.h"

#include <math.h>
#include <string.h>

#define SPECIALIZED 0
#define LANES 1
#define PTX 0
#define RESTRICT_TABLES 1
#define ALIGNED_PAIRS 0
#define LOAD_CALLBACK 0
#define STORE_CALLBACK 0

#define kernel static inline
#define global
#define constant const
#define INLINE static inline __attribute__((always_inline, unused))
#define unrolled_for for
#define get_global_id(dimension) work_item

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

/* Each kernel takes every argument, and reads those that it needs. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

// clang-format off
#include "common/complex.cl"
#include "common/arguments.cl"
#include "radix/even.cl"
#include "radix/odd.cl"
#include "radix/butterfly.cl"
#include "ops/rules.cl"
#include "ops/elements.cl"
#include "ops/values.cl"

#undef DESCRIPTION_ARGUMENTS
#define DESCRIPTION_ARGUMENTS , const fft_pass *passes, const real *roots_of_unity, int64_t work_item
#include "portable/stockham.cl"
#include "portable/overlap_add.cl"
// clang-format on

#define RUN_IF_NAMED(function)                                                                                         \
    for (int64_t i = 0, count = strcmp(launch->name, #function) == 0 ? launch->work_items : 0; i < count; i++)         \
    function(launch->planes[0], launch->planes[1], launch->planes[2], launch->planes[3], launch->scratch,              \
             launch->tables, launch->filter, NULL, NULL, NULL, NULL, NULL, launch->numbers, (real)launch->scale,       \
             (real)launch->direction, launch->pass, launch->roots, i)

void RUN_LAUNCH(const host_launch *launch)
{
    RUN_IF_NAMED(portable_load);
    RUN_IF_NAMED(portable_stage);
    RUN_IF_NAMED(portable_filter);
    RUN_IF_NAMED(portable_store);
    RUN_IF_NAMED(overlap_add);
}
