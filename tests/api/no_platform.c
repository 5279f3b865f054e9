/* A machine with no OpenCL driver. */
#include "rows.h"

#include <stdlib.h>

__attribute__((constructor)) static void hide_drivers(void)
{
    setenv("OCL_ICD_VENDORS", "/nonexistent/", 1);
    unsetenv("OCL_ICD_FILENAMES");
    unsetenv("CLFFT_CT_DEVICE");
}

TEST(a_context_is_refused)
{
    clfft_ct_context *context = NULL;
    assert_int_equal(clfft_ct_device_count(), 0);
    assert_refused(clfft_ct_context_create(NULL, &context), CLFFT_CT_NO_DEVICE, "OpenCL");
    assert_null(context);
}

TEST(the_host_device_still_works)
{
    assert_null(clfft_ct_context_queue(context_for(HOST)));
    assert_int_equal(faults_in(HOST, (clfft_ct_problem){SHAPE(12, 37)}, runs_right), 0);
}

RUN_TESTS(cmocka_unit_test(a_context_is_refused), cmocka_unit_test(the_host_device_still_works))
