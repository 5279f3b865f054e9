/* Plans with no device, and checks what any schedule must satisfy. */
#ifndef FUZZ_SCHEDULES_H
#define FUZZ_SCHEDULES_H

#include "planner/traits.h"

typedef enum example_device { LARGE_GPU, SMALL_GPU, WIDE_CPU, NARROW_CPU, EXAMPLE_DEVICES } example_device;

device_traits traits_of_example(example_device device);

/* Validates, plans, and describes the plan, for a convolution's filter too. Fails
 * the test if a schedule is unsound, or a refusal has no reason. */
clfft_ct_status plan_soundly(const clfft_ct_problem *given, const device_traits *traits);

#endif
