#include "host/host.h"

#ifdef __x86_64__
#define DOUBLE 1
#define LANES 4
#define INSTRUCTION_SET AVX512
#define KERNELS f64_avx512_narrow_kernels
#include "host/kernels_as_c.h"
#endif
