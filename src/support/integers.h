/* Small sums on sizes. */
#ifndef INTEGERS_H
#define INTEGERS_H

#include <inttypes.h>
#include <stdbool.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof(array)[0]))
#define KIB ((int64_t)1024)
#define MIB (1024 * KIB)

static inline int64_t smaller(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t clamped(int64_t a, int64_t low, int64_t high) { return larger(low, smaller(a, high)); }
static inline int64_t absolute(int64_t a) { return a < 0 ? -a : a; }
static inline int64_t divide_up(int64_t a, int64_t b) { return (a + b - 1) / b; }
static inline int64_t round_up(int64_t a, int64_t b) { return divide_up(a, b) * b; }
static inline bool is_power_of_two(int64_t a) { return a > 0 && (a & (a - 1)) == 0; }

static inline int64_t power_of_two_below(int64_t a)
{
    int64_t power = 1;
    while (2 * power <= a) power *= 2;
    return power;
}

static inline int64_t power_of_two_above(int64_t a) { return power_of_two_below(2 * a - 1); }

#endif
