/* Host arrays on a device with its own memory, which traits make of any device: staging, pieces and slabs. */
#include "random_problem.h"
#include "suite.h"
#include "trial.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KIB = 1024, MIB = 1024 * KIB };

/* One context for all the tests, so that the portable kernels are built once. */
static clfft_ct_context *context;

static void limit_device(int64_t buffer_bytes, int64_t memory_bytes)
{
    char traits[128];
    snprintf(traits, sizeof traits, "shares_memory=0 buffer_bytes=%" PRId64 " memory_bytes=%" PRId64, buffer_bytes,
             memory_bytes);
    if (!context) assert_ok(clfft_ct_context_create(NULL, &context));
    assert_ok(clfft_ct_context_set_traits(context, traits));
}

static void make_room(void) { limit_device(128 * MIB, 512 * MIB); }

static int sweeps_of(const clfft_ct_plan *plan)
{
    const char *description = clfft_ct_plan_description(plan), opening[] = "Sweep 1 of ";
    return strncmp(description, opening, strlen(opening)) ? 0 : (int)strtol(description + strlen(opening), NULL, 10);
}

static bool fills_the_pool(trial *t)
{
    bool right = true;
    for (uint64_t seed = 1; right && t->pool.values < POOLED_VALUES; seed++)
        right = trial_prepare(t, seed) && trial_execute(t) && trial_examine(t);
    return right && trial_pool_is_accurate(t);
}

static bool is_right_in(setting which, clfft_ct_problem problem, int sweeps)
{
    if (problem.precision == CLFFT_CT_F64 && !device_of(context).has_f64) return true;
    trial t;
    const bool right = trial_open_in(&t, context, which, &problem) && fills_the_pool(&t) &&
                       (sweeps_of(t.plan) == sweeps || trial_fault(&t, "it should take %d sweeps", sweeps));
    trial_close(&t);
    return right;
}

static void check_all(const clfft_ct_problem *problems, size_t count, bool host_only, int sweeps)
{
    bool right = true;
    for (size_t i = 0; i < count; i++) {
        clfft_ct_problem problem = problems[i];
        problem.host_only = host_only;
        right &= is_right_in(PORTABLE, problem, sweeps);
    }
    assert_true(right);
}

/* Enough for three pieces, the last of them short. */
static const clfft_ct_problem long_batch = {.rank = 1, .shape = {16}, .batch = 140002};

TEST(large_arrays_pass_through_the_stages)
{
    /* Each is several stages long, so threads share it. */
    const clfft_ct_problem large_batches[] = {
        long_batch,
        {.kind = CLFFT_CT_R2C, .rank = 1, .shape = {15}, .batch = 270001, .in_place = true},
        {.rank = 2,
         .shape = {4, 8},
         .batch = 66001,
         .input.pitch = 9,
         .output = {.pitch = 11, .format = CLFFT_CT_SPLIT}},
    };
    const clfft_ct_problem large_wholes[] = {
        {.rank = 2, .shape = {1024, 640}, .input = {.strides = {-640, 1}, .offset = 1023 * 640}, .output.pitch = 641},
        {.rank = 1, .shape = {32}, .batch = 20011, .input.extent = {20}, .output.extent = {35}},
        {.rank = 1, .shape = {16}, .batch = 140001, .in_place = true, .output = {.strides = {140001}, .distance = 1}},
    };
    make_room();
    check_all(large_batches, COUNT(large_batches), false, 0);
    check_all(large_batches, COUNT(large_batches), true, 1);
    check_all(large_wholes, COUNT(large_wholes), true, 0);
}

