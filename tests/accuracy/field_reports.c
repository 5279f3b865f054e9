/* Cases that users of other FFT libraries have reported as faults, each with its neighbours. */
#include "rows.h"

#include <string.h>
#include <sys/mman.h>

TEST(rare_mixes_of_radices)
{
    static const row rows[] = {
        {GPU, {F64, SHAPE(3146)}},
        {TUNED, {F64, SHAPE(3718)}},
        {GPU, {F64, SHAPE(4394)}},
        {0, {F32, SHAPE(3146), IN_PLACE}},
        {0, {F64, SHAPE(11 * 11 * 11 * 2)}},
        {TUNED, {SHAPE(22, 26, 8)}},
        {0, {C2R, SHAPE(39, 33, 10)}},
        {WHOLE, {SHAPE(34, 34)}},
        {0, {SHAPE(38, 74)}},
    };
    CHECK_ROWS(rows);
}

/* The random spectra are not Hermitian, and every run out of place checks that its input survives. */
TEST(real_data)
{
    static const row rows[] = {
        {TUNED, {C2R, SHAPE(512, 510), IN_PLACE}},
        {0, {C2R, SHAPE(512, 510)}},
        {0, {C2R, SHAPE(51, 511), IN_PLACE}},
        {0, {R2C, SHAPE(64, 510), IN_PLACE}},
        {WHOLE, {R2C, SHAPE(64), .input.distance = 65}},
        {0, {R2C, SHAPE(6, 32), .input.pitch = 33}},
        {0, {C2R, SHAPE(6, 32), .output.pitch = 35, .output.offset = 1}},
        {TUNED, {C2R, SHAPE(96, 96, 96)}},
        {0, {C2R, SHAPE(6, 7, 9)}},
        {WHOLE, {C2R, SHAPE(2, 2)}},
        {0, {R2C, SHAPE(2, 2)}},
        {0, {C2R, SHAPE(2, 3)}},
    };
    CHECK_ROWS(rows);
}

TEST(layouts)
{
    static const row rows[] = {
        {TUNED,
         {R2C, F64, SHAPE(4), .batch = 4, .input = {.strides = {4}, .distance = 1},
          .output = {.strides = {4}, .distance = 1}}},
        {TUNED, {SHAPE(3, 1, 2, 2), AXES(-2, -1)}},
        {0, {SHAPE(3, 2, 2), AXES(-2, -1)}},
        {0, {SHAPE(3, 2, 1, 2), AXES(1, 2, 3)}},
        {TUNED, {SHAPE(13, 256, 1024), AXES(1)}},
        {GPU, {SHAPE(13, 64, 33), AXES(1), IN_PLACE}},
        {WHOLE, {SHAPE(128), .input.offset = 1001, .output.offset = 77}},
        {0, {SHAPE(128), IN_PLACE, .input.offset = 333, .output.offset = 333}},
        {WHOLE, {SHAPE(4, 4), .input.pitch = 64, .output.pitch = 64}},
        {0, {SHAPE(4, 4), IN_PLACE, .input.pitch = 5, .output.pitch = 5}},
        {0, {SHAPE(3, 4, 4), .input.pitch = 16}},
    };
    CHECK_ROWS(rows);
}

TEST(sizes_near_the_limits_of_devices)
{
    static const row rows[] = {
        {TUNED, {C2R, SHAPE(4096)}},     {0, {C2R, SHAPE(8192)}},   {WHOLE, {R2C, F64, SHAPE(1 << 17)}},
        {0, {C2R, F64, SHAPE(1 << 17)}}, {WHOLE, {SHAPE(1 << 20)}},
    };
    CHECK_ROWS(rows);
}

TEST(padding_and_convolution)
{
    static const row rows[] = {
        {GPU, {R2C, SHAPE(4094), .input.extent = {2047}}},
        {TUNED, {R2C, SHAPE(12288), .input.extent = {6144}}},
        {0, {C2R, SHAPE(4094), .output.extent = {2047}}},
        {0, {C2R, SHAPE(12288), .input.extent = {3000}}},
        {0, {R2C, SHAPE(4095), .input.extent = {2048}}},
        {WHOLE, {CONV, F64, SHAPE(4096)}},
        {0, {REAL_CONV, F64, SHAPE(4096)}},
        {0, {CONV, F64, SHAPE(4097)}},
    };
    CHECK_ROWS(rows);
}

/* The items lie so far apart that the last are past 2^32 values, in memory of which only they are touched.
 * long_runs.c has the whole reported batch, for a device with room. */
static bool is_right_when_spread_out(trial *t)
{
    clfft_ct_problem spread = t->problem;
    clfft_ct_array_info input;
    clfft_ct_plan *plan;
    spread.input.distance = (INT64_C(1) << 32) / (spread.batch - 3), spread.host_only = true;
    assert_ok(clfft_ct_problem_arrays(&spread, &input, NULL));
    float *in = mmap(NULL, input.bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    require(in != MAP_FAILED && trial_prepare(t, 1));
    for (int64_t item = 0; item < spread.batch; item++)
        memcpy(in + item * spread.input.distance, (float *)t->input.data + item * spread.shape[0],
               (size_t)spread.shape[0] * sizeof *in);
    assert_ok(clfft_ct_plan_create(t->context, &spread, &plan));
    assert_ok(clfft_ct_execute(plan, CLFFT_CT_FORWARD, in, t->output.data));
    clfft_ct_plan_destroy(plan);
    munmap(in, input.bytes);
    return trial_is_right(t);
}

TEST(indexes_past_32_bits)
{
    assert_int_equal(
        faults_in(HOST | PORTABLE, (clfft_ct_problem){R2C, SHAPE(800), .batch = 9}, is_right_when_spread_out), 0);
}

RUN_TESTS(cmocka_unit_test(rare_mixes_of_radices), cmocka_unit_test(real_data), cmocka_unit_test(layouts),
          cmocka_unit_test(sizes_near_the_limits_of_devices), cmocka_unit_test(padding_and_convolution),
          cmocka_unit_test(indexes_past_32_bits))
