/* A pass for kernels/portable: load, a launch for each stage, and store, on as many lines at a time as
 * scratch holds twice. */
#include "planner/planner.h"

/* Each kernel reads the work area that the one before wrote. */
static void add_kernel(planner *p, plan_step *step, const char *kernel, int64_t line_tasks, int stage)
{
    const portable_step before = step->portable;
    step->kernel = kernel;
    step->portable = (portable_step){stage, line_tasks, before.work_area, .from = before.to, .to = before.from};
    add_step(p, *step);
}

static void add_dft(planner *p, plan_step *step, const fft_pass *pass)
{
    for (int i = 0; i < pass->stage_count; i++)
        add_kernel(p, step, "portable_stage", pass->lengths[0] / pass->stages[i].radix, i);
}

/* Large radices come first, so that the later stages have long runs of neighbouring bins. */
static int next_radix(int64_t rest)
{
    if (rest % 4 == 0) return rest % 8 == 0 && rest % 32 != 16 ? 8 : 4;
    static const int primes[] = {31, 29, 23, 19, 17, 13, 11, 7, 5, 3, 2};
    const int *radix = primes;
    while (rest % *radix) radix++;
    return *radix;
}

/* Two of them, of so many points each. */
static void add_work_areas(planner *p, plan_step *step, int64_t points)
{
    const int part = add_temporary(p, 0, 4 * points);
    step->portable = (portable_step){NO_STAGE, .line_tasks = 1, .work_area = part, .from = 2 * points};
    p->temporaries[part].first_pass = p->temporaries[part].last_pass = step->first_pass;
}

/* A line takes `room` points of a work area. */
static void add_launches(planner *p, plan_step step, const fft_pass *pass, int64_t room)
{
    const int64_t length = pass->lengths[0];
    step.round_units = clamped(scratch_allowance(p) / (2 * room * point_bytes(p)), 1, lines_in(pass));
    add_work_areas(p, &step, step.round_units * room);
    add_kernel(p, &step, "portable_load", length + takes_spare(pass->transform), NO_STAGE);
    if (pass->transform == BINS_TO_REAL) add_kernel(p, &step, "portable_pack", length, NO_STAGE);
    add_dft(p, &step, pass);
    if (pass->transform == REAL_TO_BINS) add_kernel(p, &step, "portable_unpack", length, NO_STAGE);
    if (convolves(pass->transform)) {
        add_kernel(p, &step, "portable_filter", length, NO_STAGE);
        add_dft(p, &step, pass);
    }
    add_kernel(p, &step, "portable_store", length + gives_spare(pass->transform), NO_STAGE);
}

static void choose_stages(planner *p, fft_pass *pass)
{
    for (int64_t done = 1; done < pass->lengths[0] && p->status == CLFFT_CT_OK;)
        done = add_stage(p, pass, (pass_stage){.radix = next_radix(pass->lengths[0] / done), .done = done},
                         (table_request){TABLE_STAGE});
}

static void plan_portable_steps(planner *p, plan_step step)
{
    fft_pass *pass = &first_draft(p, &step)->pass;
    const int64_t room = larger(side_positions(pass, false), side_positions(pass, true));
    choose_stages(p, pass);

    step.portable.work_area = NO_TEMPORARY;
    if (pass->transform == OVERLAP_ADD) add_kernel(p, &step, "overlap_add", 1, NO_STAGE);
    else add_launches(p, step, pass, room);
}

/* Its lines are in scratch, which holds any length. */
bool any_line_fits(const planner *p, const draft *pass, int64_t points)
{
    (void)p, (void)pass, (void)points;
    return true;
}

/* Nothing stays on chip, so a frame is as long as suits its filter. */
int64_t no_longest_frame(const planner *p)
{
    (void)p;
    return 0;
}

static void place_work_areas(plan_step *step, const int64_t *bases)
{
    portable_step *own = &step->portable;
    if (own->work_area != NO_TEMPORARY) own->from += bases[own->work_area], own->to += bases[own->work_area];
}

static int64_t work_items(const plan_step *step, int64_t units)
{
    return elementwise_work_items(step, units * step->portable.line_tasks);
}

static void include_files(program_text *program, const schedule *plan, const plan_step *step)
{
    (void)plan, (void)step;
    include_file(program, "portable/launches.cl");
}

static void fill_launch(const plan_step *step, launch_numbers *numbers)
{
    numbers->stage = step->portable.stage;
    numbers->from = step->portable.from;
    numbers->to = step->portable.to;
}

static void describe(text *words, const schedule *plan, const plan_step *step)
{
    const fft_pass *pass = &plan->passes[step->first_pass];
    if (step->portable.stage == NO_STAGE) describe_pass(words, pass);
    else text_add(words, "a stage of radix %d", pass->stages[step->portable.stage].radix);
    text_append(words, "\n");
}

const kernel_family portable_family = {.line_fits = any_line_fits,
                                       .longest_frame = no_longest_frame,
                                       .plan_step = plan_portable_steps,
                                       .place_work_areas = place_work_areas,
                                       .work_items = work_items,
                                       .define_numbers = define_elementwise_numbers,
                                       .include_files = include_files,
                                       .names_file = "portable/names.h",
                                       .fill_launch = fill_launch,
                                       .describe = describe};