/* The callback adds to the output, so that must reach the device too. */
TEST(a_store_callback_sees_the_output_and_leaves_its_gaps)
{
    const clfft_ct_problem problem = {
        .rank = 1,
        .shape = {2},
        .output = {.strides = {2}, .offset = 1},
        .algorithm = CLFFT_CT_PORTABLE,
        .host_only = true,
        .callbacks = {.source = "void add(global float2 *out, long i, float2 y) { out[i] += y; }", .store = "add"}};
    const float in[] = {3, 0, 1, 0}, expected[] = {9, 9, 14, 20, 9, 9, 32, 40};
    float out[] = {9, 9, 10, 20, 9, 9, 30, 40};
    clfft_ct_plan *plan = NULL;
    make_room();
    assert_ok(clfft_ct_plan_create(context, &problem, &plan));
    assert_ok(clfft_ct_execute(plan, CLFFT_CT_FORWARD, in, out));
    assert_memory_equal(out, expected, sizeof out);
    clfft_ct_plan_destroy(plan);
}

/* With buffers of half an array, a problem streams if it can be cut at all. */
TEST(random_problems_are_right_whole_and_in_pieces)
{
    int streamed = 0;
    bool right = true;
    const int64_t count = number_from_environment("CLFFT_CT_TEST_CASES", 120);
    for (uint64_t seed = 1; seed <= (uint64_t)count; seed++) {
        clfft_ct_problem problem = random_problem(seed);
        clfft_ct_array_info in, out;
        clfft_ct_plan *plan = NULL;
        make_room();
        right &= is_right_in(PORTABLE, problem, 0);

        problem.host_only = true, problem.algorithm = CLFFT_CT_PORTABLE;
        if (!problem.input.distance && !problem.output.distance) problem.batch += 20;
        assert_ok(clfft_ct_problem_arrays(&problem, &in, &out));
        limit_device((int64_t)(in.bytes > out.bytes ? in.bytes : out.bytes) / 2, 512 * MIB);
        if (clfft_ct_plan_create(context, &problem, &plan) != CLFFT_CT_OK) continue;
        streamed++;
        right &= sweeps_of(plan) > 0 && is_right_in(PORTABLE, problem, sweeps_of(plan));
        clfft_ct_plan_destroy(plan);
    }
    assert_true(right);
    assert_true(streamed > count / 2);
}

TEST(one_transform_streams_by_slabs)
{
    static const double ramp[100] = {1, 2, 3, 4, 5, 6, 7, 8, 9, [50] = 1, 2, 3, 4, 5, 6, 7, 8, 9};
    const clfft_ct_problem *problems[] = {
        &(clfft_ct_problem){.rank = 2, .shape = {100, 126}, .normalization = CLFFT_CT_SCALE_UNITARY, .scale = 3},
        &(clfft_ct_problem){.rank = 2, .shape = {100, 126}, .batch = 2, .in_place = true, .precision = CLFFT_CT_F64},
        &(clfft_ct_problem){
            .rank = 2, .shape = {100, 125}, .window = {ramp}, .input.format = CLFFT_CT_INT16, .output.centered = true},
        &(clfft_ct_problem){.rank = 2, .shape = {100, 126}, .in_place = true, .output.strides = {1, 100}},
        &(clfft_ct_problem){.rank = 3,
                            .shape = {30, 20, 21},
                            .input.centered = true,
                            .output = {.pitch = 23, .format = CLFFT_CT_SPLIT}},
        &(clfft_ct_problem){
            .kind = CLFFT_CT_R2C, .rank = 2, .shape = {150, 125}, .normalization = CLFFT_CT_SCALE_FORWARD},
        &(clfft_ct_problem){.kind = CLFFT_CT_R2C, .rank = 2, .shape = {150, 126}, .axis_count = 2, .axes = {1, 0}},
        &(clfft_ct_problem){.kind = CLFFT_CT_R2C, .rank = 3, .shape = {45, 20, 22}, .in_place = true},
        &(clfft_ct_problem){
            .kind = CLFFT_CT_C2R, .rank = 2, .shape = {150, 126}, .input.format = CLFFT_CT_SPLIT, .scale = 2},
        &(clfft_ct_problem){.kind = CLFFT_CT_C2R, .rank = 3, .shape = {45, 20, 21}, .in_place = true},
        &(clfft_ct_problem){.kind = CLFFT_CT_C2R,
                            .rank = 2,
                            .shape = {150, 125},
                            .batch = 2,
                            .output = {.strides = {300, -2}, .offset = 251}},
        &(clfft_ct_problem){.kind = CLFFT_CT_C2R, .rank = 3, .shape = {90, 100, 1}, .output.centered = true},
        &(clfft_ct_problem){.kind = CLFFT_CT_C2R, .rank = 2, .shape = {150, 126}, .axis_count = 2, .axes = {1, 0}},
        &(clfft_ct_problem){
            .kind = CLFFT_CT_R2R, .rank = 2, .shape = {150, 126}, .r2r = {CLFFT_CT_DCT2, CLFFT_CT_DST4}},
    };
    bool right = true;
    for (size_t i = 0; i < 2 * COUNT(problems); i++) {
        clfft_ct_problem problem = *problems[i / 2];
        problem.host_only = true;
        if (i % 2) limit_device(32 * KIB, 512 * MIB);
        else limit_device(128 * MIB, 64 * KIB);
        right &= is_right_in(PORTABLE, problem, 2);
    }
    assert_true(right);
}

