/* Runs that are too long or too large for every day, each asked for by an environment variable. */
#include "rows.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* CLFFT_CT_TEST_SWEEP=first:last:step */
TEST(sweep_of_lengths)
{
    char *text = getenv("CLFFT_CT_TEST_SWEEP");
    if (!text) {
        skip();
        return;
    }
    int64_t first = strtoll(text, &text, 10), last = *text == ':' ? strtoll(text + 1, &text, 10) : first;
    int64_t step = *text == ':' ? strtoll(text + 1, &text, 10) : 1;
    require(!*text && first >= 1 && last >= first && step >= 1);
    int faults = 0;
    for (int64_t n = first; n <= last; n += step) {
        for (clfft_ct_kind kind = CLFFT_CT_C2C; kind <= CLFFT_CT_C2R; kind++)
            faults +=
                faults_in(settings_from_environment(TUNED), (clfft_ct_problem){.kind = kind, SHAPE(n)}, runs_right);
        printf("Swept to %" PRId64 ", with %d faults\n", n, faults);
    }
    assert_int_equal(faults, 0);
}

/* A large batch repeats this many items. It is prime, so an index that wraps lands on other data. */
enum { DISTINCT_ITEMS = 61 };

static void repeat_through(const clfft_ct_context *context, cl_mem buffer, size_t bytes, const reference_array *start)
{
    cl_command_queue queue = clfft_ct_context_queue(context);
    assert_cl(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, start->info.bytes, start->data, 0, NULL, NULL));
    for (size_t filled = start->info.bytes; filled < bytes; filled *= 2) {
        size_t more = filled < bytes - filled ? filled : bytes - filled;
        assert_cl(clEnqueueCopyBuffer(queue, buffer, buffer, 0, filled, more, 0, NULL, NULL));
    }
}

/* Judges the items from `first` on as a run of the small trial, whose batch they repeat. */
static bool items_are_right(trial *small, cl_mem out, int64_t first)
{
    size_t item_bytes = small->output.info.bytes / DISTINCT_ITEMS;
    for (int64_t item = first; item < first + DISTINCT_ITEMS; item++)
        opencl_read(small->context, out, (size_t)item * item_bytes, item_bytes,
                    (char *)small->output.data + (size_t)(item % DISTINCT_ITEMS) * item_bytes);
    return trial_is_right(small) || trial_fault(small, "that was from item %" PRId64 " of the large batch", first);
}

/* CLFFT_CT_TEST_HUGE=1. It needs two buffers of 9 GB. */
TEST(more_values_than_32_bits_can_count)
{
    if (!number_from_environment("CLFFT_CT_TEST_HUGE", 0)) skip();
    const int64_t n = 800, batch = 5524996, wrap = INT64_C(1) << 32;
    clfft_ct_problem problem = {R2C, F16, SHAPE(n), .batch = DISTINCT_ITEMS};
    trial small;
    require(trial_open(&small, TUNED, &problem) && trial_prepare(&small, 1));

    clfft_ct_plan *plan;
    clfft_ct_array_info input, output;
    problem.batch = batch;
    assert_ok(clfft_ct_problem_arrays(&problem, &input, &output));
    assert_ok(clfft_ct_plan_create(small.context, &problem, &plan));
    puts(clfft_ct_plan_description(plan));
    cl_mem in = opencl_buffer(small.context, input.bytes, NULL), out = opencl_buffer(small.context, output.bytes, NULL);
    repeat_through(small.context, in, input.bytes, &small.input);
    assert_ok(clfft_ct_enqueue(plan, CLFFT_CT_FORWARD, in, out, 0, NULL, NULL));

    /* The ends, and where the input's and the output's indices pass 2^31 and 2^32. */
    const int64_t firsts[] = {0, wrap / 2 / n - 30, wrap / 2 / (n / 2 + 1) - 30, wrap / n - 30, batch - DISTINCT_ITEMS};
    int faults = 0;
    for (size_t i = 0; i < COUNT(firsts); i++) faults += !items_are_right(&small, out, firsts[i]);
    clReleaseMemObject(in);
    clReleaseMemObject(out);
    clfft_ct_plan_destroy(plan);
    trial_close(&small);
    assert_int_equal(faults, 0);
}

/* CLFFT_CT_TEST_HUGE=1 too. */
TEST(longest_lines)
{
    if (!number_from_environment("CLFFT_CT_TEST_HUGE", 0)) skip();
    assert_int_equal(faults_in(TUNED, (clfft_ct_problem){SHAPE(1 << 26)}, runs_right), 0);
}

RUN_TESTS(cmocka_unit_test(sweep_of_lengths), cmocka_unit_test(more_values_than_32_bits_can_count),
          cmocka_unit_test(longest_lines))
