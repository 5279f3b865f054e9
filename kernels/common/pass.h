/* The mathematics of a pass: one trip through memory that transforms many lines.
 *
 * The planner fills these structs and the kernels read them, so this file is both C and OpenCL C.
 * What only one family of kernels needs is in core/layout.h and cpu/layout.h.
 *
 * Three ways to count along an axis:
 *   point      the j-th complex number of the line that a kernel transforms
 *   position   its place in the whole DFT, of which a line may be every step-th number
 *   index      the element of the stored array that holds it, by the side's rule (ops/rules.cl)
 */
#pragma once
#include "common/dialect.cl"

enum {
    MAX_AXES = 3,
    MAX_LOOPS = 14,
    MAX_STAGES = 32,
    MAX_RADIX = 32,
    MAX_WIDE_RADIX = 127,
    MAX_FUSED = 4,
    NO_TABLE = -1
};

/* A program that knows its passes has room for just their stages and loops, which makes it quicker to compile. */
#if !SPECIALIZED
#define STAGE_ROOM MAX_STAGES
#define LOOP_ROOM MAX_LOOPS
#endif

/* Every transform here is forward. An inverse conjugates on the way in and on the way out. */
enum transform_kind {
    COMPLEX_DFT,
    REAL_TO_BINS,  /* 2h reals, packed as h points, to bins 0..h (ops/real.cl) */
    BINS_TO_REAL,  /* the other way */
    CONVOLVE,      /* DFT, multiply by a filter's spectrum, conjugate, DFT */
    REAL_CONVOLVE, /* the same on packed reals */
    RADER,         /* on a CPU, a prime DFT as the convolution of all points but the first, reordered */
    ODD_TO_BINS,   /* an odd number n of reals to bins 0..n/2 (ops/odd_real.cl) */
    BINS_TO_ODD,   /* the other way */
    OVERLAP_ADD    /* no DFT: a line is one sample, the sum of the frames that cover it */
};

INLINE bool takes_samples(int transform) { return transform == REAL_TO_BINS || transform == REAL_CONVOLVE; }
INLINE bool gives_samples(int transform) { return transform == BINS_TO_REAL || transform == REAL_CONVOLVE; }
INLINE bool convolves(int transform)
{
    return transform == CONVOLVE || transform == REAL_CONVOLVE || transform == RADER;
}

/* A row of bins has one number more than points, and so has a line of Rader's. */
INLINE bool takes_spare(int transform) { return transform == BINS_TO_REAL || transform == RADER; }
INLINE bool gives_spare(int transform) { return transform == REAL_TO_BINS || transform == RADER; }
INLINE bool has_spare(int transform) { return takes_spare(transform) || gives_spare(transform); }

enum buffer_kind { BUFFER_INPUT, BUFFER_OUTPUT, BUFFER_SCRATCH };
enum storage_kind { STORAGE_REAL, STORAGE_HALF, STORAGE_INT16 };
enum element_kind { ELEMENT_COMPLEX, ELEMENT_SPLIT, ELEMENT_REAL, ELEMENT_MAGNITUDE, ELEMENT_POWER };

INLINE bool has_two_parts(int element) { return element == ELEMENT_COMPLEX || element == ELEMENT_SPLIT; }
INLINE bool drops_phase(int element) { return element == ELEMENT_MAGNITUDE || element == ELEMENT_POWER; }

enum rule_kind {
    RULE_PLAIN,
    RULE_EVENS_THEN_ODDS,
    RULE_EVEN_MIRROR,
    RULE_ODD_MIRROR,
    RULE_BOTH_ENDS,
    RULE_HERMITIAN,
    RULE_HALFCOMPLEX,
    RULE_SINE_PARTS
};

INLINE bool is_mirror_rule(int rule) { return rule == RULE_EVEN_MIRROR || rule == RULE_ODD_MIRROR; }

/* Whether a position of a real array is one sample, with no imaginary part. */
INLINE bool is_sample_rule(int rule)
{
    return rule == RULE_PLAIN || rule == RULE_EVENS_THEN_ODDS || is_mirror_rule(rule);
}

/* Whether the array holds half of a real signal's spectrum. */
INLINE bool is_spectrum_rule(int rule)
{
    return rule == RULE_HERMITIAN || rule == RULE_HALFCOMPLEX || rule == RULE_SINE_PARTS;
}

/* Where a line starts, on one side of a pass. */
typedef struct {
    index_t address;  /* in elements */
    index_t position; /* of its first point */
    index_t slide;    /* added to each index: where a frame starts in its signal */
    index_t column;   /* which line of a split axis it is, for the twiddles */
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
    int callback;       /* the user's function moves each element */
    int stream;         /* the data will not be used again soon: keep it out of the cache */
    int paired;         /* a real array, addressed as complex numbers */
    index_t base;       /* where it starts in scratch, in reals */
    index_t block_size; /* elements in a slot of scratch that successive blocks reuse; 0 if none */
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
    index_t row_twiddles;                 /* a table, if the last axis is a part of a longer one: by `column` */
} pass_side;

