/* The sorts of length whose errors differ, and so are charted and averaged apart. */
#ifndef BENCH_LENGTH_FAMILY_H
#define BENCH_LENGTH_FAMILY_H

#include <clfft_ct.h>

enum { POWERS_OF_TWO, SMOOTH_LENGTHS, LARGE_PRIMES, LENGTH_FAMILIES };

extern const char *const length_family_names[LENGTH_FAMILIES];

int length_family_of(const clfft_ct_problem *problem);

#endif
