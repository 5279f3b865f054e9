/* An axis that two trips share.
 *
 * A tile of long columns is narrow, and so moves short runs of memory, while a tile of rows has room to spare. So the
 * columns' DFT of n points is split as r times n/r, and the rows' trip takes its first stage, with r rows to a line:
 *
 *     the rows' trip      transforms rows m + j n/r along the rows and over j, and multiplies bin k by w^(k m)
 *     the columns' trip   transforms over m, which gives bins k + r i
 *
 * With three axes, the last joins what is left of the middle one, and two trips do the work of three.
 *
 * Between the trips, (k, m) lies in row k + r m, where the columns' trip finds it and leaves its result. A convolution
 * does not care where its bins lie, so there each trip works in place, with (k, m) in row k n/r + m.
 */
#include "planner/planner.h"

/* Whether each index of the axis is stored as it is, on both sides. */
static bool is_stored_plainly(const planner *p, int d)
{
    const dimension *axis = &p->problem->dims[d];
    bool is_plain = !axis->window && dft_length(p, d) == axis->length;
    for (int side = IN; side <= OUT; side++) {
        const stored_dimension *stored = &axis->stored[side];
        is_plain = is_plain && stored->extent == axis->length && !stored->shift && !stored->wrap;
    }
    return is_plain && (!is_convolution(p->problem) || p->problem->filter.mode == CLFFT_CT_CIRCULAR);
}

/* `axes` are those that do work, in the order of the outward trips. */
axis_cut choose_cut(const planner *p, const int *axes, int axis_count)
{
    const fft_problem *problem = p->problem;
    const axis_cut none = {.radix = 1};
    if (!p->family->first_radix || !p->traits->fuse || problem->kind == CLFFT_CT_R2R) return none;
    if (axis_count < 2 || axis_count > MAX_AXES || !is_stored_plainly(p, axes[1])) return none;

    const dimension *rows = &problem->dims[axes[0]];
    if (rows->stored[IN].stride != 1 || rows->stored[OUT].stride != 1 || dft_length(p, axes[0]) == 1) return none;
    int64_t points[MAX_AXES] = {1, 1, 1};
    for (int a = 0; a < axis_count; a++) {
        points[a] = dft_length(p, axes[a]);
        if (!is_smooth(p, points[a]) || (a > 0 && problem->dims[axes[a]].window)) return none;
    }
    if (axes[0] == problem->halved_axis) points[0] = points_for_samples(p, points[0]);
    return (axis_cut){axes[1], p->family->first_radix(p, points)};
}

/* Rows from one k to the next between the trips, and from one m to the next. */
static int64_t rows_between_bins(const planner *p, axis_cut cut)
{
    return is_convolution(p->problem) ? dft_length(p, cut.axis) / cut.radix : 1;
}

static int64_t rows_between_points(const planner *p, axis_cut cut)
{
    return is_convolution(p->problem) ? 1 : cut.radix;
}

/* The pass has one axis, and a loop over the one that is cut. Its `inner_side` faces the other trip. */
void take_first_radix(planner *p, axis_cut cut, int inner_side, draft *made)
{
    fft_pass *pass = &made->pass;
    pass_loop *loop = pass->loops;
    while (made->loop_ids[loop - pass->loops] != cut.axis) loop++;
    loop->length /= cut.radix;
    pass->axis_count = 2;
    pass->lengths[1] = cut.radix;
    side_at(pass, !inner_side)->axes[1].stride = loop->length * step_at(loop, !inner_side)->address;

    pass_side *inner = side_at(pass, inner_side);
    cursor *step = step_at(loop, inner_side);
    inner->axes[1].stride = rows_between_bins(p, cut) * step->address;
    step->address *= rows_between_points(p, cut);
    step->column = cut.radix;
    inner->row_twiddles =
        table_add(&p->plan->tables, (table_request){TABLE_STAGE, .rows = loop->length, .columns = cut.radix});
}

/* The pass's first axis is the one that is cut. It gains a loop over k. */
void leave_first_radix(planner *p, axis_cut cut, draft *made)
{
    fft_pass *pass = &made->pass;
    pass_loop bins = {cut.radix, .step.filter = pass->filter_strides[0]};
    pass->filter_strides[0] *= cut.radix;
    made->dft_length /= cut.radix;
    for (int side = IN; side <= OUT; side++) {
        axis_map *map = &side_at(pass, side)->axes[0];
        step_at(&bins, side)->address = rows_between_bins(p, cut) * map->stride;
        map->stride *= rows_between_points(p, cut);
        made->runs[side].count = made->dft_length;
    }
    insert_loop(p, made, bins);
}
