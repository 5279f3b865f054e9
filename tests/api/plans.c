/* What a plan tells of itself, and the memory that it takes. */
#include "rows.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static size_t scratch_of(setting which, clfft_ct_problem problem)
{
    clfft_ct_plan *plan;
    problem.algorithm = setting_algorithm(which);
    assert_ok(clfft_ct_plan_create(context_for(which), &problem, &plan));
    size_t bytes = clfft_ct_plan_scratch_bytes(plan);
    clfft_ct_plan_destroy(plan);
    return bytes;
}

static bool needs_no_scratch(trial *t)
{
    size_t bytes = clfft_ct_plan_scratch_bytes(t->plan);
    return bytes == 0 || trial_fault(t, "it takes %zu bytes of scratch", bytes);
}

static bool needs_one_copy_at_most(trial *t)
{
    size_t bytes = clfft_ct_plan_scratch_bytes(t->plan);
    return bytes <= t->input.info.bytes || bytes <= t->output.info.bytes ||
           trial_fault(t, "it takes %zu bytes of scratch for %zu of input", bytes, t->input.info.bytes);
}

TEST(axes_that_fit_one_kernel_need_no_scratch)
{
    assert_int_equal(faults_in(WHOLE, (clfft_ct_problem){SHAPE(1024), .batch = 5}, needs_no_scratch) +
                         faults_in(GPU, (clfft_ct_problem){SHAPE(256, 256), IN_PLACE}, needs_no_scratch),
                     0);
}

TEST(smooth_lengths_need_one_copy_at_most)
{
    static const row rows[] = {
        {TUNED | GPU_SPLIT, {SHAPE(48000), .batch = 3, IN_PLACE}},
        {TEXTBOOK | TUNED, {SHAPE(1 << 19), .batch = 2}},
    };
    assert_int_equal(faults_in_rows(rows, COUNT(rows), needs_one_copy_at_most), 0);
    assert_int_equal(faults_in(TUNED, (clfft_ct_problem){SHAPE(1 << 20), IN_PLACE}, needs_one_copy_at_most), 0);
}

/* Chunks would multiply the launches, to save a few megabytes. */
TEST(a_small_batch_of_padded_lines_runs_whole)
{
    trial t;
    require(trial_open(&t, GPU, &(clfft_ct_problem){SHAPE(4099), .batch = 7}));
    assert_null(strstr(clfft_ct_plan_description(t.plan), "chunks"));
    trial_close(&t);
}

/* Its stages go back and forth between two copies of at least one line. */
TEST(a_single_portable_line_needs_two_copies)
{
    assert_int_equal(scratch_of(PORTABLE, (clfft_ct_problem){SHAPE(1 << 20)}), 2 * 8 * (1 << 20));
}

/* The limit is lowered, so that these small problems are far beyond it. */
TEST(scratch_grows_with_neither_batch_nor_signal)
{
    clfft_ct_problem prime = {SHAPE(100003), .batch = 8},
                     overlap_save = {REAL_CONV, SHAPE(1 << 20), TAPS(33), MODE(SAME)};
    size_t for_prime = scratch_of(CHUNKED, prime), for_signal = scratch_of(CHUNKED, overlap_save);
    prime.batch *= 8;
    overlap_save.shape[0] *= 8;
    assert_in_range(scratch_of(CHUNKED, prime), 0, for_prime);
    assert_in_range(scratch_of(CHUNKED, overlap_save), 0, for_signal);
}

/* Padded for Bluestein's algorithm, only three of the seven lines fit in this much scratch. */
TEST(the_last_chunk_of_a_batch_may_be_short)
{
    clfft_ct_context *context;
    assert_ok(clfft_ct_context_create(NULL, &context));
    assert_ok(clfft_ct_context_set_traits(context,
                                          "gpu_kernels=1 local_bytes=2048 group_size=64 fuse=0 scratch_bytes=50000"));
    trial t;
    require(trial_open_in(&t, context, TUNED, &(clfft_ct_problem){SHAPE(1009), .batch = 7}));
    assert_non_null(strstr(clfft_ct_plan_description(t.plan), "in chunks of 3"));
    assert_true(runs_right(&t));
    trial_close(&t);
    clfft_ct_context_destroy(context);
}

/* A context keeps what it has planned. Each row differs from the one before in a single way. */
TEST(a_plan_is_not_reused_for_another_scale_or_window)
{
    static const row rows[] = {
        {0, {SHAPE(24)}},
        {0, {SHAPE(24), .scale = 3}},
        {0, {SHAPE(24), .scale = 3, .window = {taper}}},
        {0, {SHAPE(24), .scale = 3, .window = {taper + 1}}},
    };
    CHECK_ROWS(rows);
}

