/* An FFT for the user's own kernel: one tile of one line, with kernels/embedded in place of loads and stores. */
#include "planner/gpu/gpu.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* In instructions for each point, if the caller's order is not that of the first or the last butterflies. */
static const double cost_of_reordering = 12;

typedef struct {
    fft_pass pass;
    plan_step step;
    int64_t row_elements; /* in the caller's array */
    const char *file;
} group_fft;

static int64_t elements_of(const group_fft *made) { return made->row_elements * rows_in_line(&made->pass); }

static clfft_ct_status describe_transform(planner *p, group_fft *made)
{
    const fft_problem *problem = p->problem;
    fft_pass *pass = &made->pass;
    *pass = (fft_pass){.axis_count = problem->axis_count, .lengths = {1, 1, 1}, .row_phases = NO_TABLE};
    for (int axis = 0; axis < pass->axis_count; axis++) {
        const int d = problem->rank - 1 - axis;
        pass->lengths[axis] = problem->dims[d].length;
        if (!is_smooth(p, pass->lengths[axis]))
            return FAIL(CLFFT_CT_UNSUPPORTED,
                        "shape[%d] is %" PRId64 ", but an FFT inside a kernel takes no prime factor above 31.", d - 1,
                        pass->lengths[axis]);
    }

    const int64_t length = pass->lengths[0];
    made->row_elements = problem->halved_axis ? length / 2 + 1 : length;
    made->file = !problem->halved_axis ? "embedded/complex.cl"
                 : length % 2          ? "embedded/odd_real.cl"
                                       : "embedded/even_real.cl";
    if (problem->halved_axis && length % 2 == 0) {
        pass->transform = BINS_TO_REAL;
        pass->lengths[0] /= 2;
        pass->real_twiddles = table_add(&p->plan->tables, (table_request){TABLE_HALF_TURN, .n = length / 2});
    }
    return CLFFT_CT_OK;
}

/* An odd real transform moves samples between the two parts of a point, so it needs both at once. */
static clfft_ct_status choose_halves(const planner *p, group_fft *made)
{
    const bool allows_halves = p->traits->halves && (!p->problem->halved_axis || made->pass.transform == BINS_TO_REAL);
    const int64_t limit = smaller(local_slots(p, allows_halves), most_register_points(p));
    const double points = (double)made->pass.lengths[1] * (double)made->pass.lengths[2] *
                          (double)(made->pass.lengths[0] + takes_spare(made->pass.transform));
    if (points > (double)limit)
        return FAIL(
            CLFFT_CT_UNSUPPORTED,
            "The shape needs %.0f complex points on chip, but a work-group of this device holds at most %" PRId64 ".",
            points, limit);
    made->step.gpu.in_halves =
        allows_halves && (p->traits->halves == ALWAYS_IN_HALVES || points > (double)local_slots(p, false));
    return CLFFT_CT_OK;
}

static double cost_with_group(const planner *p, const fft_pass *pass, int64_t group, radix_list *by_axis)
{
    const int64_t points = points_in_line(pass);
    double cost = 0;
    for (int axis = 0; axis < pass->axis_count; axis++) {
        by_axis[axis] = radices_for_lone_tile(p, pass, axis, group);
        cost += by_axis[axis].cost;
    }
    const radix_list *slowest = &by_axis[pass->axis_count - 1];
    if (points / slowest->radices[0] % group) cost += cost_of_reordering;
    if (points / slowest->radices[slowest->count - 1] % group) cost += cost_of_reordering;
    return cost;
}

/* Any size will do, since the caller can fill a wave with several transforms. A tie goes to the larger. */
static int64_t choose_own_group(const planner *p, const fft_pass *pass)
{
    radix_list by_axis[MAX_AXES];
    int64_t best = 1;
    double least = INFINITY;
    for (int64_t group = 1; group <= smaller(largest_group(p), points_in_line(pass)); group++) {
        const double cost = cost_with_group(p, pass, group, by_axis);
        if (cost <= least) least = cost, best = group;
    }
    return best;
}

static clfft_ct_status choose_layout(planner *p, int64_t group, group_fft *made)
{
    fft_pass *pass = &made->pass;
    plan_step *step = &made->step;
    tile_layout *layout = &step->gpu.layouts[0];
    radix_list by_axis[MAX_AXES];
    step->pass_count = layout->lines = 1;
    step->group = group ? group : choose_own_group(p, pass);
    const int64_t fewest = divide_up(points_in_line(pass), most_register_points(p) / largest_group(p));
    if (group && group < fewest)
        return INVALID("group_size is %" PRId64 ", but this shape needs at least %" PRId64 ".", group, fewest);

    cost_with_group(p, pass, step->group, by_axis);
    add_dft_stages(p, pass, by_axis, layout);

    /* The user's order is a deal by rows, whose patch is the whole array. */
    layout->in = layout->out = (tile_side){.by_rows = true, .patch = {(int)pass->lengths[0], rows_in_line(pass), 1}};
    choose_padding(p, pass, step, layout);
    note_butterfly_points(pass, layout, step);
    step->gpu.butterfly_points = larger(step->gpu.butterfly_points, divide_up(elements_of(made), step->group));
    layout->in.by_rows = layout->out.by_rows = false;
    step->local_bytes = round_up(layout->line_pitch * slot_bytes(p, step->gpu.in_halves), point_bytes(p));
    if (p->plan->tables.failed) return NO_HOST_MEMORY();

    const size_t table_bytes = tables_bytes(&p->plan->tables, p->problem->is_double);
    if (!p->traits->ptx && table_bytes > (size_t)p->traits->constant_bytes)
        return FAIL(CLFFT_CT_UNSUPPORTED,
                    "The shape needs %zu bytes of twiddles, but the device's constant memory is %" PRId64 ".",
                    table_bytes, p->traits->constant_bytes);
    return p->status;
}

