#include "passes.h"

#include "elements.h"

#include <stdlib.h>

typedef struct {
    clfft_ct_plan *plan;
    int from, to; /* which side's packed copy */
} pass;

struct passes {
    bool packed;
    size_t bytes_before[2]; /* the core wants an array's lowest address, not that of element 0 */
    int count;
    pass each[];
};

static bool strides_are_all_zero(const clfft_ct_layout *layout)
{
    for (int i = 0; i < CLFFT_CT_MAX_RANK; i++)
        if (layout->strides[i]) return false;
    return true;
}

static void describe_axes(const axis *axes, clfft_ct_problem *problem)
{
    int halved = -1;
    for (int i = 0; i < problem->rank; i++) {
        problem->shape[i] = axes[i].length;
        problem->r2r[i] = axes[i].r2r;
        problem->input.strides[i] = axes[i].stride[IN];
        problem->output.strides[i] = axes[i].stride[OUT];
        if (axes[i].halved) halved = i;
        else if (axes[i].transformed) problem->axes[problem->axis_count++] = i;
    }
    if (halved >= 0) problem->axes[problem->axis_count++] = halved;
}

static clfft_ct_layout layout_of(const transform *shape, int side, const axis *batch)
{
    return (clfft_ct_layout){.distance = batch ? batch->stride[side] : 0,
                             .offset = elements_before(shape, side),
                             .format = shape->split && side_is_complex(shape, side) ? CLFFT_CT_SPLIT : CLFFT_CT_NATIVE};
}

/* False if there are too many axes, if outputs collide, or if zero strides would read as the default. */
static bool describe_directly(const transform *shape, clfft_ct_problem *problem)
{
    const axis *outer = shape->axes,
               *batch = !outer->transformed && outer->stride[IN] && outer->stride[OUT] ? outer : NULL;
    problem->rank = shape->axis_count - (batch != NULL);
    if (problem->rank > CLFFT_CT_MAX_RANK) return false;
    problem->kind = shape->kind;
    problem->batch = batch ? batch->length : 1;
    /* Split planes may interleave, which the core allows for only when it finds them overlapping. */
    problem->in_place = shape->in_place && (!shape->split || shape->kind == CLFFT_CT_C2C);
    problem->input = layout_of(shape, IN, batch);
    problem->output = layout_of(shape, OUT, batch);
    describe_axes(shape->axes + (batch != NULL), problem);
    return !strides_are_all_zero(&problem->input) && !strides_are_all_zero(&problem->output) &&
           clfft_ct_problem_arrays(problem, NULL, NULL) == CLFFT_CT_OK;
}

/* One axis of a packed copy, seen as [everything before][axis][everything after]. */
static bool add_packed_pass(passes *list, clfft_ct_context *context, const transform *shape, clfft_ct_problem problem,
                            int index, pass added)
{
    const axis *along = &shape->axes[index];
    problem.kind = along->halved || along->r2r ? shape->kind : CLFFT_CT_C2C;
    problem.in_place = added.from == added.to;
    problem.scale = problem.in_place ? 1 : shape->scale;
    problem.rank = 2;
    problem.axis_count = 1;
    problem.r2r[0] = along->r2r;
    problem.shape[0] = along->length;
    problem.batch = problem.shape[1] = 1;
    for (int i = 0; i < shape->axis_count; i++)
        if (i != index)
            *(i < index ? &problem.batch : &problem.shape[1]) *= stored_length(shape, &shape->axes[i], added.from);
    if (clfft_ct_plan_create(context, &problem, &added.plan) != CLFFT_CT_OK) return false;
    list->each[list->count++] = added;
    return true;
}

/* One axis, the halved one if there is one, takes the data from the input's copy to the output's. The
 * others work in place on complex data, so they go before it in a C2R, and otherwise after it. */
