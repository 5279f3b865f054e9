#include "host/host.h"

#ifdef __x86_64__
#define DOUBLE 0
#define LANES 16
#define INSTRUCTION_SET AVX512
#define KERNELS f32_avx512_kernels
#include "host/kernels_as_c.h"
#endif
