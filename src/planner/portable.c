/* A pass for kernels/portable: load, a launch for each stage, and store, on as many lines at a time as
 * scratch holds twice. The host has no launches to save, and takes one line at a time through every step. */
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
    step->from = 2 * points;
    step->work_area = add_temporary(p, 0, 2 * step->from);
    p->temporaries[step->work_area].first_pass = p->temporaries[step->work_area].last_pass = step->first_pass;
}

/* A line takes `room` points of a work area. */
static void add_launches(planner *p, plan_step step, const fft_pass *pass, int64_t room)
{
    const int64_t length = pass->lengths[0];
    step.round_units = clamped(scratch_allowance(p) / (2 * room * point_bytes(p)), 1, lines_in(pass));
    add_work_areas(p, &step, step.round_units * room);
    add_kernel(p, &step, "portable_load", length + takes_spare(pass->transform));
    if (pass->transform == BINS_TO_REAL) add_kernel(p, &step, "portable_pack", length);
    add_dft(p, &step, pass);
    if (pass->transform == REAL_TO_BINS) add_kernel(p, &step, "portable_unpack", length);
    if (pass->transform >= CONVOLVE) {
        add_kernel(p, &step, "portable_filter", length);
        add_dft(p, &step, pass);
    }
    add_kernel(p, &step, "portable_store", length + gives_spare(pass->transform));
}

/* Each plane starts on a cache line, and long ones in different cache sets. With just two lines, the work areas are
 * already a whole copy of the data, and must not grow past that. */
static void add_host_step(planner *p, plan_step step, const fft_pass *pass, int64_t room)
{
    const int64_t stagger = room >= 256 && lines_in(pass) != 2 ? 48 : 0;
    step.kernel = "portable_lines";
    step.unit_tasks = 1;
    add_work_areas(p, &step, round_up(room, 16) + stagger);
    add_step(p, step);
}

void plan_portable_steps(planner *p, plan_step step)
{
    fft_pass *pass = &p->drafts[step.first_pass].pass;
    const int64_t length = pass->lengths[0], room = length + has_spare(pass->transform);
    for (int64_t done = 1; done < length && p->status == CLFFT_CT_OK;)
        done *= add_stage(p, pass, 0, next_radix(length / done), done)->radix;

    if (p->traits->is_host) add_host_step(p, step, pass, room);
    else add_launches(p, step, pass, room);
}
