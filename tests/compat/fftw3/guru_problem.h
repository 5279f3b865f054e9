/* Random arguments for the guru planners, valid and not. */
#ifndef GURU_PROBLEM_H
#define GURU_PROBLEM_H

#include <clfft_ct.h>
#include <fftw3.h>

enum { IN, OUT, MAX_DIMS = 14 };

typedef struct {
    clfft_ct_kind kind;
    bool is_double, is_wide, split, in_place;
    bool rearranges; /* in place, with elements that do not land where they started */
    int rank, loop_rank, sign;
    fftw_iodim64 dims[MAX_DIMS]; /* the transformed ones, then the loops */
    fftw_r2r_kind kinds[MAX_DIMS];
    unsigned flags;
    int64_t origins[2][2], reals; /* by side and part: the place of element 0, in one arena of `reals` */
} guru_problem;

guru_problem guru_random(uint64_t seed);
void guru_print(const guru_problem *problem);

/* The points of one transform. */
double guru_points(const guru_problem *problem);

/* Marks the places of all of a side's reals. */
void guru_mark(const guru_problem *problem, int side, bool *marks);

#endif
