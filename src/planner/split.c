/* The four-step split, for a line too long for the chip. Read as a matrix of `rows` by `columns`, a
 * line's DFT is DFTs down the columns, twiddles, and DFTs along the rows, with the result transposed.
 *
 * Either may come first. The columns' pass keeps the matrix's shape, so it can work in place; the rows'
 * pass does the transposing, and splits again if it must. A convolution takes columns, rows, and
 * columns again, and never transposes. For real data the columns' DFTs are the real ones, and only
 * half the rows exist.
 */
#include "planner/planner.h"

#include <math.h>

enum { BAND_ROWS = 16 };

/* Where the matrix lies between passes. */
typedef struct {
    pass_side side;
    int temporary;
    int64_t loop_addresses[MAX_LOOPS];
    int64_t rows, columns, stored_rows;
} matrix;

static bool holds_any_line(const draft *pass, int side)
{
    const pass_side *array = side_of(&pass->pass, side);
    const axis_map *map = &array->axes[0];
    return array->storage == STORAGE_REAL && has_two_parts(array->element) && !array->callback &&
           array->rule == RULE_PLAIN && map->step == 1 && !map->shift && !map->end && !map->count &&
           array->buffer != BUFFER_INPUT;
}

static bool sides_share_memory(const planner *p, const draft *pass)
{
    if (pass->temporaries[IN] != pass->temporaries[OUT]) return false;
    return pass->pass.in.buffer == pass->pass.out.buffer || p->problem->in_place;
}

/* The rows' pass transposes, and so cannot work in place. A convolution's can, if its sides match. */
static bool can_hold_matrix(const planner *p, const draft *pass, int side)
{
    const axis_map *in = &pass->pass.in.axes[0], *out = &pass->pass.out.axes[0];
    if (is_real_transform(pass->pass.transform) || !holds_any_line(pass, side)) return false;
    const bool sides_match = !in->shift && in->stride == out->stride &&
                             element_bytes(p, &pass->pass.in) == element_bytes(p, &pass->pass.out);
    return !sides_share_memory(p, pass) || (pass->pass.transform == CONVOLVE && sides_match);
}

static void place_in_side(matrix *between, draft *pass, int side)
{
    const pass_side *array = side_at(&pass->pass, side);
    between->side.buffer = array->buffer;
    between->side.element = array->element;
    between->side.axes[0].stride = array->axes[0].stride;
    between->temporary = pass->temporaries[side];
    for (int i = 0; i < pass->pass.loop_count; i++)
        between->loop_addresses[i] = step_at(&pass->pass.loops[i], side)->address;
}

static void place_in_scratch(planner *p, matrix *between, const draft *pass)
{
    int64_t elements = 1;
    for (int i = 0; i <= pass->pass.loop_count; i++) {
        if (i == pass->inner_loops)
            between->side.axes[0].stride = elements, elements *= between->stored_rows * between->columns;
        if (i < pass->pass.loop_count) between->loop_addresses[i] = elements, elements *= pass->pass.loops[i].length;
    }
    between->side.buffer = BUFFER_SCRATCH;
    between->temporary = add_temporary(p, 2 * elements / p->items, 0);
}

static void use_matrix(draft *pass, int side, const matrix *between)
{
    *side_at(&pass->pass, side) = between->side;
    pass->temporaries[side] = between->temporary;
    pass->factors[side] = (table_request){0};
    pass->runs[side] = (index_run){0, between->columns};
    for (int i = 0; i < pass->pass.loop_count; i++)
        *step_at(&pass->pass.loops[i], side) = (cursor){.address = between->loop_addresses[i]};
}

/* The new loop takes over the side's positions, and each line is every `count`-th of them. */
static void decimate(draft *pass, int side, pass_loop *loop, int64_t count)
{
    axis_map *map = &side_at(&pass->pass, side)->axes[0];
    step_at(loop, side)->position = map->step;
    map->step *= count;
}

/* A tile or a bundle takes about this many neighbouring lines. */
enum { LINES_TOGETHER = 16 };

static double share_with_idle_lines(int64_t lines) { return (double)round_up(lines, LINES_TOGETHER) / (double)lines; }

/* A divisor of so many lines that makes a few bundles with few idle lanes, or 0 if there is none. */
static int64_t lines_for_each_turn(int64_t lines)
{
    const double most_idle_share = 4.0 / 3;
    int64_t best = 0;
    for (int64_t turn = 1; turn <= 4 * LINES_TOGETHER; turn++)
        if (lines % turn == 0 && share_with_idle_lines(turn) < (best ? share_with_idle_lines(best) : most_idle_share))
            best = turn;
    return best;
}

/* Narrow columns share cache lines, so they take turns a few bundles at a time. */
static void add_split_loop(planner *p, draft *pass, pass_loop loop)
{
    const int64_t turn = pass->narrow_loops ? lines_for_each_turn(loop.length) : 0;
    if (turn) {
        pass->inner_loops = pass->narrow_loops;
        insert_loop(p, pass, (pass_loop){loop.length / turn, steps_times(loop.step, turn)});
        pass->inner_loops = pass->digit_loops = 0;
        loop.length = turn;
    }
    insert_loop(p, pass, loop);
}