static bool describes_its_steps(trial *t)
{
    int count = clfft_ct_plan_step_count(t->plan);
    clfft_ct_step_info step = {0};
    for (int s = 0; s < count; s++) {
        assert_ok(clfft_ct_plan_step(t->plan, s, &step));
        if (!*step.summary || !step.work_items || !strstr(step.source, step.kernel))
            return trial_fault(t, "step %d is not described", s);
    }
    return count > 0 && *clfft_ct_plan_description(t->plan) &&
           is_refusal(clfft_ct_plan_step(t->plan, count, &step), CLFFT_CT_INVALID, "step");
}

TEST(steps_are_described)
{
    clfft_ct_problem problem = {SHAPE(1024), .batch = 5};
    assert_int_equal(faults_in(PORTABLE | TEXTBOOK | TUNED, problem, describes_its_steps), 0);
}

static void assert_array(const clfft_ct_array_info *array, int64_t columns, int64_t pitch, size_t bytes)
{
    assert_int_equal(array->shape[2], columns);
    assert_int_equal(array->strides[1], pitch);
    assert_int_equal(array->strides[2], 1);
    assert_int_equal(array->bytes, bytes);
}

/* The reference relies on these defaults, so they are spelled out here. */
TEST(default_layouts)
{
    clfft_ct_array_info in, out;
    assert_ok(clfft_ct_problem_arrays(&(clfft_ct_problem){R2C, SHAPE(3, 10), .batch = 2}, &in, &out));
    assert_array(&in, 10, 10, 60 * sizeof(float));
    assert_array(&out, 6, 6, 2 * sizeof(float) * 36);
    assert_ok(clfft_ct_problem_arrays(&(clfft_ct_problem){C2R, F64, SHAPE(3, 9), IN_PLACE}, &in, &out));
    assert_array(&in, 5, 5, 2 * sizeof(double) * 15);
    assert_int_equal(out.strides[1], 10);
    assert_ok(clfft_ct_problem_arrays(
        &(clfft_ct_problem){SHAPE(3, 4), .input = {.pitch = 7, .offset = 2}, .output.extent = {0, 9}}, &in, &out));
    assert_array(&in, 4, 7, 2 * sizeof(float) * (2 + 2 * 7 + 4));
    assert_array(&out, 9, 9, 2 * sizeof(float) * 27);
}

TEST(a_recommended_pitch_holds_its_row)
{
    for (int64_t row_length = 1; row_length <= 4096; row_length++)
        assert_true(clfft_ct_recommended_pitch(context_for(TUNED), row_length, 8) >= row_length);
}

static bool runs_with_the_output_over_the_input(trial *t)
{
    require(trial_prepare(t, 1));
    size_t bytes = t->input.info.bytes, shift = 3 * t->input.info.element_bytes;
    char *both = allocate(bytes + shift);
    bool right = true;
    for (size_t start = 0; start <= shift; start += shift) {
        memcpy(both, t->input.data, bytes);
        assert_ok(clfft_ct_execute(t->plan, t->direction, both, both + start));
        memcpy(t->output.data, both + start, bytes);
        right &= trial_is_right(t);
    }
    free(both);
    return right;
}

TEST(host_arrays_may_overlap)
{
    clfft_ct_problem problem = {SHAPE(1024), .batch = 5};
    assert_int_equal(faults_in(UNTUNED | TEXTBOOK | TUNED, problem, runs_with_the_output_over_the_input), 0);
}

static long resident_bytes(void)
{
    char line[256], *after_total;
    FILE *file = fopen("/proc/self/statm", "r");
    require(file && fgets(line, sizeof line, file));
    fclose(file);
    strtol(line, &after_total, 10);
    return strtol(after_total, NULL, 10) * sysconf(_SC_PAGESIZE);
}

/* Losing half a kilobyte with each plan would show. */
TEST(planning_ten_thousand_times_leaks_nothing)
{
    const clfft_ct_problem problem = {SHAPE(9200), .batch = 640};
    for (int i = 0; i < 100; i++) scratch_of(TUNED, problem);
    long settled = resident_bytes();
    for (int i = 0; i < 10000; i++) scratch_of(TUNED, problem);
    assert_in_range(resident_bytes(), 0, settled + (4 << 20));
}

RUN_TESTS(cmocka_unit_test(planning_ten_thousand_times_leaks_nothing),
          cmocka_unit_test(axes_that_fit_one_kernel_need_no_scratch),
          cmocka_unit_test(smooth_lengths_need_one_copy_at_most),
          cmocka_unit_test(a_small_batch_of_padded_lines_runs_whole),
          cmocka_unit_test(a_single_portable_line_needs_two_copies),
          cmocka_unit_test(scratch_grows_with_neither_batch_nor_signal), cmocka_unit_test(steps_are_described),
          cmocka_unit_test(the_last_chunk_of_a_batch_may_be_short),
          cmocka_unit_test(a_plan_is_not_reused_for_another_scale_or_window), cmocka_unit_test(default_layouts),
          cmocka_unit_test(a_recommended_pitch_holds_its_row), cmocka_unit_test(host_arrays_may_overlap))
