#ifndef RANDOM_PROBLEM_H
#define RANDOM_PROBLEM_H

#include <clfft_ct.h>

/* A small valid problem of any kind and layout, which depends on the seed alone. */
clfft_ct_problem random_problem(uint64_t seed);

#endif