static void plan_columns(planner *p, draft pass, int matrix_side, const matrix *between)
{
    const bool is_real = is_real_transform(pass.pass.transform);
    pass_loop loop = {.length = between->columns};
    use_matrix(&pass, matrix_side, between);
    decimate(&pass, !matrix_side, &loop, between->columns);

    pass_side *columns = side_at(&pass.pass, matrix_side);
    *step_at(&loop, matrix_side) = (cursor){.address = columns->axes[0].stride, .column = 1};
    columns->axes[0].stride *= between->columns;
    columns->rule = is_real ? RULE_HERMITIAN : RULE_PLAIN;
    columns->period = between->rows;
    pass.runs[matrix_side].count = between->stored_rows;
    columns->columns = between->columns;

    pass.pass.transform = !is_real ? COMPLEX_DFT : matrix_side == OUT ? REAL_TO_BINS : BINS_TO_REAL;
    pass.dft_length = between->rows;
    for (int i = 0; i < pass.pass.loop_count; i++) pass.pass.loops[i].step.filter = 0;
    add_split_loop(p, &pass, loop);
    pass.is_column_pass = true;
    pass.chirp_filter.n = 0;
    plan_line(p, pass);
}

int64_t column_limit(const planner *p) { return larger(p->family->longest_column(p), MAX_RADIX); }

/* Rows that split again take two passes. As a slow loop over bands of a few rows, those can be fused. */
static void cut_into_bands(planner *p, draft *pass, pass_loop *rows)
{
    insert_loop(p, pass, (pass_loop){rows->length / BAND_ROWS, steps_times(rows->step, BAND_ROWS)});
    pass->digit_loops = 0;
    rows->length = BAND_ROWS;
}

/* Row r holds bins r, r + rows, and so on. That suits a CPU's lanes, but a GPU wants a row's bins together. */
static bool sorts_filter(const planner *p, const draft *pass)
{
    return p->family->wants_filter_rows && pass->chirp_filter.n && !pass->chirp_filter.split_rows;
}

static void plan_rows(planner *p, draft pass, bool reads_matrix, bool writes_matrix, const matrix *between)
{
    pass_loop loop = {.length = between->stored_rows, .step.filter = pass.pass.filter_strides[0]};
    if (sorts_filter(p, &pass)) {
        pass.chirp_filter.split_rows = between->rows;
        loop.step.filter = between->columns;
    } else {
        pass.pass.filter_strides[0] *= between->rows;
    }
    if (pass.pass.transform == REAL_TO_BINS) pass.pass.out.mirror_rows = between->rows;
    for (int side = IN; side <= OUT; side++) {
        if (side == IN ? reads_matrix : writes_matrix) {
            use_matrix(&pass, side, between);
            step_at(&loop, side)->address = between->columns * between->side.axes[0].stride;
        } else {
            decimate(&pass, side, &loop, between->rows);
        }
    }
    pass.pass.transform = reads_matrix && writes_matrix ? CONVOLVE : COMPLEX_DFT;
    pass.dft_length = between->columns;
    if (between->columns > 2 * column_limit(p) && loop.length % BAND_ROWS == 0 && !pass.digit_loops &&
        !pass.narrow_loops)
        cut_into_bands(p, &pass, &loop);
    add_split_loop(p, &pass, loop);
    plan_line(p, pass);
}

/* What a split costs, in units of a pass over the data. */
static const double price_of_imbalance = 0.2, /* for each factor of e between the rows and their even share */
    lean_to_more_rows = 0.01,                 /* which only breaks a tie */
    price_of_rows_off_sectors = 0.1,          /* where a row is no multiple of 4 points */
    price_of_partial_tiles = 0.05,            /* where a side is no multiple of LINES_TOGETHER */
    price_of_unpacked_reals = 0.5,            /* an odd real column keeps more points, and scatters its bins */
    price_of_idle_units = 0.5,                /* while a GPU's last few tiles run */
    price_of_another_pass = 1;

/* From so many points on, a GPU's tiles are one sector wide, and one line makes only a few for each compute unit. */
enum { NARROW_SPLIT = 400000 };

/* Bluestein's rows are the middle pass, which does two DFTs on each load, so long ones repay themselves. */
enum { LONG_CONVOLUTION = 65536, CONVOLUTION_ROW_STRETCH = 4 };
static const double convolution_row_preference = 2.5;

typedef struct {
    int64_t length;
    bool is_real;
    double even_share, most_columns;
    double lines_in_turn; /* of one matrix, that a GPU's compute units take at once, if its tiles are narrow; or 0 */
} split_goal;

