#define DOUBLE 1
#define RUN_LAUNCH run_f64_launch
#include "host/kernels_as_c.h"
