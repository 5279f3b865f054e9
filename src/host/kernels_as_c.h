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

#define kernel static inline __attribute__((always_inline))
#define global
#define constant const
#define INLINE static inline __attribute__((always_inline, unused))
#define unrolled_for for
#define get_global_id(dimension) my_line
#define MY_LINE(tasks) my_line
#define MY_TASK(tasks) my_task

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
#define DESCRIPTION_ARGUMENTS , const fft_pass *passes, const real *roots_of_unity, int64_t my_line, int64_t my_task
#include "portable/stockham.cl"
#include "portable/overlap_add.cl"
// clang-format on

/* With the description known not to change, the compiler lifts all that concerns a line out of the inner loop. */
#define RUN_IF_NAMED(function)                                                                                         \
    if (strcmp(launch.name, #function) == 0)                                                                           \
        for (int64_t line = 0; line < launch.numbers.units; line++)                                                    \
            for (int64_t task = 0; task < launch.line_tasks; task++)                                                   \
    function(launch.planes[0], launch.planes[1], launch.planes[2], launch.planes[3], launch.scratch, launch.tables,    \
             launch.filter, NULL, NULL, NULL, NULL, NULL, launch.numbers, (real)launch.scale, (real)launch.direction,  \
             pass, launch.roots, line, task)

void RUN_LAUNCH(const host_launch *given, const fft_pass *restrict pass)
{
    const host_launch launch = *given;
    RUN_IF_NAMED(portable_load);
    RUN_IF_NAMED(portable_stage);
    RUN_IF_NAMED(portable_filter);
    RUN_IF_NAMED(portable_store);
    RUN_IF_NAMED(overlap_add);
}
