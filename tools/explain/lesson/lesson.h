/* A lesson: everything that the textbook kernels left in their buffers, step by step. */
#ifndef EXPLAIN_LESSON_H
#define EXPLAIN_LESSON_H

#include "settings.h"

#include <complex.h>
#include <stdio.h>

/* The stages are the input, a reversal for each axis, and log2(points) passes. */
enum { MOST_POINTS = 256, MOST_AXES = 2, MOST_STAGES = 1 + MOST_AXES + 8 };

typedef double complex number;

typedef struct axis {
    const char *noun; /* "row" or "column"; NULL in one dimension */
    int length, stride;
    int source[MOST_POINTS]; /* where on the axis the bit reversal fetches each element */
    number twiddles[MOST_POINTS / 2];
} axis;

typedef enum stage_kind { INPUT, REVERSAL, PASS } stage_kind;

typedef struct stage {
    stage_kind kind;
    const axis *along;
    int span; /* a pass merges DFTs of this length */
    number values[MOST_POINTS];
} stage;

typedef struct lesson {
    int rank, rows, columns, points; /* one dimension is one row */
    bool inverse, is_f64;
    char *input_name;
    double largest_input;
    clfft_ct_device_info device;

    axis axes[MOST_AXES]; /* in the order they are transformed */
    stage stages[MOST_STAGES];
    int stage_count;
    number naive[MOST_POINTS];
    double error; /* relative to `naive` */
} lesson;

/* These complain when they fail. Preparing checks the shape and fills in the input, with no device. */
bool lesson_prepare(lesson *l, const settings *s);
bool lesson_run(lesson *l, const settings *s);

void print_lesson(const lesson *l);
bool write_page(const lesson *l, const char *path);

static inline const stage *last_stage(const lesson *l) { return &l->stages[l->stage_count - 1]; }
static inline int coordinate(const axis *along, int point) { return point / along->stride % along->length; }
static inline int bits_in(int length) { return __builtin_ctz((unsigned)length); }

/* Its results, at `top` and `bottom`, are a[top] + w^power a[bottom] and a[top] - w^power a[bottom]. */
typedef struct butterfly {
    int top, bottom, power;
} butterfly;

/* The butterfly of a pass that writes `point`. */
butterfly butterfly_at(const stage *pass, int point);

/* The one that shows most: where it can, with no zero going in and a twiddle that is not 1. */
butterfly telling_butterfly(const lesson *l, const stage *pass);

/* The point that a reversal moves to `point`. */
int reversal_source(const stage *reversal, int point);

double largest_magnitude(const number *values, int count);

#endif
