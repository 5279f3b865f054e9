/* The program for a step: the host's numbers as macros, then the kernel files as they were written. */
#ifndef SOURCE_H
#define SOURCE_H

#include "planner/schedule.h"

/* For the caller to free. */
char *source_for_step(const fft_problem *problem, const schedule *plan, int step);

/* initializers.c: a pass as the initialiser of an fft_pass, leaving out what is zero. */
void add_pass_initializer(text *source, const fft_pass *pass);

/* Made by tools/cmake/embed_kernels.cmake. */
typedef struct {
    const char *name;
    const unsigned char *contents;
} kernel_file;
extern const kernel_file kernel_files[];

#endif