TEST(each_axis_has_a_sweep_when_no_plane_fits)
{
    const clfft_ct_problem problems[] = {{.rank = 3, .shape = {30, 40, 42}},
                                         {.kind = CLFFT_CT_C2R, .rank = 3, .shape = {40, 40, 42}}};
    limit_device(4 * KIB, 512 * MIB);
    check_all(problems, COUNT(problems), true, 3);
}

TEST(tuned_kernels_stream_too)
{
    limit_device(64 * KIB, 512 * MIB);
    assert_true(is_right_in(TUNED, (clfft_ct_problem){.rank = 2, .shape = {128, 128}, .host_only = true}, 2));
}

TEST(only_a_host_only_plan_may_exceed_the_device)
{
    clfft_ct_problem problem = {.rank = 1, .shape = {64}, .batch = 1000, .algorithm = CLFFT_CT_PORTABLE};
    clfft_ct_plan *plan = NULL;
    limit_device(32 * KIB, 512 * MIB);
    assert_refused(clfft_ct_plan_create(context, &problem, &plan), CLFFT_CT_OUT_OF_MEMORY, "one buffer");

    problem.host_only = true;
    assert_ok(clfft_ct_plan_create(context, &problem, &plan));
    assert_refused(clfft_ct_enqueue(plan, CLFFT_CT_FORWARD, NULL, NULL, 0, NULL, NULL), CLFFT_CT_INVALID, "host_only");
    clfft_ct_plan_destroy(plan);

    problem.shape[0] = 64 * KIB;
    assert_refused(clfft_ct_plan_create(context, &problem, &plan), CLFFT_CT_OUT_OF_MEMORY, "one buffer");
}

/* The right answer for long_batch, which other ways to run it must match to the bit. */
typedef struct {
    trial t;
    size_t bytes;
    char *in, *out;
} known_result;

static void find_result(known_result *known, bool host_only)
{
    clfft_ct_problem problem = long_batch;
    problem.host_only = host_only;
    require(trial_open_in(&known->t, context, PORTABLE, &problem) && trial_prepare(&known->t, 1) &&
            trial_execute(&known->t));
    known->bytes = known->t.input.info.bytes;
    known->in = known->t.input.data;
    known->out = memcpy(allocate(known->bytes), known->t.output.data, known->bytes);
    require(trial_is_right(&known->t));
}

static void forget_result(known_result *known)
{
    free(known->out);
    trial_close(&known->t);
}

static bool gives_result(const known_result *known, clfft_ct_plan *plan, char *in, char *out)
{
    memcpy(in, known->in, known->bytes);
    return clfft_ct_execute(plan, CLFFT_CT_FORWARD, in, out) == CLFFT_CT_OK && !memcmp(out, known->out, known->bytes);
}

