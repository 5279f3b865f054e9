/* The kernels' own structs, as the host sees them. */
#ifndef DESCRIPTION_H
#define DESCRIPTION_H

#include <stdbool.h>
#include <stdint.h>

typedef int64_t index_t;
typedef int64_t int64;
#define INLINE static inline __attribute__((always_inline, unused))

#include "common/pass.h"
#include "common/shared.h"

#endif
