/* A schedule in words. */
#include "planner/schedule.h"

#include <stdlib.h>
#include <string.h>

static void describe_pass(text *words, const fft_pass *pass)
{
    static const char *const transforms[] = {"DFT",         "real DFT",         "inverse real DFT",
                                             "convolution", "real convolution", "Rader DFT"};
    static const char *const buffers[] = {"input", "output", "scratch"};
    text_add(words, "%s of ", transforms[pass->transform]);
    for (int axis = pass->axis_count - 1; axis >= 0; axis--)
        text_add(words, "%" PRId64 "%s", pass->lengths[axis], axis ? "x" : " points");
    for (int i = 0; i < pass->stage_count; i++) text_add(words, "%s%d", i ? " " : ", radices ", pass->stages[i].radix);
    if (pass->tile_lines) text_add(words, ", %d to a tile", pass->tile_lines);
    text_add(words, ", %s%s to %s%s\n", buffers[pass->in.buffer], pass->in.staged ? " (staged)" : "",
             buffers[pass->out.buffer], pass->out.staged ? " (staged)" : "");
}

static void describe_textbook(text *words, const plan_step *step)
{
    if (step->span) text_add(words, "merges DFTs of %" PRId64 " into DFTs of %" PRId64, step->span, 2 * step->span);
    else
        text_add(words, strcmp(step->kernel, "bit_reverse") == 0 ? "puts the points in bit-reversed order"
                                                                 : "computes the twiddle factors");
    text_add(words, ", for lines of %" PRId64 " points that lie %" PRId64 " apart\n", step->length, step->stride);
}

char *describe_step(const schedule *plan, int number)
{
    const plan_step *step = &plan->steps[number];
    const fft_pass *pass = plan->passes + step->first_pass;
    text words = {0};
    if (step->family == TEXTBOOK_KERNELS) describe_textbook(&words, step);
    else if (step->adds_overlaps)
        text_add(&words, "adds up frames of %" PRId64 " samples\n", pass->in.n);
    else if (step->family == COPY_KERNEL) text_add(&words, "moves each element by a callback\n");
    else if (strcmp(step->kernel, "portable_stage") == 0)
        text_add(&words, "a stage of radix %d\n", pass->stages[step->stage].radix);
    else
        for (int i = 0; i < step->pass_count; i++) describe_pass(&words, pass + i);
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
    text_add(&words, "Trips through memory: %d. Scratch: %" PRId64 " bytes. Tables: %" PRId64 " bytes.\n",
             count_trips(plan), plan->scratch_reals * real_bytes(problem), plan->tables.size * 2 * real_bytes(problem));

    for (int i = 0; i < plan->step_count; i++) {
        const plan_step *step = &plan->steps[i];
        text_add(&words, "Step %d: %s, %" PRId64 " work-items", i + 1, step->kernel,
                 first_launch_of(plan, i)->work_items);
        if (step->group > 1) text_add(&words, " in groups of %" PRId64, step->group);
        if (step->lanes) text_add(&words, " of %" PRId64 " lanes", step->lanes);
        text_add(&words, ", %" PRId64 " bytes of local memory\n", step->local_bytes);
        char *summary = describe_step(plan, i);
        words.failed = words.failed || !summary;
        add_indented(&words, summary ? summary : "");
        free(summary);
    }
    return text_finish(&words);
}
