/* Real transforms of odd length, which keep only half the bins of their first stage. */
#include "rows.h"

static bool runs_right_with_real_stage(trial *t) { return plan_has_words(t, "by a real radix") && runs_right(t); }

TEST(every_family_has_a_real_stage)
{
    static const row rows[] = {
        {GPU | TUNED | HALVES, {R2C, SHAPE(1485), .batch = 31, IN_PLACE}},
        {GPU | TUNED | HALVES, {C2R, SHAPE(105), .batch = 65, SCALED(INVERSE)}},
        {GPU, {R2C, F16, SHAPE(45), .input.extent = {38}}},
        {GPU | CPU_SPLIT, {C2R, F64, SHAPE(75, 19), AXES(0), .input.format = CLFFT_CT_SPLIT}},
        {GPU, {C2R, SHAPE(6, 63), .output.extent = {6, 50}}},
        {GPU | CPU_SPLIT, {R2R, SHAPE(135), .batch = 33, .r2r = {CLFFT_CT_DCT2}}},
        {GPU | CPU_SPLIT, {R2R, SHAPE(77), .batch = 33, .r2r = {CLFFT_CT_DST3}}},
        {0, {R2R, SHAPE(243), .r2r = {CLFFT_CT_DHT}}},
        {0, {R2R, F64, SHAPE(17 * 19), .r2r = {CLFFT_CT_HC2R}}},
        {GPU, {STFT, SHAPE(2000), FRAMES(225, 50), .window = {taper}}},
    };
    for (const row *r = rows; r < rows + COUNT(rows); r++)
        assert_int_equal(faults_in(r->settings, r->problem, runs_right_with_real_stage), 0);
}

static bool runs_right_in_one_tile(trial *t)
{
    return plan_has_words(t, "axes fit on chip") && runs_right_with_real_stage(t);
}

TEST(a_gpu_joins_other_axes_to_odd_rows)
{
    static const row rows[] = {
        {GPU | HALVES, {R2C, SHAPE(12, 45), IN_PLACE}},
        {GPU | HALVES, {C2R, SHAPE(10, 75)}},
        {GPU, {R2C, F64, SHAPE(4, 5, 21), .output.centered = true}},
        {GPU, {REAL_CONV, SHAPE(4, 6, 15)}},
        {GPU, {C2R, SHAPE(6, 3, 7), .input.extent = {4, 3, 3}}},
    };
    for (const row *r = rows; r < rows + COUNT(rows); r++)
        assert_int_equal(faults_in(r->settings, r->problem, runs_right_in_one_tile), 0);
}

TEST(the_columns_of_a_split_have_one_too)
{
    assert_int_equal(faults_in(GPU, (clfft_ct_problem){R2C, SHAPE(135 * 175)}, runs_right_with_real_stage), 0);
    assert_int_equal(faults_in(GPU | TUNED, (clfft_ct_problem){C2R, SHAPE(135 * 175)}, runs_right_with_real_stage), 0);
}

RUN_TESTS(cmocka_unit_test(a_gpu_joins_other_axes_to_odd_rows), cmocka_unit_test(every_family_has_a_real_stage),
          cmocka_unit_test(the_columns_of_a_split_have_one_too))
