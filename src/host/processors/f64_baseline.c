#define DOUBLE 1
#define LANES 2
#define INSTRUCTION_SET BASELINE
#define KERNELS f64_baseline_kernels
#include "host/kernels_as_c.h"
