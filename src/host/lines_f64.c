#define DOUBLE 1
#define TARGET
#define RUN_PASS run_f64_pass
#include "host/lines_as_c.h"
