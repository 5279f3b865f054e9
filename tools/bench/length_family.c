#include "length_family.h"

#include "reference.h"

const char *const length_family_names[] = {"powers of two", "smooth lengths", "large primes"};

int length_family_of(const clfft_ct_problem *problem)
{
    int64_t points = reference_points(problem);
    if ((points & (points - 1)) == 0) return POWERS_OF_TWO;
    return reference_has_large_prime_factor(points) ? LARGE_PRIMES : SMOOTH_LENGTHS;
}
