#include "schedules.h"

#include "input.h"
#include "planner/family.h"

#include <stdlib.h>

device_traits traits_of_example(example_device device)
{
    static const struct {
        const char *vendor, *facts;
        int compute_capability;
    } examples[] = {
        [LARGE_GPU] = {"NVIDIA", "gpu_kernels=1 compute_units=132 group_size=1024 lanes=4 local_bytes=49152", 90},
        [SMALL_GPU] = {"", "gpu_kernels=1 compute_units=8 group_size=256 lanes=4 local_bytes=16384"},
        [WIDE_CPU] = {"", "shares_memory=1 compute_units=16 group_size=4096 lanes=16 local_bytes=2097152"},
        [NARROW_CPU] = {"", "shares_memory=1 compute_units=2 group_size=1 lanes=4 local_bytes=32768"},
    };
    device_traits traits = {.f64 = 1, .cache_bytes = 4 * MIB, .memory_bytes = MIB * MIB, .buffer_bytes = MIB * MIB};
    assert_ok(traits_parse(examples[device].facts, false, &traits));
    traits_for_device(&(device_identity){"", "", examples[device].vendor, "", examples[device].compute_capability},
                      &traits);
    return traits;
}

/* A GPU's convolution has the stages of two DFTs. */
static void check_stages(const fft_pass *pass, const plan_step *step, int number)
{
    int64_t lengths[MAX_AXES] = {1, 1, 1};
    const tile_layout *tile = step->family == &gpu_family ? &step->gpu.layouts[number] : NULL;
    for (int i = 0; tile && i < MOST_PRIME_STAGES && tile->primes[i].radix; i++)
        lengths[0] *= prime_bins(pass, tile, i);
    const int count = tile ? tile->dft_stages : pass->stage_count;
    for (int i = 0; i < count; i++) lengths[pass->stages[i].axis] *= pass->stages[i].radix;
    for (int axis = 0; axis < MAX_AXES; axis++) require(lengths[axis] == pass->lengths[axis]);
    for (int i = 0; i < pass->loop_count; i++) require(pass->loops[i].length >= 1);
    if (tile) require(tile->lines >= 1 && tile->line_pitch >= pass->lengths[0]);
}

static void require_text(char *text)
{
    require(text && text[0]);
    free(text);
}

static void check_step(const schedule *plan, int number)
{
    const plan_step *step = &plan->steps[number];
    require(step->item_units >= 1);
    require(step->group <= plan->traits.group_size);
    require(step->family == &copy_family || (step->local_bytes >= 0 && step->local_bytes <= plan->traits.local_bytes));
    for (int i = 0; i < step->pass_count; i++) check_stages(&plan->passes[step->first_pass + i], step, i);
}

static void check_schedule(const fft_problem *problem, const schedule *plan)
{
    require(plan->step_count >= 1 && plan->launch_count >= plan->step_count);
    require(plan->scratch_reals >= 0 && plan->tables.size >= 0 && plan->counter_count >= 0);
    for (int i = 0; i < plan->step_count; i++) check_step(plan, i);
    const step_launch *const ends[] = {plan->launches, plan->launches + plan->launch_count - 1};
    for (size_t i = 0; i < COUNT(ends); i++) {
        require(ends[i]->units >= 1 && ends[i]->work_items >= 1);
        require(ends[i]->work_items % larger(plan->steps[ends[i]->step].group, 1) == 0);
    }
    require_text(describe_schedule(problem, plan, "an example"));
    char kernel[KERNEL_NAME_BYTES];
    if (plan->steps->family->line_fits && plan->steps->family->is_specialized)
        require_text(source_for_step(problem, plan, 0, kernel));
}

static clfft_ct_status plan_resolved(const fft_problem *problem, const device_traits *traits)
{
    schedule plan;
    fft_problem filter;
    TRY(schedule_create(problem, traits, &plan));
    check_schedule(problem, &plan);
    const clfft_ct_status status =
        is_convolution(problem) ? filter_spectrum_problem(problem, &plan, &filter) : CLFFT_CT_OK;
    schedule_free(&plan);
    if (status != CLFFT_CT_OK || !is_convolution(problem)) return status;
    TRY(plan_resolved(&filter, traits));
    if (!problem->filter.spectrum) return CLFFT_CT_OK;
    TRY(filter_weights_problem(problem, &filter));
    return plan_resolved(&filter, traits);
}

clfft_ct_status plan_soundly(const clfft_ct_problem *given, const device_traits *traits)
{
    fft_problem problem;
    clear_last_error();
    clfft_ct_status status = problem_resolve(given, &problem);
    if (status == CLFFT_CT_OK) status = plan_resolved(&problem, traits);
    has_left_a_reason(status);
    return status;
}