TEST(pinned_and_overlapping_arrays_give_the_same_result)
{
    make_room();
    for (int host_only = 0; host_only < 2; host_only++) {
        known_result known;
        void *memory = NULL;
        find_result(&known, host_only);
        assert_ok(clfft_ct_pinned_alloc(context, 2 * known.bytes, &memory));
        assert_int_equal((uintptr_t)memory % 4096, 0);
        const size_t shifts[] = {0, 8, known.bytes / 16 * 8, known.bytes};
        for (size_t i = 0; i < COUNT(shifts); i++)
            assert_true(gives_result(&known, known.t.plan, memory, (char *)memory + shifts[i]));
        clfft_ct_pinned_free(memory);
        forget_result(&known);
    }
}

TEST(pinned_memory_outlives_its_context)
{
    const char *devices[] = {NULL, "host"};
    for (size_t i = 0; i < COUNT(devices); i++) {
        clfft_ct_context *own;
        void *memory = NULL;
        assert_ok(clfft_ct_context_create(devices[i], &own));
        assert_ok(clfft_ct_context_set_traits(own, "shares_memory=0"));
        assert_refused(clfft_ct_pinned_alloc(own, SIZE_MAX, &memory), CLFFT_CT_OUT_OF_MEMORY, "memory");
        assert_ok(clfft_ct_pinned_alloc(own, MIB, &memory));
        clfft_ct_context_destroy(own);
        assert_int_equal(((char *)memset(memory, 7, MIB))[MIB - 1], 7);
        clfft_ct_pinned_free(memory);
    }
    clfft_ct_pinned_free(NULL);
}

static void *plan_and_run(void *shared)
{
    const known_result *known = shared;
    clfft_ct_plan *own = NULL;
    char *array = allocate(known->bytes);
    const bool right = clfft_ct_plan_create(context, &known->t.problem, &own) == CLFFT_CT_OK &&
                       gives_result(known, own, array, array) && gives_result(known, known->t.plan, array, array);
    clfft_ct_plan_destroy(own);
    free(array);
    return right ? shared : NULL;
}

TEST(threads_share_the_stages)
{
    known_result known;
    pthread_t threads[3];
    void *results[3];
    make_room();
    find_result(&known, true);
    for (size_t i = 0; i < COUNT(threads); i++) require(!pthread_create(&threads[i], NULL, plan_and_run, &known));
    for (size_t i = 0; i < COUNT(threads); i++) pthread_join(threads[i], &results[i]);
    for (size_t i = 0; i < COUNT(threads); i++) assert_non_null(results[i]);
    forget_result(&known);
}

/* Runs only where the device's own limit is small, as POCL_MEMORY_LIMIT=1 makes it. */
TEST(the_devices_own_limit_is_kept)
{
    clfft_ct_context_destroy(context);
    assert_ok(clfft_ct_context_create(NULL, &context));
    const int64_t largest = (int64_t)device_of(context).largest_buffer_bytes;
    if (largest > 256 * MIB) skip();
    const clfft_ct_problem problem = {
        .rank = 1, .shape = {16}, .batch = largest / 128 + 1000, .in_place = true, .host_only = true};
    assert_true(is_right_in(TUNED, problem, 1));
}

RUN_TESTS(cmocka_unit_test(large_arrays_pass_through_the_stages),
          cmocka_unit_test(a_store_callback_sees_the_output_and_leaves_its_gaps),
          cmocka_unit_test(random_problems_are_right_whole_and_in_pieces),
          cmocka_unit_test(one_transform_streams_by_slabs), cmocka_unit_test(each_axis_has_a_sweep_when_no_plane_fits),
          cmocka_unit_test(tuned_kernels_stream_too), cmocka_unit_test(only_a_host_only_plan_may_exceed_the_device),
          cmocka_unit_test(pinned_and_overlapping_arrays_give_the_same_result),
          cmocka_unit_test(pinned_memory_outlives_its_context), cmocka_unit_test(threads_share_the_stages),
          cmocka_unit_test(the_devices_own_limit_is_kept))
