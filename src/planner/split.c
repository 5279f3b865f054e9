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
    const pass_side *array = side == IN ? &pass->pass.in : &pass->pass.out;
    const axis_map *map = &array->axes[0];
    return array->storage == STORAGE_REAL && array->element <= ELEMENT_SPLIT && !array->callback &&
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
    columns->row_count = between->stored_rows;
    columns->columns = between->columns;

    pass.pass.transform = !is_real ? COMPLEX_DFT : matrix_side == OUT ? REAL_TO_BINS : BINS_TO_REAL;
    pass.pass.lengths[0] = between->rows;
    for (int i = 0; i < pass.pass.loop_count; i++) pass.pass.loops[i].step.filter = 0;
    insert_loop(p, &pass, loop);
    pass.is_column_pass = true;
    pass.chirp_filter.n = 0;
    plan_line(p, pass);
}

static int64_t column_limit(const planner *p)
{
    return larger(p->family == GPU_KERNELS ? gpu_column_limit(p) : cpu_column_limit(p), MAX_RADIX);
}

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
    return p->family == GPU_KERNELS && pass->chirp_filter.n && !pass->chirp_filter.split_rows;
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
    pass.pass.lengths[0] = between->columns;
    if (between->columns > 2 * column_limit(p) && loop.length % BAND_ROWS == 0 && !pass.digit_loops)
        cut_into_bands(p, &pass, &loop);
    insert_loop(p, &pass, loop);
    plan_line(p, pass);
}

/* As few passes as can be, as even as can be, and rows that are whole cache lines and vectors. */
static int64_t choose_rows(const planner *p, const draft *pass)
{
    const int64_t length = pass->pass.lengths[0];
    const bool is_real = is_real_transform(pass->pass.transform);
    const int64_t limit = column_limit(p);
    const double passes = fmax(2, ceil(log((double)length / (is_real ? 2 : 1)) / log((double)limit) - 1e-9));
    const double even_share = pow((double)length, 1 / passes) / (sorts_filter(p, pass) && length > 65536 ? 2.5 : 1);
    int64_t best = 2;
    while (length % best) best++;
    double least = INFINITY;
    for (int64_t rows = 2; rows <= (is_real ? 2 : 1) * limit && rows < length; rows++) {
        if (length % rows || (rows > limit && rows % 2)) continue;
        const int64_t columns = length / rows, stored_rows = is_real ? rows / 2 + 1 : rows;
        double cost = 0.2 * fabs(log((double)rows / even_share) - 0.01);
        cost +=
            (double)round_up(columns, 16) / (double)columns + (double)round_up(stored_rows, 16) / (double)stored_rows;
        cost += 0.1 * (columns % 4 != 0) + 0.05 * (columns % 16 != 0) +
                (is_real ? 0.5 * (double)(rows % 2) : 0.05 * (rows % 16 != 0));
        if ((double)columns > pow((double)limit, passes - 1) * (sorts_filter(p, pass) ? 4 : 1)) cost += 1;
        if (rows == p->traits->split) cost = 0;
        if (cost < least) least = cost, best = rows;
    }
    return best;
}

void plan_split_line(planner *p, draft pass)
{
    const int transform = pass.pass.transform;
    const bool is_real = is_real_transform(transform), convolves = transform >= CONVOLVE;
    matrix between = {.side = {.factors = NO_TABLE, .twiddles = NO_TABLE, .axes[0].step = 1}};
    between.rows = choose_rows(p, &pass);
    between.side.row_count = between.columns = pass.pass.lengths[0] / between.rows;
    between.stored_rows = is_real ? between.rows / 2 + 1 : between.rows;
    EXPLAIN(p,
            "%" PRId64 " points are too many for the chip, or their lines too few: they are split as %" PRId64
            " x %" PRId64 ".\n",
            pass.pass.lengths[0], between.rows, between.columns);

    const bool in_input = !convolves && can_hold_matrix(p, &pass, IN), in_output = can_hold_matrix(p, &pass, OUT);
    if (in_input || in_output) place_in_side(&between, &pass, in_input ? IN : OUT);
    else place_in_scratch(p, &between, &pass);

    const bool columns_first = convolves || transform == REAL_TO_BINS || in_input;
    if (columns_first) plan_columns(p, pass, OUT, &between);
    plan_rows(p, pass, columns_first, convolves || !columns_first, &between);
    if (convolves || !columns_first) plan_columns(p, pass, IN, &between);
}

/* The table waits for the stages, which decide the `fine_rows` that cost least. */
void add_four_step_table(planner *p, pass_side *side, int64_t fine_rows)
{
    if (!side->columns) return;
    const int64_t rows = side->row_count;
    side->fine_rows =
        fine_rows >= 4 && 2 * fine_rows <= rows ? fine_rows : power_of_two_below((int64_t)sqrt((double)(2 * rows)));
    side->twiddles =
        table_add(&p->plan->tables, (table_request){TABLE_FOUR_STEP, .n = side->period * side->columns, .rows = rows,
                                                    .columns = side->columns, .fine_rows = side->fine_rows});
}
