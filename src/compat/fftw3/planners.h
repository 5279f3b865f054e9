/* FFTW's three ways to describe a transform. Each returns a plan, or NULL. */
#ifndef FFTW3_PLANNERS_H
#define FFTW3_PLANNERS_H

#include "transform.h"

/* One side of the advanced interface. A NULL room is the tightest that fits. */
typedef struct {
    const int *room;
    int stride, distance;
} embedding;

/* The dimensions of a guru planner, in one of three forms; the last is Fortran's. */
typedef struct {
    int count;
    const fftw_iodim *narrow;
    const fftw_iodim64 *wide;
    const int *n, *is, *os;
} dim_list;

void *plan_basic(request asked, int rank, const int *n);
void *plan_many(request asked, int rank, const int *n, int count, embedding in, embedding out);
void *plan_guru(request asked, dim_list dims, dim_list loops);

#endif
