/* A pass for kernels/portable: load, a launch for each stage, and store, on as many lines at a time as
 * scratch holds twice. */
#include "planner/planner.h"

static void add_kernel(planner *p, plan_step *step, const char *kernel, int64_t tasks_per_line)
{
    const int64_t other_half = step->from;
    step->from = step->to;
    step->to = other_half;
    step->kernel = kernel;
    step->unit_tasks = tasks_per_line;
    add_step(p, *step);
}

static void add_dft(planner *p, plan_step *step, const fft_pass *pass)
{
    for (step->stage = 0; step->stage < pass->stage_count; step->stage++)
        add_kernel(p, step, "portable_stage", pass->lengths[0] / pass->stages[step->stage].radix);
}

static int next_radix(int64_t rest)
{
    if (rest % 2 == 0) return rest % 8 == 0 && rest % 32 != 16 ? 8 : rest % 4 == 0 ? 4 : 2;
    int radix = 3;
    while (rest % radix) radix += 2;
    return radix;
}

void plan_portable_steps(planner *p, plan_step step)
{
    fft_pass *pass = &p->drafts[step.first_pass].pass;
    const int64_t length = pass->lengths[0];
    for (int64_t done = 1; done < length && p->status == CLFFT_CT_OK;)
        done *= add_stage(p, pass, 0, next_radix(length / done), done)->radix;

    const int64_t lines = lines_in(pass), room = scratch_allowance(p);
    step.round_units = clamped(room / (2 * length * point_bytes(p)), 1, lines);
    step.from = 2 * step.round_units * length;
    step.work_area = add_temporary(p, 0, 2 * step.from);
    p->temporaries[step.work_area].first_pass = p->temporaries[step.work_area].last_pass = step.first_pass;

    add_kernel(p, &step, "portable_load", length);
    add_dft(p, &step, pass);
    if (pass->transform == CONVOLVE) {
        add_kernel(p, &step, "portable_filter", length);
        add_dft(p, &step, pass);
    }
    add_kernel(p, &step, "portable_store", length);
}
