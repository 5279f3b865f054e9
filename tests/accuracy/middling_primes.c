/* The ways with a prime factor above 31 that avoid a convolution of the whole complex line. */
#include "rows.h"

static bool runs_right_with_wide_stage(trial *t) { return plan_has_words(t, "follow the definition") && runs_right(t); }
static bool runs_right_with_rader_stage(trial *t) { return plan_has_words(t, "Rader's stage") && runs_right(t); }

static bool runs_right_split(trial *t)
{
    return plan_has_words(t, "a stage of its own") && plan_has_words(t, "split as") && runs_right(t);
}

static bool runs_right_packed(trial *t)
{
    return plan_has_words(t, "Bluestein") && plan_has_words(t, "real DFT of") && runs_right(t);
}

TEST(one_prime_factor_is_a_wide_stage)
{
    static const clfft_ct_problem problems[] = {
        {SHAPE(37), IN_PLACE},
        {F64, SHAPE(6 * 107)},
        {SHAPE(2 * 53, 21), AXES(0), SPLIT_PLANES, .output.centered = true},
        {R2C, SHAPE(27 * 37)},
        {R2C, F16, SHAPE(52 * 41), IN_PLACE},
        {C2R, SHAPE(54 * 37)},
        {C2R, SHAPE(3 * 43)},
        {R2R, SHAPE(4 * 47), .r2r = {CLFFT_CT_DCT2}},
        {R2R, SHAPE(3 * 53), .r2r = {CLFFT_CT_DCT4}},
        {STFT, SHAPE(2000), FRAMES(3 * 59, 50), .window = {taper}},
    };
    for (size_t i = 0; i < COUNT(problems); i++)
        assert_int_equal(faults_in(GPU, problems[i], runs_right_with_wide_stage), 0);
}

TEST(cpus_have_wide_stages_too)
{
    static const clfft_ct_problem problems[] = {
        {SHAPE(6 * 37), .batch = 33, IN_PLACE},
        {F64, SHAPE(37 * 41), .batch = 17},
        {C2R, SHAPE(3 * 43), .batch = 33},
        {R2R, SHAPE(4 * 59, 17), AXES(0), .r2r = {CLFFT_CT_DCT2}},
    };
    for (size_t i = 0; i < COUNT(problems); i++)
        assert_int_equal(faults_in(HOSTS | CPU_SPLIT, problems[i], runs_right_with_wide_stage), 0);
}

TEST(a_larger_factor_is_a_stage_of_raders)
{
    static const clfft_ct_problem problems[] = {
        {SHAPE(5 * 211), IN_PLACE},
        {F64, SHAPE(2 * 97, 5), AXES(0), SPLIT_PLANES},
        {R2C, SHAPE(4 * 101), .input.offset = 1},
        {C2R, SHAPE(2 * 131)},
        {R2C, SHAPE(421), IN_PLACE},
        {C2R, F64, SHAPE(15 * 113)},
        {R2R, SHAPE(3 * 137), .r2r = {CLFFT_CT_DCT2}},
    };
    for (size_t i = 0; i < COUNT(problems); i++)
        assert_int_equal(faults_in(GPU, problems[i], runs_right_with_rader_stage), 0);
    assert_int_equal(faults_in(HALVES, problems[0], runs_right_with_rader_stage), 0);
    assert_int_equal(faults_in(HALVES, problems[5], runs_right_with_rader_stage), 0);
}

TEST(two_factors_take_two_stages)
{
    assert_int_equal(faults_in(GPU, (clfft_ct_problem){SHAPE(37 * 41)}, runs_right_with_wide_stage), 0);
    assert_int_equal(faults_in(GPU, (clfft_ct_problem){R2C, SHAPE(3 * 37 * 41)}, runs_right_with_wide_stage), 0);
}

TEST(a_long_line_is_split_with_its_factor)
{
    assert_int_equal(faults_in(GPU | TUNED, (clfft_ct_problem){SHAPE(1024 * 37)}, runs_right_split), 0);
    assert_int_equal(faults_in(GPU, (clfft_ct_problem){C2R, SHAPE(405 * 97)}, runs_right_split), 0);
}

TEST(real_samples_are_packed_for_bluestein)
{
    static const clfft_ct_problem problems[] = {
        {R2C, SHAPE(2 * 167), IN_PLACE},
        {R2C, F64, SHAPE(2 * 587), .input.offset = 1},
        {R2C, SHAPE(2 * 173), .input.extent = {200}},
        {C2R, SHAPE(4 * 149)},
        {C2R, SHAPE(2 * 83), .output.extent = {101}},
        {R2R, SHAPE(2 * 149, 9), AXES(0), .r2r = {CLFFT_CT_DCT2}},
        {R2R, SHAPE(2 * 179), .r2r = {CLFFT_CT_DST3}},
        {R2R, SHAPE(168), .r2r = {CLFFT_CT_DCT1}},
        {STFT, SHAPE(2000), FRAMES(2 * 149, 64), .window = {taper}},
    };
    for (size_t i = 0; i < COUNT(problems); i++) assert_int_equal(faults_in(GPU, problems[i], runs_right_packed), 0);
    assert_int_equal(faults_in(HALVES, problems[0], runs_right_packed), 0);
    assert_int_equal(faults_in(HALVES, problems[3], runs_right_packed), 0);
}

TEST(samples_come_from_the_stored_bins_alone)
{
    static const row rows[] = {
        {GPU | TUNED, {C2R, SHAPE(3 * 149)}},
        {GPU_SPLIT | CPU_SPLIT, {C2R, SHAPE(2 * 263), .input.extent = {100}}},
        {GPU, {R2R, SHAPE(167), .r2r = {CLFFT_CT_DCT3}}},
        {0, {R2R, F64, SHAPE(2 * 47), .r2r = {CLFFT_CT_DST3}}},
        {0, {R2R, SHAPE(83), .r2r = {CLFFT_CT_HC2R}}},
        {0, {ISTFT, SHAPE(1100), FRAMES(47, 20), .window = {taper}}},
    };
    CHECK_ROWS(rows);
}

RUN_TESTS(cmocka_unit_test(cpus_have_wide_stages_too), cmocka_unit_test(a_larger_factor_is_a_stage_of_raders),
          cmocka_unit_test(two_factors_take_two_stages), cmocka_unit_test(a_long_line_is_split_with_its_factor),
          cmocka_unit_test(samples_come_from_the_stored_bins_alone), cmocka_unit_test(one_prime_factor_is_a_wide_stage),
          cmocka_unit_test(real_samples_are_packed_for_bluestein))
