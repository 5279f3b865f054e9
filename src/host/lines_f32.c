#define DOUBLE 0
#define TARGET
#define RUN_PASS run_f32_pass
#include "host/lines_as_c.h"
