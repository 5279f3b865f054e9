/* The steps for kernels/textbook: the rows, then the columns, and so on outwards. */
#include "planner/planner.h"

static clfft_ct_status refuse(const char *what)
{
    return FAIL(CLFFT_CT_UNSUPPORTED, "The textbook algorithm takes only %s; the tuned one takes this problem.", what);
}

static clfft_ct_status check_problem(const fft_problem *problem)
{
    if (problem->kind != CLFFT_CT_C2C) return refuse("complex transforms (C2C)");
    int64_t stride = 1;
    for (int d = problem->rank - 1; d >= 0; stride *= problem->dims[d--].length) {
        const dimension *dim = &problem->dims[d];
        if (dim->transformed && !is_power_of_two(dim->length))
            return FAIL(CLFFT_CT_UNSUPPORTED,
                        "shape[%d] is %" PRId64 ", but the textbook algorithm needs a power of two.", d - 1,
                        dim->length);
        for (int side = IN; side <= OUT; side++) {
            const stored_array *array = &problem->arrays[side];
            if (array->storage != STORAGE_REAL || array->element != ELEMENT_COMPLEX)
                return refuse("interleaved f32 or f64");
            if (array->callback || dim->window || dim->stored[side].shift)
                return refuse("plain data, with no callback, window or centring");
            if (array->info.offset || dim->stored[side].extent != dim->length ||
                (dim->length > 1 && dim->stored[side].stride != stride))
                return refuse("contiguous arrays");
        }
    }
    return CLFFT_CT_OK;
}

static void add_kernel(planner *p, plan_step step, const char *kernel, int64_t work_items)
{
    step.kernel = kernel;
    step.unit_tasks = work_items;
    add_step(p, step);
}

clfft_ct_status plan_textbook(planner *p)
{
    const fft_problem *problem = p->problem;
    TRY(check_problem(problem));
    const int64_t elements = dense_bytes(&problem->arrays[IN]) / point_bytes(p);
    plan_step step = {.family = TEXTBOOK_KERNELS, .item_units = 1, .stride = 1};
    p->items = 1;

    for (int d = problem->rank - 1; d >= 0; step.stride *= problem->dims[d--].length) {
        if (!problem->dims[d].transformed) continue;
        step.length = problem->dims[d].length;
        p->plan->scratch_reals = larger(p->plan->scratch_reals, step.length / 2 * 2);
        step.span = 0;
        add_kernel(p, step, "bit_reverse", elements);
        if (step.length > 1) add_kernel(p, step, "make_twiddles", step.length / 2);
        for (step.span = 1; step.span < step.length; step.span *= 2)
            add_kernel(p, step, "butterfly_pass", elements / 2);
    }
    return p->status;
}
