/* Drivers that keep to the letter of OpenCL in awkward ways, imitated by the layer. */
#include "each_fault.h"
#include "job.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static job work;

static void plan_on(imitation driver, const char *traits, clfft_ct_problem problem)
{
    assert_ok(job_plan_on(&work, driver, traits, problem));
}

static void assert_succeeds(job_action *action)
{
    assert_ok(action(&work));
    assert_false(work.is_spoilt);
}

static void check_cancelling(const char *traits, clfft_ct_problem problem)
{
    plan_on((imitation){.goes_on_after_failures = true}, traits, problem);
    require(clfft_ct_plan_step_count(work.plan) > 1);
    assert_succeeds(enqueue);

    const clfft_ct_buffers buffers = trial_upload(&work.data);
    cl_event cancelled = layer_cancelled_event(opencl_context(work.context)), done;
    assert_ok(clfft_ct_enqueue_buffers(work.plan, CLFFT_CT_FORWARD, &buffers, 1, &cancelled, &done));
    assert_false(layer_finish(done));
    layer_finish(cancelled);
    for (int run = 0; run < 2; run++) assert_succeeds(enqueue);
}

TEST(a_cancelled_execution_fails_and_the_next_is_right)
{
    check_cancelling(NULL, (clfft_ct_problem){SHAPE(1024), .algorithm = CLFFT_CT_PORTABLE});
    check_cancelling(
        "gpu_kernels=1 local_bytes=2048 group_size=64 chain=1 chain_min_bytes=0 unit_bytes=8192 first_radix=1",
        (clfft_ct_problem){SHAPE(8, 32, 32)});
    assert_true(plan_mentions(&work, "gpu_chain"));
}

TEST(a_driver_that_unmaps_only_complete_maps)
{
    plan_on((imitation){.unmaps_only_complete_maps = true}, "shares_memory=1",
            (clfft_ct_problem){SHAPE(64), .batch = 17});
    assert_succeeds(execute);
    assert_true(layer_interventions() > 0);
}

/* Each array shares a block of 128 bytes with the next. */
enum { POINTS = 11, NEIGHBOURS = 4 };
static float neighbours[2 * NEIGHBOURS][2 * POINTS];

static void *transform_impulses(void *input)
{
    float *in = input, *out = in + 2 * POINTS;
    for (int run = 1; run <= 100; run++) {
        in[0] = (float)run;
        if (clfft_ct_execute(work.plan, CLFFT_CT_FORWARD, in, out) != CLFFT_CT_OK) return NULL;
        if (out[2 * POINTS - 2] < in[0] - 0.001F || out[2 * POINTS - 2] > in[0] + 0.001F) return NULL;
    }
    return input;
}

TEST(buffers_over_neighbouring_arrays_never_overlap)
{
    pthread_t threads[NEIGHBOURS];
    plan_on((imitation){.refuses_overlapping_host_memory = true}, "shares_memory=1",
            (clfft_ct_problem){SHAPE(POINTS), .algorithm = CLFFT_CT_PORTABLE});
    for (int i = 0; i < NEIGHBOURS; i++)
        require(pthread_create(&threads[i], NULL, transform_impulses, neighbours[2 * i]) == 0);
    int right = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        void *result = NULL;
        pthread_join(threads[i], &result);
        right += result != NULL;
    }
    assert_int_equal(right, NEIGHBOURS);
}

static clfft_ct_status open_default_beside(const char *name, const char *language)
{
    clfft_ct_context *context = NULL;
    layer_imitate((imitation){.rival_name = name, .rival_language = language});
    const clfft_ct_status status = clfft_ct_context_create("", &context);
    layer_imitate((imitation){0});
    clfft_ct_context_destroy(context);
    return status;
}

/* The rival outranks a CPU, and opening it fails. */
TEST(the_default_device_can_run_our_kernels)
{
    if (device_of(context_for(PORTABLE)).type != CLFFT_CT_CPU) skip();
    assert_int_equal(open_default_beside("An accelerator", "OpenCL C 1.2 "), CLFFT_CT_DEVICE_FAILED);
    assert_ok(open_default_beside("An accelerator", "OpenCL C 1.1 "));
    assert_ok(open_default_beside("Intel(R) FPGA Emulation Device", "OpenCL C 1.2 "));
}

TEST(a_fallback_lasts_only_as_long_as_its_cause)
{
    plan_on((imitation){.rejected_text = ANY_TUNED_KERNEL}, "disk_cache=0", (clfft_ct_problem){SHAPE(64), .batch = 17});
    assert_true(plan_mentions(&work, "refused a faster plan"));
    layer_imitate((imitation){0});
    clfft_ct_plan_destroy(work.plan);
    assert_succeeds(create_plan);
    assert_null(strstr(clfft_ct_plan_description(work.plan), "refused"));
    assert_succeeds(execute);
}

RUN_TESTS(cmocka_unit_test(a_cancelled_execution_fails_and_the_next_is_right),
          cmocka_unit_test(a_driver_that_unmaps_only_complete_maps),
          cmocka_unit_test(buffers_over_neighbouring_arrays_never_overlap),
          cmocka_unit_test(the_default_device_can_run_our_kernels),
          cmocka_unit_test(a_fallback_lasts_only_as_long_as_its_cause))
