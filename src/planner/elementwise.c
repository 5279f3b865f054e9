/* The two kernels that do no DFT, and give each element a work-item. */
#include "planner/cpu/cpu.h"

int64_t elementwise_work_items(const plan_step *step, int64_t units) { return round_up(units, step->group); }

void define_elementwise_numbers(program_text *program, const schedule *plan, const plan_step *step)
{
    const fft_pass *pass = &plan->passes[step->first_pass];
    define_number(program, "HAS_LANES", pass->frames.run > 1);
    if (pass->frames.run > 1) define_lanes(program, &plan->traits, widest_cpu_lanes(&plan->traits, plan->is_double));
    define_number(program, "VECTOR_COMPLEX", plan->traits.vector_complex);
    define_number(program, "PTX", false);
    define_number(program, "RESTRICT_TABLES", true);
    define_number(program, "CALLBACK_LOCAL_BYTES", step->local_bytes);
}

static void plan_overlap_add(planner *p, plan_step step)
{
    step.kernel = "overlap_add";
    add_step(p, step);
}

static void plan_copy(planner *p, plan_step step)
{
    step.kernel = "copy_elements";
    step.local_bytes = p->problem->callbacks.local_bytes;
    add_step(p, step);
}

static void include_files(program_text *program, const schedule *plan, const plan_step *step)
{
    const bool adds = plan->passes[step->first_pass].transform == OVERLAP_ADD;
    include_file(program, adds ? "portable/overlap_add.cl" : "portable/copy.cl");
}

static void describe(text *words, const schedule *plan, const plan_step *step)
{
    const fft_pass *pass = &plan->passes[step->first_pass];
    if (pass->transform == OVERLAP_ADD) describe_pass(words, pass);
    else text_append(words, "moves each element by a callback");
    text_append(words, "\n");
}

#define ELEMENTWISE                                                                                                    \
    .is_specialized = true, .work_items = elementwise_work_items, .define_numbers = define_elementwise_numbers,        \
    .include_files = include_files, .names_file = "portable/names.h", .describe = describe

const kernel_family overlap_add_family = {ELEMENTWISE, .plan_step = plan_overlap_add};
const kernel_family copy_family = {ELEMENTWISE, .plan_step = plan_copy, .needs_whole_groups = true};
