/* A problem that has been checked, with every default filled in. */
#ifndef PROBLEM_H
#define PROBLEM_H

#include "problem/description.h"
#include "support/error.h"
#include "support/integers.h"

enum { IN, OUT };
enum { MAX_DIMS = CLFFT_CT_MAX_RANK + 1 };

/* No array has more elements, or reaches further. That keeps every later product far from overflow. */
#define MAX_ELEMENTS ((int64_t)1 << 48)

/* How one dimension is stored in the input or in the output. */
typedef struct {
    int64_t extent, stride; /* the extent leaves out what the transform never touches */
    int64_t shift, wrap;    /* as in axis_map */
    int64_t slide;          /* a dimension of frames moves along the last one, and has no stride */
} stored_dimension;

typedef struct {
    int64_t length;
    bool transformed;
    clfft_ct_r2r_kind r2r;
    const double *window;
    int64_t filter_length;
    int64_t first_result, results; /* the part of a full convolution that is wanted */
    stored_dimension stored[2];
} dimension;

typedef struct {
    clfft_ct_array_info info;
    int storage, element;
    bool callback;
    int64_t lowest; /* the first element that is used */
} stored_array;

typedef struct {
    clfft_ct_kind kind;
    bool is_double, in_place;
    int rank;
    dimension dims[MAX_DIMS]; /* the batch, then the caller's axes; for an STFT, batch, frames, samples */
    int axis_count, axes[CLFFT_CT_MAX_RANK];
    int halved_axis; /* the dimension along which real data has only bins 0..n/2, or 0 */
    stored_array arrays[2];
    double forward_scale, inverse_scale;
    bool scaled;
    int window_exponent; /* an inverse STFT divides its weights by 2 to this power */
    clfft_ct_filter filter;
    clfft_ct_callbacks callbacks;
    clfft_ct_algorithm algorithm;
} fft_problem;

/* The result points to the caller's windows and callbacks. */
clfft_ct_status problem_resolve(const clfft_ct_problem *given, fft_problem *problem);

static inline bool is_convolution(const fft_problem *problem)
{
    return problem->kind == CLFFT_CT_CONV || problem->kind == CLFFT_CT_REAL_CONV;
}

static inline bool has_frames(const fft_problem *problem)
{
    return problem->kind == CLFFT_CT_STFT || problem->kind == CLFFT_CT_ISTFT;
}

/* C2C, R2C and C2R. */
static inline bool is_plain_dft(clfft_ct_kind kind)
{
    return kind == CLFFT_CT_C2C || kind == CLFFT_CT_R2C || kind == CLFFT_CT_C2R;
}

static inline int64_t real_bytes(const fft_problem *problem) { return problem->is_double ? 8 : 4; }

static inline double scale_for(const fft_problem *problem, clfft_ct_direction direction)
{
    return direction == CLFFT_CT_FORWARD ? problem->forward_scale : problem->inverse_scale;
}

/* In the whole batch. */
static inline int64_t points_in_problem(const fft_problem *problem)
{
    int64_t points = 1;
    for (int d = 0; d < problem->rank; d++) points *= problem->dims[d].length;
    return points;
}

/* Of the kinds that run only one way, those whose way is CLFFT_CT_INVERSE. */
static inline bool is_inverse(clfft_ct_kind kind) { return kind == CLFFT_CT_C2R || kind == CLFFT_CT_ISTFT; }

/* The size of one stored real, or of one part of a complex element. */
static inline size_t number_bytes(const fft_problem *problem, int storage)
{
    return storage == STORAGE_REAL ? (size_t)real_bytes(problem) : 2;
}

static inline int numbers_in_element(int element) { return element == ELEMENT_COMPLEX ? 2 : 1; }
static inline int plane_count(const stored_array *array) { return array->element == ELEMENT_SPLIT ? 2 : 1; }

static inline bool arrays_start_together(const fft_problem *problem)
{
    const clfft_ct_array_info *in = &problem->arrays[IN].info, *out = &problem->arrays[OUT].info;
    return in->offset * (int64_t)in->element_bytes == out->offset * (int64_t)out->element_bytes;
}

/* Refuses a factor that would lose digits, or become zero or infinite, in the problem's precision. */
clfft_ct_status check_factor(const fft_problem *problem, const char *name, double factor);

static inline fft_problem without_callbacks(const fft_problem *problem)
{
    fft_problem plain = *problem;
    plain.callbacks = (clfft_ct_callbacks){0};
    plain.arrays[IN].callback = plain.arrays[OUT].callback = false;
    return plain;
}

/* A problem with no axes, which only moves the elements of another's output to the same places in a second array. */
fft_problem copy_of_output(const fft_problem *problem);

/* order.c: the dimensions that need a loop, the fastest in memory first. Returns their count. */
int order_dimensions(const fft_problem *problem, int *order);

/* order.c: the slowest dimension, if its indexes are independent transforms. Otherwise -1. */
int batch_dimension(const fft_problem *problem);

/* order.c: whether, in one array, each line's results would overwrite no other line's input. */
bool can_overwrite_input(const fft_problem *problem);

/* layout.c: the same layouts, with only the first `count` indexes of a dimension that is not transformed, or with all
 * the dimensions as they are if `d` is -1. Each array starts as early as it can at an offset of the same parity. */
fft_problem first_items_of(const fft_problem *problem, int d, int64_t count);

/* The length of the DFT that an axis stands for. */
int64_t logical_length(const dimension *axis);

/* Bytes in an array's elements, leaving out the gaps between them. */
int64_t dense_bytes(const stored_array *array);

static inline int64_t larger_side_bytes(const fft_problem *problem)
{
    return larger(dense_bytes(&problem->arrays[IN]), dense_bytes(&problem->arrays[OUT]));
}

/* Text that is the same for problems that take the same plan, for the caller to free. Wisdom stores it. */
char *problem_key(const fft_problem *problem);

/* layout.c: `array` arrives with its element, storage, rank and shape. `padded_axis` of a real array
 * leaves room for its bins, or is 0. */
clfft_ct_status resolve_layout(const clfft_ct_layout *layout, const char *name, size_t number_size, int padded_axis,
                               stored_array *array);
clfft_ct_status check_unstored_reach(const fft_problem *problem, int side, const char *name);
clfft_ct_status check_no_overlap(const clfft_ct_array_info *output);

/* pipelines.c */
clfft_ct_status resolve_filter(const clfft_ct_problem *given, fft_problem *problem);
clfft_ct_status resolve_frames(const clfft_ct_problem *given, fft_problem *problem);
clfft_ct_status resolve_windows(const clfft_ct_problem *given, fft_problem *problem);
clfft_ct_status resolve_callbacks(const clfft_ct_problem *given, fft_problem *problem);

#endif
