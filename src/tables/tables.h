/* The constants that a plan's kernels read. The planner lists them, and the host computes them in
 * more precision than the device will use. */
#ifndef TABLES_H
#define TABLES_H

#include "problem/description.h"
#include "support/error.h"

/* A CPU reads whole vectors, so each table ends with this many zeros, and starts on such a boundary. */
enum { TABLE_SPARE = 16 };

typedef enum {
    TABLE_STAGE,           /* [r * columns + k] is exp(-2 pi i r k / (rows * columns)) */
    TABLE_TILE_STAGE,      /* the same, with only the rows that twiddle_row() in kernels/core/layout.h finds */
    TABLE_POWERS,          /* ints: [c] is g^c modulo the prime n, for its generator g */
    TABLE_ROOTS_AT_POWERS, /* [c] is exp(-2 pi i g^c / n) */
    TABLE_HALF_TURN,       /* [k] is exp(-pi i k / n), for k up to n */
    TABLE_FOUR_STEP,       /* kernels/ops/values.cl */
    TABLE_FACTORS,         /* n positions of phase * window * chirp */
    TABLE_CHIRP_FILTER,    /* Bluestein's, for `columns` inputs and `rows` outputs of a DFT of n, padded to `padded` */
    TABLE_RADER_FILTER,
    TABLE_RADER_LOAD_ORDER,
    TABLE_RADER_STORE_ORDER,
    TABLE_BIN_ORDER, /* ints: where stages of these `radices` leave each of n bins; in order, if there are none */
    TABLE_MATRIX, /* src/host/lines_as_c.h: by row, a vector for the first `lanes` columns; then one of each vector's */
    TABLE_ROOTS_OF_RADIX, /* [k] is exp(-2 pi i k / n) */
    TABLE_ROOTS           /* of each radix in turn, from 1 on */
} table_kind;

/* size * exp(-2 pi i (slope * position + start) / period), or 1 if the period is 0. If it `folds`,
 * position n - k has the conjugate of position k's, and position n/2 has `middle` unless that is 0. */
typedef struct {
    int64_t slope, start, period;
    double size, middle;
    bool folds;
} phase_ramp;

typedef struct {
    table_kind kind;
    int64_t n, rows, columns, fine_rows, padded;
    int64_t split_rows; /* a filter's bins are stored by their remainder on division by this, if it is not 0 */
    int real_radix;     /* if it is not 0, only some bins are kept: kernels/ops/odd_real.cl */
    int lanes;
    bool products;       /* of a tile's stage */
    bool doubles;        /* each factor, since the filters of Rader and Bluestein are halved */
    bool counts_mirrors; /* each factor is doubled, unless its position is its own mirror */
    phase_ramp phase;
    const double *window;
    int window_exponent; /* each weight is divided by 2 to this power */
    int chirp;           /* exp(-pi i j^2 / n) if 1, its conjugate if -1 */
    unsigned short radices[MAX_STAGES];
    int64_t offset; /* in complex numbers */
} table_request;

typedef struct {
    table_request *requests;
    int count;
    int64_t size; /* in complex numbers */
    bool failed;
} table_list;

/* Returns the table's offset. Equal requests share one, unless they have a phase. */
int64_t table_add(table_list *tables, table_request request);

/* Forward DFTs along one axis of a row-major matrix of interleaved doubles, in place. */
typedef clfft_ct_status (*dft_function)(double *matrix, int64_t rows, int64_t columns, int axis);

static inline size_t tables_bytes(const table_list *tables, bool is_double)
{
    return ((size_t)tables->size + 1) * 2 * (is_double ? sizeof(double) : sizeof(float));
}

/* Writes every table to `contents`, which has that many bytes. */
clfft_ct_status tables_compute(const table_list *tables, bool is_double, dft_function dft, void *contents);

/* The least g whose powers are every number from 1 to p-1, modulo the prime p. */
int64_t generator_of(int64_t p);

/* Where a radix's roots start in TABLE_ROOTS, in reals. */
static inline int roots_start(int radix) { return radix * (radix - 1); }

#endif
