/* Roots of unity, in more precision than the device will use. */
#ifndef ROOTS_H
#define ROOTS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    long double re, im;
} precise_complex;

static inline precise_complex product(precise_complex a, precise_complex b)
{
    return (precise_complex){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

/* The n-th roots, good to a double's last bit if `is_double`, and well past a float's if not. */
typedef struct {
    int64_t n;
    bool is_double;
    int fine_bits;
    precise_complex *fine, *coarse; /* if NULL, each root is computed on its own */
} circle;

/* Makes ready to give about `wanted` roots. The caller frees `fine`. */
circle circle_of(int64_t n, bool is_double, int64_t wanted);

/* exp(-2 pi i k / n) */
precise_complex unit_root(const circle *roots, int64_t k);

#endif
