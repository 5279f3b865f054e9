/* The host's kernels: what the planner tells them, and what each call gives them.
 *
 * They are the CPU's butterflies on the CPU's vectors, but compiled ahead of time, so they read their sizes as they
 * run. A vector holds the same point of several DFTs, and a pass finds those in one of two ways:
 *
 *     bundles_as_c.h    as on a CPU, each lane takes a line of its own
 *     lines_as_c.h      one line is read as a matrix, and the lanes take its columns and then its rows
 */
#ifndef HOST_H
#define HOST_H

#include "host/runs.h"

/* The host's vectors need this, which is also a cache line. */
enum { HOST_ALIGNMENT = 64 };

/* A function whose real type has a precision and a width of vector in it. */
typedef void any_function(void);

typedef struct {
    any_function *run;
    int radix;
    index_t butterflies, span; /* how many there are, and how far apart the points of each lie */
    index_t roots, powers;     /* tables, the second only if it is wide */
    index_t twiddles;          /* a table: [k * radix + r] is exp(-2 pi i r k / (span * radix)) */
    index_t bin_order;         /* of stage 0, a table of ints: where the stages would leave each bin */
} lane_stage;

enum { MOST_LANE_STAGES = 16 };

/* One DFT in each lane. Its stages run from the last to the first, as in kernels/cpu/stages.cl. */
typedef struct {
    index_t length;
    int stage_count;
    lane_stage stages[MOST_LANE_STAGES];
} lane_dft;

/* How one side's numbers move between an array and a work area. */
typedef enum {
    MOVES_DIRECTLY,   /* the array is plain and complex, and its neighbours are a vector's lanes: a stage moves them
                         itself */
    MOVES_BY_COLUMNS, /* a bundle's lines lie side by side */
    MOVES_BY_ROWS,    /* each of a bundle's lines is contiguous, so they are transposed */
    MOVES_BY_NUMBERS  /* one at a time */
} host_motion;

typedef struct {
    host_motion motion;
    bool is_plain;                /* the line's numbers are those of the array, in order and with no factors */
    bool finds_runs;              /* again for each line, which is a frame that may hang over an end of its signal */
    float signs[2];               /* of the imaginary parts, forward and inverse */
    index_t points;               /* in the work area */
    index_t row_first, row_reals; /* what a line touches of each plane, from where its cursor points */
    run_list runs;
} host_side;

/* What one execution works on. */
typedef struct {
    char *planes[4]; /* element 0 of the input's two, and of the output's */
    void *scratch;
    const void *tables, *filter;
    double scale;
    bool is_inverse;
} host_call;

typedef struct host_step host_step;
typedef void host_kernel(const fft_pass *pass, const host_step *step, const host_call *call, index_t first_item,
                         index_t lines);

struct host_step {
    host_kernel *kernel;
    int lanes;
    lane_dft down, along;    /* a matrix's columns and its rows. A bundle has only the first. */
    bool is_short;           /* the matrix is one column, or fits in one square of vectors */
    bool fetches_ahead;      /* the next line, since the data is too large for the cache */
    index_t matrix_twiddles; /* a table */
    int work_area;           /* the part of scratch that holds the next two */
    index_t bundles[2];      /* where each work area of a lane's DFT starts in scratch, in reals */
    index_t buffers[2];      /* likewise, each that holds one whole line */
    host_side in, out;
};

/* A radix up to this has stages with every loop unrolled. Larger ones are primes. */
enum { LARGEST_HOST_RADIX = 16 };

/* The kernels for one precision and one width of vector. */
typedef struct {
    int lanes, registers;
    bool has_masks; /* a stage can read and write a part of a vector at no cost */
    host_kernel *bundles, *lines, *plain_lines, *short_plain_lines, *overlap_add;

    /* By radix, with [0] for any prime past the others. */
    any_function *twiddled_stages[LARGEST_HOST_RADIX + 1], *last_stages[LARGEST_HOST_RADIX + 1];
} host_kernels;

/* The instruction sets. The first is what every processor has: SSE2 on x86, and NEON on ARM. */
#define BASELINE 0
#define AVX2 1
#define AVX512 2

/* processors.c: the best that this one has; and the kernels that need no better, the widest first and then NULL. */
int host_instruction_set(void);
const host_kernels *const *host_kernels_for(int instruction_set, bool is_double);

extern const host_kernels f32_baseline_kernels, f32_avx2_kernels, f32_avx512_narrow_kernels, f32_avx512_kernels,
    f64_baseline_kernels, f64_avx2_kernels, f64_avx512_narrow_kernels, f64_avx512_kernels;

#endif
