/* Arrays on a CUDA device, with all work on the default stream. */
#ifndef BENCH_SPACE_CUDA_H
#define BENCH_SPACE_CUDA_H

#include "../../common/space.h"

extern const space cuda_space;

/* Selects the first CUDA device of that name. False if there is none. */
bool cuda_space_open(const char *name);

#endif