/* The bits of each real, which OpenCL C and PTX spell alike. PTX takes them as a string. */
static clfft_ct_status define_tables(program_text *program, const schedule *plan)
{
    const size_t bytes = tables_bytes(&plan->tables, plan->is_double), count = bytes / (plan->is_double ? 8 : 4);
    const char *quote = plan->traits.ptx ? "\"" : "";
    void *tables = calloc(bytes, 1);
    const clfft_ct_status status =
        tables ? tables_compute(&plan->tables, plan->is_double, NULL, tables) : NO_HOST_MEMORY();
    start_macro(program, "TABLE_BITS");
    text_append(&program->source, quote);
    for (size_t i = 0; i < count && status == CLFFT_CT_OK; i++) {
        const uint64_t bits = plan->is_double ? ((const uint64_t *)tables)[i] : ((const uint32_t *)tables)[i];
        text_add(&program->source, "%s%s%#" PRIx64, i ? "," : "", i % 8 ? "" : "\\\n", bits);
    }
    text_add(&program->source, "%s\n", quote);
    free(tables);
    return status;
}

static void define_scale(program_text *program, const char *name, double scale, bool is_double)
{
    start_macro(program, name);
    add_real_number(&program->source, scale, is_double);
    text_append(&program->source, "\n");
}

static clfft_ct_status write_source(const planner *p, const group_fft *made, const char *name, clfft_ct_group_fft *fft)
{
    const bool is_double = p->problem->is_double;
    char prefix[128];
    snprintf(prefix, sizeof prefix, "clfft_ct_%s__", name);
    program_text program = {0};
    define_number(&program, "DOUBLE", is_double);
    define_number(&program, "SPECIALIZED", true);
    define_number(&program, "WIDE_INDEX", false);
    define_number(&program, "CONSTANT_TABLES", !p->traits->ptx);
    define_number(&program, "ROW_ELEMENTS", made->row_elements);
    define_number(&program, "ELEMENTS", elements_of(made));
    define_number(&program, "SCRATCH_ELEMENTS", made->step.local_bytes / point_bytes(p));
    define_scale(&program, "FORWARD_SCALE", p->problem->forward_scale, is_double);
    define_scale(&program, "INVERSE_SCALE", p->problem->inverse_scale, is_double);
    define_passes(&program, &made->pass, 1, is_double);
    define_core_numbers(&program, p->traits, &made->pass, &made->step);
    const clfft_ct_status status = define_tables(&program, p->plan);
    start_macro(&program, "PUBLIC(name)");
    text_add(&program.source, "%s_##name\n", name);
    prefix_names(&program, prefix, "embedded/names.h");
    include_file(&program, made->file);
    include_file(&program, "embedded/calls.cl");
    undefine_all(&program);
    text_append(&program.source, "#line 1 \"kernel\"\n");

    char *source = finish_program(&program);
    if (!source || status != CLFFT_CT_OK) {
        free(source);
        return NO_HOST_MEMORY();
    }
    *fft = (clfft_ct_group_fft){.source = source,
                                .group_size = (size_t)made->step.group,
                                .points = (size_t)elements_of(made),
                                .item_points = (size_t)divide_up(elements_of(made), made->step.group),
                                .scratch_points = (size_t)(made->step.local_bytes / point_bytes(p)),
                                .local_bytes = (size_t)made->step.local_bytes};
    return CLFFT_CT_OK;
}

/* We cannot try the user's kernel out, so it gets no more local memory than the driver reports. It also gets a GPU's
 * choices, whatever the device. */
clfft_ct_status write_group_fft(const fft_problem *problem, const device_traits *traits, const char *name,
                                int64_t group, clfft_ct_group_fft *fft)
{
    device_traits own = *traits;
    own.local_bytes = smaller(own.local_bytes, own.standard_local_bytes);
    own.largest_prime = MAX_RADIX - 1;
    if (!own.gpu_kernels) own.max_radix = MAX_RADIX, own.twiddle_products = true;
    planner p;
    schedule plan;
    group_fft made = {0};
    start_planner(&p, problem, &own, &plan);

    clfft_ct_status status = describe_transform(&p, &made);
    if (status == CLFFT_CT_OK) status = choose_halves(&p, &made);
    if (status == CLFFT_CT_OK) status = choose_layout(&p, group, &made);
    if (status == CLFFT_CT_OK) status = write_source(&p, &made, name, fft);
    schedule_free(&plan);
    return status;
}
