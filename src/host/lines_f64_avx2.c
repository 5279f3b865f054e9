#include "host/executor.h"

#if MAY_HAVE_AVX2
#define DOUBLE 1
#define TARGET __attribute__((target("avx2,fma")))
#define RUN_PASS run_f64_pass_avx2
#include "host/lines_as_c.h"
#endif
