/* The planner's working state, shared by its files. In order:
 *
 *   axes.c         which axes each trip through memory takes, and where the data lies between trips
 *   balance.c      an axis that two trips share
 *   lines.c        how one axis is transformed: whole, by a prime algorithm, or split
 *   fuse.c         which passes share a launch
 *   gpu/, cpu/, host/, portable.c   stages and launch sizes, by family (family.h)
 *   launches.c     scratch, chunks of the batch, and the list of launches
 */
#ifndef PLANNER_H
#define PLANNER_H

#include "planner/family.h"

enum { NO_TEMPORARY = -1, MAX_TEMPORARIES = 128 };

/* A part of scratch. */
typedef struct {
    int64_t item_reals, fixed_reals; /* it holds so much for each item of a chunk, and so much besides */
    int first_pass, last_pass;
} temporary;

/* An array that passes read or write. */
typedef struct {
    int buffer, temporary, storage, element;
    bool callback;
    int64_t strides[MAX_DIMS];
} array_view;

/* The indexes of a side's array that one line may touch along axis 0. */
typedef struct {
    int64_t first, count;
} index_run;

/* A pass in the making. */
struct draft {
    fft_pass pass;
    int64_t
        dft_length; /* along axis 0. lines.c makes it `pass.lengths[0]` points, which for real data are half as many. */
    index_run runs[2];
    int loop_ids[MAX_LOOPS]; /* a loop has the same id in every pass that has it */
    int inner_loops;         /* the loops that are faster in memory than the axis */
    int narrow_loops;        /* inner ones that are so short that a split runs its own loop faster */
    int digit_loops;         /* those after them, which splitting the axis added */
    int temporaries[2];
    table_request factors[2];
    table_request chirp_filter;        /* if its length is not 0 */
    int64_t primes[MOST_PRIME_STAGES]; /* the factors that take a stage of their own, or 0 */
    bool starts_with_rader;            /* the first of those does so by Rader's algorithm */
    bool is_part_of_split;             /* and so cannot become a convolution */
    bool is_column_pass;               /* of a split, whose length was chosen to fit */
    bool stands_alone;                 /* no other pass may share its launch */
};

struct planner {
    const fft_problem *problem;
    const device_traits *traits;
    schedule *plan;
    const kernel_family *family;
    clfft_ct_status status;

    int order[MAX_DIMS], order_count; /* the dimensions that need a loop, the fastest in memory first */
    int64_t items;                    /* the length of the slowest, if the batch may be cut along it */
    int64_t extents[MAX_DIMS];        /* of the data, as far as the passes so far have brought it */

    draft *drafts;
    int draft_count, loops_made;
    temporary temporaries[MAX_TEMPORARIES];
    int temporary_count;
};

static inline int64_t point_bytes(const planner *p) { return 2 * real_bytes(p->problem); }
static inline int64_t element_bytes(const planner *p, const pass_side *side)
{
    return (int64_t)number_bytes(p->problem, side->storage) * numbers_in_element(side->element);
}
static inline pass_side *side_at(fft_pass *pass, int side) { return side == IN ? &pass->in : &pass->out; }
static inline cursor *step_at(pass_loop *loop, int side) { return side == IN ? &loop->step.in : &loop->step.out; }
static inline const pass_side *side_of(const fft_pass *pass, int side) { return side == IN ? &pass->in : &pass->out; }
static inline draft *first_draft(const planner *p, const plan_step *step) { return p->drafts + step->first_pass; }
static inline int64_t points_in_line(const fft_pass *pass)
{
    return pass->lengths[0] * pass->lengths[1] * pass->lengths[2];
}
static inline bool is_real_transform(int transform) { return takes_samples(transform) || gives_samples(transform); }

#define EXPLAIN(p, ...) text_add(&(p)->plan->reasons, __VA_ARGS__)

/* planner.c */
planner *start_planner(planner *p, const fft_problem *problem, const device_traits *traits, schedule *plan);