INLINE bool has_rule(constant pass_side *side)
{
    return side->rule != RULE_PLAIN || side->reversed || side->alternating;
}

INLINE bool has_map(constant pass_side *side)
{
    return side->axes[0].end | side->axes[0].shift | side->axes[0].wrap | side->axes[0].count;
}

/* One layer of butterflies along one axis. */
typedef struct {
    int axis, radix;
    int real_radix;   /* if its butterflies take real samples, so many each. `radix` is then the bins that they keep. */
    index_t roots;    /* where its roots of unity start: among the constants, or among the tables if it is wide */
    index_t powers;   /* a table, if it is wide: radix/wide.cl */
    index_t done;     /* the product of that axis's earlier radices */
    index_t twiddles; /* a table of exp(-2 pi i r k / (done * radix)), with k running fastest */
} pass_stage;

INLINE int butterfly_radix(constant pass_stage *stage) { return stage->real_radix ? stage->real_radix : stage->radix; }
INLINE bool is_wide(constant pass_stage *stage) { return butterfly_radix(stage) > MAX_RADIX; }

/* `count` frames lie end to end. In the signal they start `hop` apart, the first of them `lead` samples early. */
typedef struct {
    index_t length, count, hop, lead;
    index_t window;                 /* a table */
    index_t samples, sample_stride; /* of the signal */
    index_t run;                    /* the samples that one work-item adds up */
} pass_frames;

typedef struct {
    int transform;
    int axis_count, loop_count, stage_count;
    index_t lengths[MAX_AXES]; /* in points. With several axes, a "line" is a whole 2D or 3D array. */
    pass_side in, out;
    pass_loop loops[LOOP_ROOM]; /* the fastest first; the last runs as far as the launch says */
    line_cursor item_step;      /* from one batch item to the next, where the batch runs in chunks */
    index_t unit_lines;         /* lines in a unit: the least that fused passes can transform on its own */
    pass_stage stages[STAGE_ROOM];

    index_t row_phases;              /* a table, in a 2D cosine transform only: [k] is exp(-pi i k / (2 lengths[1])) */
    index_t real_twiddles;           /* a table: [k] is exp(-pi i k / lengths[0]) */
    int real_radix;                  /* of an odd real line's first stage */
    index_t chirp_points;            /* for real data by Bluestein's algorithm: the points before padding */
    index_t chirps[2];               /* and the tables that come before and after its convolution */
    index_t load_order, store_order; /* tables of ints: where Rader's or an odd real transform keeps each position */
    index_t filter;                  /* a table, or NO_TABLE for the user's filter */
    index_t filter_strides[MAX_AXES];
    int conjugate_filter;
    int streams_filter; /* each bin is used once */
    pass_frames frames; /* of OVERLAP_ADD */
} fft_pass;

INLINE bool has_two_dfts(constant fft_pass *pass) { return convolves(pass->transform) || pass->chirp_points; }

/* The points of a row that hold data. */
INLINE int data_points(constant fft_pass *pass)
{
    return (int)(pass->chirp_points ? pass->chirp_points : pass->lengths[0]);
}

/* Of the bins of an odd real butterfly, those that are not the mirrors of others. */
INLINE int kept_bins(int real_radix) { return real_radix / 2 + 1; }

/* The bin that is point j of those that the stages of an odd real line leave. */
INLINE index_t bin_of_point(int real_radix, index_t j)
{
    const count_t kept = (count_t)kept_bins(real_radix);
    return (index_t)((count_t)j / kept) * real_radix + (index_t)((count_t)j % kept);
}

/* The samples in an odd real line. */
INLINE int odd_length(constant fft_pass *pass)
{
    return (int)pass->lengths[0] / kept_bins(pass->real_radix) * pass->real_radix;
}

/* The positions that a line has on one side: its points, its bins, or an odd number of samples. */
INLINE index_t side_positions(constant fft_pass *pass, bool out)
{
    if (pass->real_radix) return (pass->transform == ODD_TO_BINS) == out ? odd_length(pass) / 2 + 1 : odd_length(pass);
    const index_t points = pass->chirp_points ? pass->chirp_points : pass->lengths[0];
    return points + (out ? gives_spare(pass->transform) : takes_spare(pass->transform));
}

/* Whether a side is read or written one real sample at a time, two to a point. */
INLINE bool loads_samples(constant fft_pass *pass) { return takes_samples(pass->transform) && !pass->in.paired; }
INLINE bool stores_samples(constant fft_pass *pass) { return gives_samples(pass->transform) && !pass->out.paired; }

/* Whether each point is loaded from one real sample, with no imaginary part. */
INLINE bool loads_lone_samples(constant fft_pass *pass)
{
    return pass->in.element == ELEMENT_REAL && is_sample_rule(pass->in.rule) && !takes_samples(pass->transform);
}
