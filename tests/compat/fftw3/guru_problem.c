#include "guru_problem.h"

#include "reference.h"

#include <stdio.h>
#include <stdlib.h>

static uint64_t seed_in_use, draws;

static int below(int limit) { return (int)(reference_random(seed_in_use, draws++) % (uint64_t)limit); }
static bool one_in(int chances) { return below(chances) == 0; }

static int dim_count(const guru_problem *problem) { return problem->rank + problem->loop_rank; }
static ptrdiff_t *stride_of(fftw_iodim64 *dim, int side) { return side == IN ? &dim->is : &dim->os; }
static bool is_real_dft(const guru_problem *problem)
{
    return problem->kind == CLFFT_CT_R2C || problem->kind == CLFFT_CT_C2R;
}

static bool is_complex(const guru_problem *problem, int side)
{
    return problem->kind == CLFFT_CT_C2C || problem->kind == (side == IN ? CLFFT_CT_C2R : CLFFT_CT_R2C);
}

static int64_t extent(const guru_problem *problem, int side, int d)
{
    const int64_t n = problem->dims[d].n;
    return is_real_dft(problem) && is_complex(problem, side) && d == problem->rank - 1 ? n / 2 + 1 : n;
}

static int64_t reals_in_stride(const guru_problem *problem, int side)
{
    return is_complex(problem, side) && !problem->split ? 2 : 1;
}

static void choose_lengths(guru_problem *problem)
{
    static const int lengths[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 16, 17, 30, 37, 64, 100, 127, 256};
    const bool many_axes = one_in(12);
    problem->rank = many_axes ? 4 + below(7) : below(4);
    problem->loop_rank = below(many_axes ? 5 : 3);
    int64_t points = 1;
    for (int d = 0; d < dim_count(problem); d++) {
        int n = many_axes           ? 2 + one_in(6)
                : d < problem->rank ? lengths[below(sizeof lengths / sizeof *lengths)]
                                    : 1 + below(5);
        if (points * n > 6000) n = 1;
        points *= problem->dims[d].n = n;
        problem->kinds[d] = (fftw_r2r_kind)below(11);
    }
}

