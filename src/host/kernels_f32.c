#define DOUBLE 0
#define RUN_LAUNCH run_f32_launch
#include "host/kernels_as_c.h"
