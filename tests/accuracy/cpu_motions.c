/* The ways in which a processor's vectors meet memory, on the CPU's kernels and on the host's. */
#include "rows.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static bool is_cpu(void) { return device_of(context_for(TUNED)).type == CLFFT_CT_CPU; }

static bool runs_right_when_split(trial *t) { return plan_has_words(t, "split as") && runs_right(t); }

TEST(narrow_columns_take_their_lanes_from_a_split)
{
    static const clfft_ct_problem problems[] = {
        {SHAPE(1024, 2), AXES(0), .batch = 3, IN_PLACE},
        {R2C, SHAPE(2048, 2), AXES(0), .batch = 1},
        {C2R, SHAPE(1500, 2), AXES(0), .batch = 2},
        {CONV, SHAPE(768, 2), AXES(0), TAPS(768), .batch = 1},
    };
    if (!is_cpu()) skip();
    for (size_t i = 0; i < COUNT(problems); i++)
        assert_int_equal(faults_in(TUNED, problems[i], runs_right_when_split), 0);
}

static bool runs_right_in_bands(trial *t) { return plan_has_words(t, "in bands of") && runs_right(t); }

TEST(columns_a_power_of_two_apart_move_in_bands)
{
    static const clfft_ct_problem problems[] = {
        {SHAPE(96, 512), .batch = 2, IN_PLACE},
        {CONV, SHAPE(72, 512), AXES(0), TAPS(72), .batch = 1},
        {SHAPE(1 << 17), .batch = 1},
    };
    if (!is_cpu()) skip();
    for (size_t i = 0; i < COUNT(problems); i++)
        assert_int_equal(faults_in(TUNED, problems[i], runs_right_in_bands), 0);
}

/* Each ends in a bundle that is not whole. */
TEST(stages_move_whole_bundles_and_short_rows_are_gathered)
{
    static const row rows[] = {
        {TUNED, {SHAPE(60, 37), AXES(0), .batch = 2, SCALED(UNITARY)}},
        {TUNED, {SHAPE(3), .batch = 101}},
        {TUNED, {ISTFT, SHAPE(1500), FRAMES(50, 21), .window = {taper}, .output.strides = {3}}},
    };
    CHECK_ROWS(rows);
}

static bool runs_right_as_matrix(trial *t) { return plan_has_words(t, "as a matrix of") && runs_right(t); }

TEST(the_host_reads_a_lone_line_as_a_matrix)
{
    static const clfft_ct_problem problems[] = {
        {SHAPE(100), .batch = 1},
        {SHAPE(17 * 19 * 3), .batch = 1, IN_PLACE},
        {R2C, F64, SHAPE(2 * 225), .batch = 1, SCALED(FORWARD)},
        {C2R, SHAPE(2 * 41 * 12), .batch = 1, .input.format = CLFFT_CT_SPLIT},
        {REAL_CONV, SHAPE(500), TAPS(31), MODE(FULL), .batch = 1},
        {SHAPE(1009), .batch = 1, .window = {taper}, .output.centered = true},
    };
    for (size_t i = 0; i < COUNT(problems); i++)
        assert_int_equal(faults_in(HOSTS, problems[i], runs_right_as_matrix), 0);
}

/* Where a bundle of columns starts depends on the output's address. */
TEST(the_host_gives_the_same_bits_at_every_alignment)
{
    enum { ROWS = 12, COLUMNS = 144, REALS = 2 * ROWS * COLUMNS, SHIFTS = 16 };
    float *in = allocate(REALS * sizeof *in), *first = allocate(REALS * sizeof *first),
          *out = allocate((REALS + SHIFTS) * sizeof *out);
    for (int i = 0; i < REALS; i++) in[i] = (float)(i * i % 101) / 7;
    FOR_SETTINGS(each, HOSTS)
    {
        clfft_ct_plan *plan;
        assert_ok(clfft_ct_plan_create(context_for(each), &(clfft_ct_problem){SHAPE(ROWS, COLUMNS)}, &plan));
        assert_ok(clfft_ct_execute(plan, CLFFT_CT_FORWARD, in, first));
        for (int shift = 0; shift < SHIFTS; shift++) {
            assert_ok(clfft_ct_execute(plan, CLFFT_CT_FORWARD, in, out + shift));
            assert_memory_equal(out + shift, first, REALS * sizeof *first);
        }
        clfft_ct_plan_destroy(plan);
    }
    free(in), free(first), free(out);
}

/* The widest butterfly has the largest arrays, and planning for Bluestein's algorithm runs a transform itself. */
static void *plan_and_run_deep_calls(void *right)
{
    static const int64_t lengths[] = {127 * 16, 127 * 3 * 3, 1009};
    static float data[2 * 127 * 16];
    for (size_t i = 0; i < COUNT(lengths); i++) {
        clfft_ct_plan *plan = NULL;
        memset(data, 0, sizeof data);
        data[0] = 1;
        *(bool *)right &= !clfft_ct_plan_create(context_for(HOST), &(clfft_ct_problem){SHAPE(lengths[i])}, &plan) &&
                          !clfft_ct_execute(plan, CLFFT_CT_FORWARD, data, data) && data[2] > 0.999F && data[2] < 1.001F;
        clfft_ct_plan_destroy(plan);
    }
    return NULL;
}

TEST(the_host_keeps_to_the_stack_that_the_manual_states)
{
    bool right = context_for(HOST);
    pthread_attr_t small;
    pthread_t thread;
    require(!pthread_attr_init(&small));
    if (pthread_attr_setstacksize(&small, 64 * 1024)) skip();
    require(!pthread_create(&thread, &small, plan_and_run_deep_calls, &right) && !pthread_join(thread, NULL));
    assert_true(right);
}

RUN_TESTS(cmocka_unit_test(the_host_keeps_to_the_stack_that_the_manual_states),
          cmocka_unit_test(narrow_columns_take_their_lanes_from_a_split),
          cmocka_unit_test(columns_a_power_of_two_apart_move_in_bands),
          cmocka_unit_test(stages_move_whole_bundles_and_short_rows_are_gathered),
          cmocka_unit_test(the_host_reads_a_lone_line_as_a_matrix),
          cmocka_unit_test(the_host_gives_the_same_bits_at_every_alignment))