/* Nests the dimensions in any order, with gaps and reversals. `innermost` goes first unless it is -1. */
static void choose_strides(guru_problem *problem, int side, int innermost)
{
    const bool plain = one_in(3);
    int order[MAX_DIMS] = {0};
    for (int i = 0; i < dim_count(problem); i++) {
        const int other = plain ? 0 : below(i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    int64_t next = 1;
    if (innermost >= 0) *stride_of(&problem->dims[innermost], side) = 1, next = extent(problem, side, innermost);
    for (int i = 0; i < dim_count(problem); i++) {
        if (order[i] == innermost) continue;
        if (!plain && one_in(4)) next += 1 + below(2);
        *stride_of(&problem->dims[order[i]], side) = !plain && one_in(5) ? -next : next;
        next *= extent(problem, side, order[i]);
    }
}

/* Both sides lie over each other: a row of reals on its bins, or each element on itself. */
static void choose_matching_strides(guru_problem *problem)
{
    const int leader = problem->kind == CLFFT_CT_R2C ? OUT : IN, halved = is_real_dft(problem) ? problem->rank - 1 : -1;
    choose_strides(problem, leader, halved);
    for (int d = 0; d < dim_count(problem); d++) {
        const ptrdiff_t stride = *stride_of(&problem->dims[d], leader);
        *stride_of(&problem->dims[d], !leader) = is_real_dft(problem) && d != halved ? 2 * stride : stride;
    }
}

static void choose_layouts(guru_problem *problem)
{
    problem->rearranges = problem->in_place && (one_in(4) || (problem->split && is_real_dft(problem)));
    if (problem->in_place && !problem->rearranges) {
        choose_matching_strides(problem);
        return;
    }
    choose_strides(problem, IN, -1);
    choose_strides(problem, OUT, -1);
    /* Inputs may repeat or overlap, unless FFTW is free to work in them. */
    if (problem->in_place || problem->kind == CLFFT_CT_C2R || problem->kind == CLFFT_CT_R2R || !one_in(5)) return;
    for (int d = 0; d < dim_count(problem); d++)
        if (one_in(2)) problem->dims[d].is = below(2);
}

static int64_t reach(guru_problem *problem, int side)
{
    int64_t elements = 1;
    for (int d = 0; d < dim_count(problem); d++)
        elements += llabs(*stride_of(&problem->dims[d], side)) * (extent(problem, side, d) - 1);
    return elements * reals_in_stride(problem, side);
}

/* Split planes lie apart, or interleave in either order. Each origin has room to reach both ways. */
static void choose_origins(guru_problem *problem)
{
    const bool interleaved = problem->split && one_in(3);
    for (int d = 0; interleaved && d < dim_count(problem); d++) problem->dims[d].is *= 2, problem->dims[d].os *= 2;
    const int64_t in = reach(problem, IN), out = reach(problem, OUT), room = (in > out ? in : out) + 4;
    const int64_t to_imaginary = !problem->split ? 1 : !interleaved ? 2 * room : one_in(2) ? 1 : -1;
    for (int side = IN; side <= OUT; side++) {
        problem->origins[side][0] =
            problem->in_place && side == OUT ? problem->origins[IN][0] : (1 + 4 * side) * room + below(2);
        problem->origins[side][1] = problem->origins[side][0] + to_imaginary;
    }
    problem->reals = 8 * room + 2;
}

/* Makes the problem empty, or one that has no plan. */
static void spoil(guru_problem *problem)
{
    const int way = below(4);
    if (way == 0 && problem->rank) problem->dims[0].n = -below(2);
    if (way == 1 && problem->loop_rank) problem->dims[problem->rank].n = -below(2);
    if (way == 2) problem->rank = -1, problem->loop_rank = 0;
    if (way == 3 && problem->split && problem->kind == CLFFT_CT_C2C && !problem->in_place)
        problem->origins[OUT][0] = problem->origins[IN][0];
}

guru_problem guru_random(uint64_t seed)
{
    static const unsigned flags[] = {0, FFTW_PRESERVE_INPUT, FFTW_DESTROY_INPUT, FFTW_CONSERVE_MEMORY};
    seed_in_use = seed, draws = 0;
    guru_problem problem = {.kind = (clfft_ct_kind)below(4)};
    problem.is_double = one_in(2);
    problem.is_wide = one_in(2);
    problem.split = problem.kind != CLFFT_CT_R2R && one_in(3);
    problem.in_place = one_in(3);
    problem.sign = one_in(2) ? FFTW_FORWARD : below(3);
    problem.flags = FFTW_ESTIMATE | FFTW_UNALIGNED | flags[below(4)];
    choose_lengths(&problem);
    choose_layouts(&problem);
    choose_origins(&problem);
    if (one_in(12)) spoil(&problem);
    return problem;
}

double guru_points(const guru_problem *problem)
{
    double points = 1;
    for (int d = 0; d < problem->rank; d++)
        points *= (double)problem->dims[d].n * (problem->kind == CLFFT_CT_R2R ? 2 : 1);
    return points;
}

static void mark_from(const guru_problem *problem, int side, int d, int64_t offset, bool *marks)
{
    if (d == dim_count(problem)) {
        for (int part = 0; part <= is_complex(problem, side); part++)
            marks[problem->origins[side][part] + offset] = true;
        return;
    }
    const int64_t step = (side == IN ? problem->dims[d].is : problem->dims[d].os) * reals_in_stride(problem, side);
    for (int64_t i = 0; i < extent(problem, side, d); i++) mark_from(problem, side, d + 1, offset + i * step, marks);
}

void guru_mark(const guru_problem *problem, int side, bool *marks) { mark_from(problem, side, 0, 0, marks); }

void guru_print(const guru_problem *problem)
{
    printf("kind %d, f%d, split %d, in place %d, sign %d, flags %#x, imaginary parts at %+ld, rank %d:", problem->kind,
           problem->is_double ? 64 : 32, problem->split, problem->in_place, problem->sign, problem->flags,
           (long)(problem->origins[IN][1] - problem->origins[IN][0]), problem->rank);
    for (int d = 0; d < dim_count(problem); d++)
        printf(" {%td, %td, %td; kind %d}", problem->dims[d].n, problem->dims[d].is, problem->dims[d].os,
               problem->kinds[d]);
    putchar('\n');
}