static double cost_of_idle_units(const split_goal *goal, double lines)
{
    if (goal->lines_in_turn <= 0) return 0;
    const double turns = lines / goal->lines_in_turn;
    return price_of_idle_units * ceil(turns) / turns;
}

static double cost_of_split(const split_goal *goal, int64_t rows)
{
    const int64_t columns = goal->length / rows, stored_rows = goal->is_real ? rows / 2 + 1 : rows;
    double cost = share_with_idle_lines(columns) + share_with_idle_lines(stored_rows);
    cost += price_of_imbalance * fabs(log((double)rows / goal->even_share) - lean_to_more_rows);
    cost += cost_of_idle_units(goal, (double)columns / (goal->is_real ? 2 : 1)) +
            cost_of_idle_units(goal, (double)stored_rows);
    if (columns % 4) cost += price_of_rows_off_sectors;
    if (columns % LINES_TOGETHER) cost += price_of_partial_tiles;
    if (!goal->is_real && rows % LINES_TOGETHER) cost += price_of_partial_tiles;
    if (goal->is_real && rows % 2) cost += price_of_unpacked_reals;
    if ((double)columns > goal->most_columns) cost += price_of_another_pass;
    return cost;
}

/* As few passes as can be, as even as can be, and rows that are whole cache lines and vectors. */
static int64_t choose_rows(const planner *p, const draft *pass)
{
    const int64_t length = pass->dft_length, limit = column_limit(p);
    const bool is_real = is_real_transform(pass->pass.transform);
    const int64_t packing = is_real ? 2 : 1;
    const double passes = fmax(2, ceil(log((double)length / (double)packing) / log((double)limit) - 1e-9));
    split_goal goal = {length, is_real, pow((double)length, 1 / passes), pow((double)limit, passes - 1)};
    if (p->family == &gpu_family && passes == 2 && length >= packing * NARROW_SPLIT)
        goal.lines_in_turn = (double)(p->traits->compute_units * p->traits->sector_bytes) /
                             (double)(point_bytes(p) * lines_in(&pass->pass));
    if (sorts_filter(p, pass)) goal.most_columns *= CONVOLUTION_ROW_STRETCH;
    if (sorts_filter(p, pass) && length > LONG_CONVOLUTION) goal.even_share /= convolution_row_preference;

    int64_t best = 2;
    while (length % best) best++;
    double least = INFINITY;
    for (int64_t rows = 2; rows <= packing * limit && rows < length; rows++) {
        if (length % rows || (rows > limit && rows % 2)) continue;
        const double cost = rows == p->traits->split ? 0 : cost_of_split(&goal, rows);
        if (cost < least) least = cost, best = rows;
    }
    return best;
}

void plan_split_line(planner *p, draft pass)
{
    const int transform = pass.pass.transform;
    const bool is_real = is_real_transform(transform), comes_back = convolves(transform);
    matrix between = {.side = {.factors = NO_TABLE, .twiddles = NO_TABLE, .row_twiddles = NO_TABLE, .axes[0].step = 1}};
    const bool is_narrow = p->family->has_narrow_columns && p->family->has_narrow_columns(p, &pass);
    pass.narrow_loops = is_narrow ? pass.inner_loops : 0;
    if (is_narrow) pass.inner_loops = 0;
    pass.is_part_of_split = true;
    between.rows = choose_rows(p, &pass);
    between.columns = pass.dft_length / between.rows;
    between.stored_rows = is_real ? between.rows / 2 + 1 : between.rows;
    EXPLAIN(p,
            "%" PRId64 " points are too many for the chip, or their lines too few: they are split as %" PRId64
            " x %" PRId64 ".\n",
            pass.dft_length, between.rows, between.columns);

    const bool in_input = !is_narrow && !comes_back && can_hold_matrix(p, &pass, IN),
               in_output = !is_narrow && can_hold_matrix(p, &pass, OUT);
    if (in_input || in_output) place_in_side(&between, &pass, in_input ? IN : OUT);
    else place_in_scratch(p, &between, &pass);

    const bool columns_first = comes_back || transform == REAL_TO_BINS || in_input;
    if (columns_first) plan_columns(p, pass, OUT, &between);
    plan_rows(p, pass, columns_first, comes_back || !columns_first, &between);
    if (comes_back || !columns_first) plan_columns(p, pass, IN, &between);
}

/* The table waits for the stages, which decide the `fine_rows` that cost least. */
void add_four_step_table(planner *p, draft *pass, int which, int64_t fine_rows)
{
    pass_side *side = side_at(&pass->pass, which);
    if (!side->columns) return;
    const int64_t rows = pass->runs[which].count;
    side->fine_rows =
        fine_rows >= 4 && 2 * fine_rows <= rows ? fine_rows : power_of_two_below((int64_t)sqrt((double)(2 * rows)));
    side->twiddles =
        table_add(&p->plan->tables, (table_request){TABLE_FOUR_STEP, .n = side->period * side->columns, .rows = rows,
                                                    .columns = side->columns, .fine_rows = side->fine_rows});
}
