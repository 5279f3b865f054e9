#include "field.h"

#include "example.h"

#include <complex.h>
#include <math.h>

static int64_t kx_of(flow_sizes sizes, int64_t i) { return i % sizes.side - sizes.limit; }
static int64_t ky_of(flow_sizes sizes, int64_t i) { return i / sizes.side - sizes.limit; }

flow_invariants invariants_of(flow_sizes sizes, const double *modes)
{
    flow_invariants sums = {0};
    for (int64_t i = 0; i < sizes.stored; i++) {
        const int64_t kx = kx_of(sizes, i), ky = ky_of(sizes, i);
        const double re = modes[i], im = modes[sizes.stored + i];
        const double share = (re * re + im * im) * (ky ? 1 : 0.5); /* below ky = 0 it stands for its mirror too */
        sums.enstrophy += share;
        if (kx || ky) sums.energy += share / (double)(kx * kx + ky * ky);
    }
    return sums;
}

/* A fraction of a turn that looks random, but is the same on every grid and in every language. */
static double scrambled(int64_t kx, int64_t ky)
{
    const int64_t prime = 67108859;
    int64_t hash = (7919 * (kx + 20000) + 1299709 * (ky + 20000)) % prime;
    for (int round = 0; round < 3; round++) hash = (hash * hash + 12345) % prime;
    return (double)hash / (double)prime;
}

static double complex starting_mode(flow_start start, int64_t kx, int64_t ky)
{
    const double x = (double)kx, y = (double)ky, squared = x * x + y * y;
    if (squared == 0) return 0;
    /* sin x sin y */
    if (start == TAYLOR_GREEN) return squared == 2 ? -x * y : 0;
    /* A Gaussian in the middle of the square, four times as long as it is wide. */
    if (start == VORTEX) return ((kx + ky) % 2 ? -1 : 1) * exp(-x * x / 4 - y * y / 64);
    /* Random phases, with most of the energy near |k| = 8. */
    return squared * exp(-squared / 64) * cexp(2 * M_PI * I * (scrambled(kx, ky) - scrambled(-kx, -ky)));
}

double *starting_field(flow_sizes sizes, flow_start start)
{
    double *modes = allocate(2 * sizes.stored, sizeof *modes);
    for (int64_t i = 0; i < sizes.stored; i++) {
        const double complex mode = starting_mode(start, kx_of(sizes, i), ky_of(sizes, i));
        modes[i] = creal(mode);
        modes[sizes.stored + i] = cimag(mode);
    }
    const double scale = 0.5 / sqrt(invariants_of(sizes, modes).energy);
    for (int64_t i = 0; i < 2 * sizes.stored; i++) modes[i] *= scale;
    return modes;
}
