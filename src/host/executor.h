/* A launch on the host: a loop over work-items. */
#ifndef EXECUTOR_H
#define EXECUTOR_H

#include "problem/description.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    int64_t line_tasks;
    char *planes[4];
    void *scratch;
    const void *tables, *filter, *roots;

    launch_numbers numbers;
    double scale, direction;
} host_launch;

void run_f32_launch(const host_launch *launch, const fft_pass *restrict pass);
void run_f64_launch(const host_launch *launch, const fft_pass *restrict pass);

float half_to_float(uint16_t bits);
uint16_t float_to_half(float value);

#endif
