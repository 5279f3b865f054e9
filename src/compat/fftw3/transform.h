/* What an FFTW planner was asked for, in one form for all planners and both precisions. */
#ifndef FFTW3_TRANSFORM_H
#define FFTW3_TRANSFORM_H

#include <clfft_ct.h>
#include <fftw3.h>

enum { IN, OUT };

/* Axes of length 1 are dropped, but for one, so the core's limit of 2^48 points bounds their number. */
#define MAX_POINTS (INT64_C(1) << 48)
enum { MAX_AXES = 49 };

/* By side, then real or imaginary plane. Each points at element 0; only split arrays have a second. */
typedef struct {
    void *planes[2][2];
} array_pair;

/* The arguments that all planners share. */
typedef struct {
    clfft_ct_precision precision;
    clfft_ct_kind kind;
    array_pair arrays;
    unsigned flags;
    int sign;
    const fftw_r2r_kind *kinds;
    bool split;
    bool column_major; /* Fortran: lengths, rooms and kinds are listed from the fastest axis */
} request;

typedef struct {
    int64_t length, stride[2];
    bool transformed, halved;
    clfft_ct_r2r_kind r2r;
} axis;

typedef struct {
    clfft_ct_precision precision;
    clfft_ct_kind kind;
    clfft_ct_direction direction;
    bool split, in_place;
    bool empty; /* a loop of no turns */
    bool refused;
    double scale; /* what the dropped axes multiply by */
    int64_t points;
    int axis_count;
    axis axes[MAX_AXES]; /* once finished, by falling output stride */
} transform;

transform transform_start(const request *asked);

/* Adds transformed axis `index` of `rank`, counted as C does. */
void transform_add_axis(transform *shape, const request *asked, int index, int rank, fftw_iodim64 dim);
void transform_add_loop(transform *shape, fftw_iodim64 dim);

/* Puts the axes in their canonical order. False if FFTW's contract, or the size, allows no plan. */
bool transform_finish(transform *shape, const request *asked);

/* Where a list given with the request holds its entry for axis `index`. */
static inline int place_in_list(const request *asked, int index, int rank)
{
    return asked->column_major ? rank - 1 - index : index;
}

int transformed_axis_count(const transform *shape);
bool side_is_complex(const transform *shape, int side);
int64_t stored_length(const transform *shape, const axis *along, int side);

static inline size_t real_bytes(const transform *shape) { return shape->precision == CLFFT_CT_F64 ? 8 : 4; }

/* log2 of the points in one transform: the stages of a radix-2 FFT. */
double transform_stages(const transform *shape);

/* One line that is the same exactly for equal transforms, for the caller to free. NULL without memory. */
char *transform_name(const transform *shape);

#endif
