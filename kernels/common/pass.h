/* The description of a pass: one trip through memory that transforms many lines.
 *
 * The planner fills these structs and the kernels read them, so this file is both C and OpenCL C.
 * Whoever includes it first defines the integers `index_t` and `int64`, and INLINE.
 *
 * Three ways to count along an axis:
 *   point      the j-th complex number of the line that a kernel transforms
 *   position   its place in the whole DFT, of which a line may be every step-th number
 *   index      the element of the stored array that holds it, by the side's rule (ops/rules.cl)
 */
#ifndef PASS_H
#define PASS_H

enum { MAX_AXES = 3, MAX_LOOPS = 14, MAX_STAGES = 32, MAX_RADIX = 32, MAX_FUSED = 4, NO_TABLE = -1 };

/* Every transform here is forward. An inverse conjugates on the way in and on the way out. */
enum transform_kind {
    COMPLEX_DFT,
    REAL_TO_BINS,  /* 2h reals, packed as h points, to bins 0..h (ops/real.cl) */
    BINS_TO_REAL,  /* the other way */
    CONVOLVE,      /* DFT, multiply by a filter's spectrum, conjugate, DFT */
    REAL_CONVOLVE, /* the same on packed reals */
    RADER          /* a prime DFT as the convolution of all points but the first, reordered */
};

INLINE bool takes_samples(int transform) { return transform == REAL_TO_BINS || transform == REAL_CONVOLVE; }
INLINE bool gives_samples(int transform) { return transform == BINS_TO_REAL || transform == REAL_CONVOLVE; }

/* A row of bins has one number more than points, and so has a line of Rader's. */
INLINE bool takes_spare(int transform) { return transform == BINS_TO_REAL || transform == RADER; }
INLINE bool gives_spare(int transform) { return transform == REAL_TO_BINS || transform == RADER; }
INLINE bool has_spare(int transform) { return takes_spare(transform) || gives_spare(transform); }

enum buffer_kind { BUFFER_INPUT, BUFFER_OUTPUT, BUFFER_SCRATCH };
enum staging_kind { NOT_STAGED, STAGED_ALONG, STAGED_ACROSS /* a GPU's */, STAGED_BY_RULE /* a CPU's */ };
enum storage_kind { STORAGE_REAL, STORAGE_HALF, STORAGE_INT16 };
enum element_kind { ELEMENT_COMPLEX, ELEMENT_SPLIT, ELEMENT_REAL, ELEMENT_MAGNITUDE, ELEMENT_POWER };

enum rule_kind {
    RULE_PLAIN,
    RULE_EVENS_THEN_ODDS,
    RULE_EVEN_MIRROR,
    RULE_ODD_MIRROR,
    RULE_BOTH_ENDS,
    RULE_HERMITIAN, /* this and the rest hold half of a real signal's spectrum */
    RULE_HALFCOMPLEX,
    RULE_SINE_PARTS
};

/* Where a line starts, on one side of a pass. */
typedef struct {
    index_t address;  /* in elements */
    index_t position; /* of its first point */
    index_t slide;    /* added to each index: where a frame starts in its signal */
    index_t column;   /* which line of a four-step split it is, for the twiddles */
} cursor;

typedef struct {
    cursor in, out;
    index_t filter;
} line_cursor;

/* The lines of a pass are numbered by nested loops. Each turn of a loop adds `step` to the cursor. */
typedef struct {
    index_t length;
    line_cursor step;
} pass_loop;

typedef struct {
    index_t step;        /* positions from one point to the next */
    index_t first, end;  /* other positions load as zero, and are not stored; `end` is 0 if all count */
    index_t shift, wrap; /* index += shift, modulo `wrap` unless that is 0 */
    index_t count;       /* so it is with indexes outside 0..count-1; 0 if there are none such */
    index_t stride;      /* elements from one index to the next */
} axis_map;

/* What a pass reads, or what it writes. Tables are offsets into the plan's one buffer of tables. */
typedef struct {
    int buffer, storage, element;
    int callback;                 /* the user's function moves each element */
    int stream;                   /* the data will not be used again soon: keep it out of the cache */
    int prefetch;                 /* on a CPU: fetch it while earlier lines are computed */
    int paired;                   /* a real array, addressed as complex numbers */
    int staged;                   /* it goes through local memory, so that it moves in whole cache lines */
    index_t row_first, row_count; /* the indexes that a CPU stages */
    index_t base;                 /* where it starts in scratch, in reals */
    index_t block_size;           /* elements in a slot of scratch that successive blocks reuse; 0 if none */
    axis_map axes[MAX_AXES];

    int rule;            /* this and the rest concern axis 0 only */
    int reversed;        /* index i becomes n-1-i */
    int alternating;     /* odd indexes change sign */
    index_t n, period;   /* the lengths of the array, and of the DFT that stands for it */
    index_t mirror_rows; /* a bin past period/2 is not stored if its mirror is: 2 position % this == 0 */

    int conjugate;
    int directed; /* conjugate when executing the inverse */
    int scaled;
    index_t factors;                      /* a table: one factor for each position */
    index_t twiddles, columns, fine_rows; /* four-step twiddles (ops/values.cl) */
} pass_side;

/* One round of butterflies along one axis. */
typedef struct {
    int axis, radix;
    int across;       /* neighbouring work-items take neighbouring lines, not points */
    int prefetches;   /* cache lines that a CPU fetches ahead with each butterfly, on each side */
    int roots;        /* where the radix's roots of unity start among the constants */
    index_t done;     /* the product of that axis's earlier radices */
    index_t twiddles; /* a table: [r * done + k] is exp(-2 pi i r k / (done * radix)) */
} pass_stage;

typedef struct {
    int transform;
    int axis_count, loop_count, stage_count;
    int turn;                  /* the stage at which a convolution multiplies */
    index_t lengths[MAX_AXES]; /* in points. With several axes, a "line" is a whole 2D or 3D tile. */
    pass_side in, out;
    pass_loop loops[MAX_LOOPS]; /* the fastest first; the last runs as far as the launch says */
    line_cursor item_step;      /* from one batch item to the next, where the batch runs in chunks */
    pass_stage stages[MAX_STAGES];

    index_t row_phases;              /* a table, in a 2D cosine tile only: [k] is exp(-pi i k / (2 lengths[1])) */
    index_t real_twiddles;           /* a table: [k] is exp(-pi i k / lengths[0]) */
    index_t load_order, store_order; /* tables of ints: where Rader's transform keeps each position */
    index_t bin_order;               /* a table of ints: where a CPU's stages leave each bin */
    index_t filter;                  /* a table, or NO_TABLE for the user's filter */
    index_t filter_strides[MAX_AXES];
    int conjugate_filter;

    index_t unit_lines; /* lines in a unit: the least that fused passes can transform on its own */
    int tile_lines;     /* lines that a work-group transforms at once */
    int line_pitch;     /* slots of local memory from one of them to the next */
    int pad_every;      /* one idle slot after this many, against bank conflicts; 0 for none */
} fft_pass;

/* What changes without a new compilation. */
typedef struct {
    int64 in_skip, in_imag_skip, out_skip, out_imag_skip; /* bytes from each buffer's start to element 0 */
    int64 in_index, out_index;                            /* element 0's index, for callbacks */
    int64 first_item;
    int64 first_unit, units;
    int64 lag, counters, spare_counters, counter_count; /* gpu/chain.cl */
    int64 zero;                                         /* gpu/stages.cl */
    int64 stage, from, to;                              /* portable/launches.cl */
} launch_numbers;

#endif
