#define DOUBLE 0
#define LANES 4
#define INSTRUCTION_SET BASELINE
#define KERNELS f32_baseline_kernels
#include "host/kernels_as_c.h"
