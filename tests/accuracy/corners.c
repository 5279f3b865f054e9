/* Meetings of features that random problems seldom reach. */
#include "rows.h"

#include <string.h>

TEST(in_place_with_elements_of_two_sizes)
{
    static const row rows[] = {
        {TUNED | GPU_SPLIT, {CONV, SHAPE(4096), TAPS(2000), IN_PLACE, .input.format = CLFFT_CT_INT16, .batch = 1}},
    };
    CHECK_ROWS(rows);
}

TEST(centred_real_data)
{
    static const row rows[] = {
        {TUNED, {R2C, SHAPE(6, 20), .input.centered = true}},
        {GPU, {C2R, SHAPE(5, 18), .output.centered = true}},
    };
    CHECK_ROWS(rows);
}

/* Running this would take 10 GB, so only its plan is looked at. */
TEST(frames_that_slide_past_2_to_the_31_reals_get_wide_indexes)
{
    const clfft_ct_problem problem = {CONV, SHAPE(100000), TAPS(3), MODE(SAME), .input.strides = {12000}};
    clfft_ct_context *context;
    clfft_ct_plan *plan;
    clfft_ct_step_info step;
    assert_ok(clfft_ct_context_create(NULL, &context));
    assert_ok(clfft_ct_context_set_traits(context, "buffer_bytes=20000000000 memory_bytes=40000000000"));
    assert_ok(clfft_ct_plan_create(context, &problem, &plan));
    assert_ok(clfft_ct_plan_step(plan, 0, &step));
    assert_non_null(strstr(step.source, "#define WIDE_INDEX 1"));
    clfft_ct_plan_destroy(plan);
    clfft_ct_context_destroy(context);
}

RUN_TESTS(cmocka_unit_test(in_place_with_elements_of_two_sizes), cmocka_unit_test(centred_real_data),
          cmocka_unit_test(frames_that_slide_past_2_to_the_31_reals_get_wide_indexes))
