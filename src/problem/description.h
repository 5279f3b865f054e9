/* The kernels' own structs, as the host sees them. */
#ifndef DESCRIPTION_H
#define DESCRIPTION_H

#include <stdbool.h>
#include <stdint.h>

/* OpenCL aligns a long to 8 bytes, and 32-bit x86 would to 4. The portable kernels get these structs byte for byte. */
typedef int64_t int64 __attribute__((aligned(8)));
typedef int64 index_t;
typedef uint64_t count_t;
#define INLINE static inline __attribute__((always_inline, unused))

// clang-format off
#define constant const
#define USES_PRIME_STAGES 1
#define USES_ROWS 1
#include "common/launch.h"
#include "common/pass.h"
#include "core/layout.h"
#include "cpu/layout.h"
#include "radix/factors.h"
#undef constant
// clang-format on

_Static_assert(sizeof(int) == 4 && _Alignof(fft_pass) == 8 && _Alignof(pass_stage) == 8, "laid out as in OpenCL C");

#endif
