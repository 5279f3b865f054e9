#include "host/host.h"

#ifdef __x86_64__
#define DOUBLE 1
#define LANES 4
#define INSTRUCTION_SET AVX2
#define KERNELS f64_avx2_kernels
#include "host/kernels_as_c.h"
#endif