/* Failures are kept in `status`; these return something harmless, and planning goes on. */
void give_up(planner *p, const char *reason);
void add_draft(planner *p, const draft *pass);
void add_step(planner *p, plan_step step);
int add_temporary(planner *p, int64_t item_reals, int64_t fixed_reals);

/* views.c */
array_view user_view(const fft_problem *problem, int side);
array_view temporary_view(planner *p, const int64_t *extents, int element);
draft start_draft(planner *p, const int *axes, int axis_count, const array_view *from, const array_view *to);
void insert_loop(planner *p, draft *pass, pass_loop loop);
int64_t lines_in(const fft_pass *pass);
bool lines_slide(const fft_pass *pass, int side);
int64_t lane_distance(const fft_pass *pass, int side);
line_cursor steps_times(line_cursor step, int64_t n);
void merge_loops(fft_pass *pass);

/* axes.c */
void plan_axes(planner *p, array_view from, array_view to);

/* balance.c */
typedef struct {
    int axis;      /* the dimension that is cut */
    int64_t radix; /* its first, which goes with the trip before; 1 if there is no cut */
} axis_cut;
axis_cut choose_cut(const planner *p, const int *axes, int axis_count);
void take_first_radix(planner *p, axis_cut cut, int inner_side, draft *pass);
void leave_first_radix(planner *p, axis_cut cut, draft *pass);

/* kinds.c: the length of an axis's DFT, and the transform, rules and factors that go with it. */
int64_t dft_length(const planner *p, int d);
void describe_kind(const dimension *axis, bool halved, bool inverse, draft *pass);

/* convolution.c */
void choose_padded_lengths(planner *p);
axis_map convolution_map(const planner *p, int d, int side);
void attach_filter(planner *p, const int *axes, draft *pass);

/* frames.c */
void plan_inverse_frames(planner *p, array_view from, array_view to);

/* lines.c, primes.c, split.c */
void plan_line(planner *p, draft pass);
bool line_fits(const planner *p, const draft *pass, int64_t points);
void make_complex(draft *pass);
bool choose_prime_stages(const planner *p, draft *pass, int64_t points);
void explain_prime_stages(planner *p, const draft *pass);
void plan_prime_line(planner *p, draft pass);
int64_t column_limit(const planner *p);
void plan_split_line(planner *p, draft pass);
void add_four_step_table(planner *p, draft *pass, int side, int64_t fine_rows);

/* radices.c */
int64_t without_small_factors(const planner *p, int64_t n);
bool is_smooth(const planner *p, int64_t n); /* whether each of its prime factors has a butterfly */
double work_for_length(int64_t n);
int64_t cheapest_length(int64_t at_least);
double butterfly_operations(int radix);
typedef struct {
    int count, radices[MAX_STAGES];
    double cost;
} radix_list;
typedef double (*stage_cost)(int radix, const void *context);
radix_list cheapest_radices(int64_t n, int max_radix, stage_cost cost, const void *context);
int choose_real_radix(const planner *p, int64_t n);
int64_t points_for_samples(const planner *p, int64_t n);

/* Gives the stage its roots, and its twiddles in a table of that kind. Returns done * radix. */
int64_t add_stage(planner *p, fft_pass *pass, pass_stage stage, table_request twiddles);
void add_wide_tables(planner *p, pass_stage *stage);
int64_t add_wide_stages(planner *p, draft *made, int64_t done, table_request twiddles);
pass_stage real_stage(const fft_pass *pass, int64_t done);

/* fuse.c */
void plan_steps(planner *p);
int64_t unit_bytes(const planner *p, const plan_step *step);
bool give_slots(planner *p, const plan_step *step, int64_t slots, bool apply);

/* portable.c and textbook.c */
bool any_line_fits(const planner *p, const draft *pass, int64_t points);
int64_t no_longest_frame(const planner *p);
int64_t elementwise_work_items(const plan_step *step, int64_t units);
void define_elementwise_numbers(program_text *program, const schedule *plan, const plan_step *step);
clfft_ct_status plan_textbook(planner *p);

/* launches.c */
int64_t scratch_allowance(const planner *p);
void plan_launches(planner *p);

#endif
