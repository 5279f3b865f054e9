/* A schedule in words. */
#include "planner/family.h"

#include <stdlib.h>
#include <string.h>

void describe_pass(text *words, const fft_pass *pass)
{
    static const char *const transforms[] = {
        [COMPLEX_DFT] = "DFT",      [REAL_TO_BINS] = "real DFT",          [BINS_TO_REAL] = "inverse real DFT",
        [CONVOLVE] = "convolution", [REAL_CONVOLVE] = "real convolution", [RADER] = "Rader DFT",
        [ODD_TO_BINS] = "real DFT", [BINS_TO_ODD] = "inverse real DFT"};
    static const char *const buffers[] = {
        [BUFFER_INPUT] = "input", [BUFFER_OUTPUT] = "output", [BUFFER_SCRATCH] = "scratch"};
    if (pass->transform == OVERLAP_ADD) {
        text_add(words, "adds up frames of %" PRId64 " samples", pass->frames.length);
        return;
    }
    text_add(words, "%s of ", transforms[pass->transform]);
    if (pass->real_radix) text_add(words, "%d samples, by a real radix of %d, as ", odd_length(pass), pass->real_radix);
    for (int axis = pass->axis_count - 1; axis >= 0; axis--)
        text_add(words, "%" PRId64 "%s", pass->lengths[axis], axis ? "x" : " points");
    for (int i = 0; i < pass->stage_count; i++) text_add(words, "%s%d", i ? " " : ", radices ", pass->stages[i].radix);
    text_add(words, ", %s to %s", buffers[pass->in.buffer], buffers[pass->out.buffer]);
}

char *describe_step(const schedule *plan, int number)
{
    text words = {0};
    plan->steps[number].family->describe(&words, plan, &plan->steps[number]);
    return text_finish(&words);
}

static void add_indented(text *words, const char *lines)
{
    for (size_t length; *lines; lines += length + 1) {
        length = strcspn(lines, "\n");
        text_add(words, "    %.*s\n", (int)length, lines);
    }
}

static int count_trips(const schedule *plan)
{
    int trips = 0;
    for (int i = 0; i < plan->step_count; i++) trips += strcmp(plan->steps[i].kernel, "make_twiddles") != 0;
    return trips;
}

char *describe_schedule(const fft_problem *problem, const schedule *plan, const char *device)
{
    text words = {0};
    char *key = problem_key(problem);
    text_add(&words, "clfft-ct %s on %s\nProblem: %s\n%s", CLFFT_CT_VERSION, device, key ? key : "",
             plan->reasons.chars ? plan->reasons.chars : "");
    free(key);
    if (imitated_name(&plan->traits))
        text_add(&words, "It is planned as for the GPU \"%s\".\n", imitated_name(&plan->traits));
    text_add(&words, "Trips through memory: %d. Scratch: %" PRId64 " bytes. Tables: %" PRId64 " bytes.\n",
             count_trips(plan), plan->scratch_reals * real_bytes(problem), plan->tables.size * 2 * real_bytes(problem));

    for (int i = 0; i < plan->step_count; i++) {
        const plan_step *step = &plan->steps[i];
        text_add(&words, "Step %d: %s, %" PRId64 " work-items", i + 1, step->kernel,
                 first_launch_of(plan, i)->work_items);
        if (step->group > 1) text_add(&words, " in groups of %" PRId64, step->group);
        text_add(&words, ", %" PRId64 " bytes of local memory\n", step->local_bytes);
        char *summary = describe_step(plan, i);
        words.failed = words.failed || !summary;
        add_indented(&words, summary ? summary : "");
        free(summary);
    }
    return text_finish(&words);
}