static bool add_packed_passes(passes *list, clfft_ct_context *context, const transform *shape,
                              const clfft_ct_problem *common)
{
    int crossing = -1;
    for (int i = 0; i < shape->axis_count; i++)
        if (shape->axes[i].halved || (crossing < 0 && shape->axes[i].transformed)) crossing = i;
    const int side = shape->kind == CLFFT_CT_C2R ? IN : OUT;
    const pass across = {.from = IN, .to = OUT}, in_place = {.from = side, .to = side};

    if (side == OUT && !add_packed_pass(list, context, shape, *common, crossing, across)) return false;
    for (int i = 0; i < shape->axis_count; i++)
        if (shape->axes[i].transformed && i != crossing && !add_packed_pass(list, context, shape, *common, i, in_place))
            return false;
    return side == OUT || add_packed_pass(list, context, shape, *common, crossing, across);
}

passes *passes_create(clfft_ct_context *context, const transform *shape, clfft_ct_algorithm algorithm,
                      double measure_seconds)
{
    const int most = transformed_axis_count(shape);
    passes *list = calloc(1, sizeof *list + (size_t)most * sizeof *list->each);
    if (!list) return NULL;
    clfft_ct_problem common = {.precision = shape->precision,
                               .scale = shape->scale,
                               .algorithm = algorithm,
                               .measure_seconds = measure_seconds,
                               .host_only = true};
    clfft_ct_problem direct = common;
    common.measure_seconds /= most;
    list->packed = !describe_directly(shape, &direct);
    for (int side = IN; side <= OUT; side++)
        list->bytes_before[side] = (size_t)elements_before(shape, side) * element_bytes(shape, side);

    if (list->packed ? add_packed_passes(list, context, shape, &common)
                     : clfft_ct_plan_create(context, &direct, &list->each[list->count++].plan) == CLFFT_CT_OK)
        return list;
    passes_destroy(list);
    return NULL;
}

void passes_destroy(passes *list)
{
    for (int i = 0; list && i < list->count; i++) clfft_ct_plan_destroy(list->each[i].plan);
    free(list);
}

static const char *failure_of(clfft_ct_status status) { return status == CLFFT_CT_OK ? NULL : clfft_ct_last_error(); }

static const char *run_packed(const passes *list, const transform *shape, const array_pair *arrays)
{
    char *const copies[2] = {malloc(packed_bytes(shape, IN)), malloc(packed_bytes(shape, OUT))};
    const char *failure = copies[IN] && copies[OUT] ? NULL : "There is no memory for a copy of the arrays.";
    if (!failure) pack_input(shape, arrays, copies[IN]);
    for (const pass *step = list->each; step < list->each + list->count && !failure; step++)
        failure = failure_of(clfft_ct_execute(step->plan, shape->direction, copies[step->from], copies[step->to]));
    if (!failure) unpack_side(shape, arrays, OUT, copies[OUT]);
    free(copies[IN]);
    free(copies[OUT]);
    return failure;
}

static void *lowest_address(const passes *list, const array_pair *arrays, int side, int part)
{
    char *origin = arrays->planes[side][part];
    return origin ? origin - list->bytes_before[side] : NULL;
}

const char *passes_run(const passes *list, const transform *shape, const array_pair *arrays)
{
    if (list->packed) return run_packed(list, shape, arrays);
    if (!shape->split)
        return failure_of(clfft_ct_execute(list->each[0].plan, shape->direction, lowest_address(list, arrays, IN, 0),
                                           lowest_address(list, arrays, OUT, 0)));
    const clfft_ct_arrays lowest = {.in = lowest_address(list, arrays, IN, 0),
                                    .in_imag = lowest_address(list, arrays, IN, 1),
                                    .out = lowest_address(list, arrays, OUT, 0),
                                    .out_imag = lowest_address(list, arrays, OUT, 1)};
    return failure_of(clfft_ct_execute_arrays(list->each[0].plan, shape->direction, &lowest));
}

clfft_ct_plan *passes_direct_plan(const passes *list, const transform *shape)
{
    const bool is_direct = !list->packed && !shape->split && !list->bytes_before[IN] && !list->bytes_before[OUT];
    return is_direct ? list->each[0].plan : NULL;
}

void passes_print(const passes *list, FILE *file)
{
    if (list->packed) fputs("Packed into a copy, and transformed an axis at a time.\n", file);
    for (int i = 0; i < list->count; i++) fputs(clfft_ct_plan_description(list->each[i].plan), file);
}
