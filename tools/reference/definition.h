/* What the parts of the reference share. */
#ifndef REFERENCE_DEFINITION_H
#define REFERENCE_DEFINITION_H

#include "reference.h"

#include <complex.h>

/* Loops of fewer terms than this do not repay waking other threads. */
enum { PARALLEL_TERMS = 1000000 };

static inline int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t most(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t divide_up(int64_t a, int64_t b) { return (a + b - 1) / b; }

/* Unlike re + im*I, it keeps a NaN in its own part. */
static inline reference_value complex_of(long double re, long double im) { return __builtin_complex(re, im); }

/* Zeroed memory. Ends the program if there is none. */
void *reference_allocate(int64_t count, size_t element_bytes);

/* ---- Roots of unity ---- */

/* w^e, for w = exp(2 pi i / order), as the product of an entry from each of two short tables. */
typedef struct roots {
    int64_t order;
    reference_value *coarse, *fine;
} roots;

roots reference_roots(int64_t order);
void reference_roots_free(roots *table);

/* The sum over j < count of x[j*stride] * w[j]. */
reference_value reference_dot(const reference_value *x, int64_t stride, const reference_value *w, int64_t count);

/* The sum over j < count of x[j*stride] * w^(start + j*step). */
reference_value reference_phase_sum(const roots *table, const reference_value *x, int64_t stride, int64_t count,
                                    int64_t start, int64_t step);

/* ---- Geometry ---- */

/* A transformed axis as one of the two arrays holds it. */
typedef struct storage {
    int64_t length; /* of the line in the definition */
    int64_t stored; /* how much of that line the array holds */
    int64_t shift;  /* where index 0 is stored */
    int64_t stride;
} storage;

typedef struct axis {
    int64_t length;
    int64_t period; /* the length of the DFT that it stands for */
    int64_t taps;   /* the filter's length */
    bool halved;
    clfft_ct_r2r_kind r2r;
    const double *window;
    storage in, out;
} axis;

/* An axis that is not transformed: the batch, the frames of an STFT, or one left out of `axes`. */
typedef struct loop {
    int64_t length, in_stride, out_stride;
    int64_t hop; /* how far each step moves the start of the input line */
} loop;

/* A problem as independent blocks, one for each index of the loops, each transformed along every axis. */
typedef struct geometry {
    int axis_count, loop_count;
    axis axes[CLFFT_CT_MAX_RANK];
    loop loops[CLFFT_CT_MAX_RANK + 1];
    int64_t in_offset, out_offset;
    int64_t padding; /* frame 0 starts this long before the signal */
    int64_t frames;
} geometry;

geometry reference_geometry(const clfft_ct_problem *problem);

static inline bool is_convolution(const clfft_ct_problem *problem)
{
    return problem->kind == CLFFT_CT_CONV || problem->kind == CLFFT_CT_REAL_CONV;
}

/* Where index j of a line is stored, or -1 if it is not. */
static inline int64_t stored_index(const storage *line, int64_t j)
{
    if (j < 0 || j >= line->length) return -1;
    int64_t index = j + line->shift < line->length ? j + line->shift : j + line->shift - line->length;
    return index < line->stored ? index : -1;
}

/* ---- The outputs of one block ---- */

/* The outputs wanted along one axis. All are congruent modulo length / fold. */
typedef struct selection {
    int64_t count, fold;
    int64_t *indices;
} selection;

typedef struct block {
    int64_t item, in_place, out_place;
    int64_t line_start; /* of an STFT's frame, in the signal */
    int64_t count;      /* the product of the selections' counts */
    selection wanted[CLFFT_CT_MAX_RANK];
} block;

/* The index along each axis of the block's output number `ordinal`. */
static inline void selected_indices(const block *part, int axis_count, int64_t ordinal, int64_t *k)
{
    for (int a = axis_count; a-- > 0;) {
        k[a] = part->wanted[a].indices[ordinal % part->wanted[a].count];
        ordinal /= part->wanted[a].count;
    }
}

typedef struct definition {
    const clfft_ct_problem *problem;
    const reference_array *input;
    geometry geometry;
    clfft_ct_direction direction;
    int sign;                       /* of the exponent */
    roots roots[CLFFT_CT_MAX_RANK]; /* of order 4 * period */
    reference_value *taps;          /* every filter, in space, conjugated if correlating */
} definition;

/* Each writes part->count unscaled values over zeros, in the row-major order of the selections. */
void reference_transform_block(const definition *job, const block *part, reference_value *values);
void reference_convolve_block(const definition *job, const block *part, reference_value *values);
void reference_istft_block(const definition *job, const block *part, reference_value *values);

/* The values for definition.taps, which the caller frees. */
reference_value *reference_taps(const clfft_ct_problem *problem, const reference_array *filter);

/* A real signal's bins 0..n/2 stand for their mirror images too, except those that are their own. */
static inline int bin_multiplicity(int64_t bin, int64_t n) { return bin == 0 || 2 * bin == n ? 1 : 2; }

#endif
