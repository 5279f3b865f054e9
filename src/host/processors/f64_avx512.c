#include "host/host.h"

#ifdef __x86_64__
#define DOUBLE 1
#define LANES 8
#define INSTRUCTION_SET AVX512
#define KERNELS f64_avx512_kernels
#include "host/kernels_as_c.h"
#endif
