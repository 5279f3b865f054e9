/* An axis whose first radix goes with the rows' pass. */
#include "rows.h"

#include <string.h>

/* In a context of its own, on a GPU's kernels with these traits. */
static void check_plan(const char *traits, clfft_ct_problem problem, bool is_cut)
{
    clfft_ct_context *context = NULL;
    assert_ok(clfft_ct_context_create(NULL, &context));
    assert_ok(clfft_ct_context_set_traits(context, setting_traits(GPU)));
    assert_ok(clfft_ct_context_set_traits(context, traits));
    trial t;
    require(trial_open_in(&t, context, GPU, &problem));
    assert_int_equal(strstr(clfft_ct_plan_description(t.plan), "gives its first radix") != NULL, is_cut);
    assert_true(runs_right(&t));
    trial_close(&t);
    clfft_ct_context_destroy(context);
}

#define SMALL_TILES "local_bytes=8192 halves=0 sector_bytes=32 "

TEST(two_axes)
{
    check_plan(SMALL_TILES "first_radix=4", (clfft_ct_problem){SHAPE(96, 50), .batch = 2, .output.pitch = 53}, true);
    check_plan(SMALL_TILES "first_radix=3", (clfft_ct_problem){R2C, SHAPE(90, 64), .window = {NULL, taper}}, true);
    check_plan(SMALL_TILES "first_radix=4", (clfft_ct_problem){C2R, SHAPE(96, 60), SCALED(INVERSE)}, true);
}

TEST(a_cut_is_made_for_the_elements_of_its_columns)
{
    check_plan(SMALL_TILES "first_radix=8", (clfft_ct_problem){F16, SHAPE(256, 40)}, true);
    check_plan(SMALL_TILES "first_radix=2", (clfft_ct_problem){F16, SHAPE(256, 40)}, false);
}

TEST(odd_real_rows)
{
    check_plan(SMALL_TILES "first_radix=3", (clfft_ct_problem){R2C, SHAPE(90, 75)}, true);
    check_plan(SMALL_TILES "first_radix=4", (clfft_ct_problem){C2R, SHAPE(96, 63)}, true);
    check_plan(SMALL_TILES "first_radix=4", (clfft_ct_problem){REAL_CONV, SHAPE(96, 45)}, true);
}

TEST(three_axes_take_two_trips)
{
    check_plan(SMALL_TILES "first_radix=12", (clfft_ct_problem){SHAPE(10, 48, 40), SPLIT_PLANES}, true);
    check_plan(SMALL_TILES "first_radix=16", (clfft_ct_problem){C2R, SHAPE(9, 48, 64)}, true);
}

TEST(convolutions_stay_in_place)
{
    check_plan(SMALL_TILES "first_radix=2", (clfft_ct_problem){CONV, SHAPE(60, 40), IN_PLACE, .filter.correlate = true},
               true);
    check_plan(SMALL_TILES "first_radix=12 chain=1 chain_min_bytes=0",
               (clfft_ct_problem){REAL_CONV, SHAPE(6, 48, 60), .batch = 3}, true);
}

/* A cut would cost an in-place transform its freedom from scratch, unless it has none to lose. */
TEST(in_place_only_where_the_columns_would_be_split)
{
    check_plan(SMALL_TILES "first_radix=4", (clfft_ct_problem){SHAPE(96, 50), IN_PLACE}, false);
    check_plan(SMALL_TILES "first_radix=4", (clfft_ct_problem){R2C, SHAPE(384, 40), IN_PLACE}, true);
}

TEST(not_where_the_axis_is_rearranged)
{
    check_plan(SMALL_TILES "first_radix=4", (clfft_ct_problem){SHAPE(96, 50), .output.centered = true}, false);
}

RUN_TESTS(cmocka_unit_test(a_cut_is_made_for_the_elements_of_its_columns), cmocka_unit_test(odd_real_rows),
          cmocka_unit_test(two_axes), cmocka_unit_test(three_axes_take_two_trips),
          cmocka_unit_test(convolutions_stay_in_place),
          cmocka_unit_test(in_place_only_where_the_columns_would_be_split),
          cmocka_unit_test(not_where_the_axis_is_rearranged))
