/* The kernels' own structs, as the host sees them. */
#ifndef DESCRIPTION_H
#define DESCRIPTION_H

#include <stdint.h>

typedef int64_t index_t;
typedef int64_t int64;

#include "common/pass.h"

#endif
