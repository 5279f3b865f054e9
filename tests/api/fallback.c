/* Devices that cannot run the tuned plan. */
#include "rows.h"

#include <string.h>

/* The trial is opened as a portable one, since falling back is a fault in any other test. */
static void check_falls_back(const char *traits, clfft_ct_problem problem, const char *expected)
{
    clfft_ct_context *context;
    trial t;
    assert_ok(clfft_ct_context_create(NULL, &context));
    assert_ok(clfft_ct_context_set_traits(context, traits));
    require(trial_open_in(&t, context, PORTABLE, &problem));
    clfft_ct_plan_destroy(t.plan);
    assert_ok(clfft_ct_plan_create(context, &problem, &t.plan));
    assert_non_null(strstr(clfft_ct_plan_description(t.plan), expected));
    assert_true(runs_right(&t));
    trial_close(&t);
    clfft_ct_context_destroy(context);
}

TEST(groups_of_one_and_no_local_memory)
{
    check_falls_back("group_size=1 local_bytes=0", (clfft_ct_problem){R2C, SHAPE(37, 60)}, "portable_stage");
    check_falls_back("gpu_kernels=1 group_size=1", (clfft_ct_problem){SHAPE(1024)}, "portable_stage");
}

/* NVIDIA's assembly is an error anywhere else. */
TEST(a_refused_extension_gives_a_standard_plan)
{
    if (strstr(device_of(context_for(TUNED)).name, "NVIDIA")) skip();
    check_falls_back("gpu_kernels=1 group_size=64 ptx=1 chain=1 local_bytes=4096", (clfft_ct_problem){SHAPE(1024)},
                     "refused a faster plan");
}

RUN_TESTS(cmocka_unit_test(groups_of_one_and_no_local_memory),
          cmocka_unit_test(a_refused_extension_gives_a_standard_plan))
