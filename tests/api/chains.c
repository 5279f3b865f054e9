/* Kernels whose work-groups wait for one another, with several plans in flight on several queues.
 * CLFFT_CT_TEST_CHAIN_ROUNDS makes it a stress test of the device's own large plans. */
#include "rows.h"

#include <string.h>

enum { PLANS = 4, IN_FLIGHT = 8 };

static const clfft_ct_problem small[PLANS] = {{SHAPE(32, 32), .batch = 40},
                                              {R2C, SHAPE(1024), .batch = 90},
                                              {SHAPE(263), .batch = 300},
                                              {SHAPE(1000), .batch = 9}};
static const clfft_ct_problem large[PLANS] = {{SHAPE(256, 256), .batch = 64},
                                              {R2C, SHAPE(65536), .batch = 256},
                                              {SHAPE(65537), .batch = 64},
                                              {CONV, SHAPE(256, 256), .batch = 2}};

/* Each round has new data. Every other one runs only once, so that a stale read cannot pass for a fresh one. */
static void run_round(trial *trials, cl_command_queue *queues, uint64_t seed)
{
    clfft_ct_buffers buffers[PLANS];
    cl_event done[PLANS];
    for (int i = 0; i < PLANS; i++) {
        require(trial_prepare(&trials[i], seed));
        buffers[i] = trial_upload(&trials[i]);
        buffers[i].queue = queues[i];
    }
    for (int turn = 0; turn < (seed % 2 ? 1 : IN_FLIGHT); turn++)
        for (int i = 0; i < PLANS; i++)
            assert_ok(clfft_ct_enqueue_buffers(trials[i].plan, CLFFT_CT_FORWARD, &buffers[i], 0, NULL, NULL));
    for (int i = 0; i < PLANS; i++) assert_cl(clEnqueueMarkerWithWaitList(queues[i], 0, NULL, &done[i]));
    for (int i = 0; i < PLANS; i++) {
        opencl_finish(done[i]);
        trial_download(&trials[i]);
        assert_true(trial_is_right(&trials[i]));
    }
}

TEST(chains_on_several_queues)
{
    const int64_t rounds = number_from_environment("CLFFT_CT_TEST_CHAIN_ROUNDS", 0);
    trial trials[PLANS];
    cl_command_queue queues[PLANS];
    for (int i = 0; i < PLANS; i++) {
        require(trial_open(&trials[i], rounds ? TUNED : GPU_SPLIT, rounds ? &large[i] : &small[i]));
        assert_non_null(strstr(clfft_ct_plan_description(trials[i].plan), "gpu_chain"));
        queues[i] = opencl_queue(trials[i].context, false);
    }
    for (int64_t round = 0; round < (rounds ? rounds : 3); round++) run_round(trials, queues, (uint64_t)round + 1);
    for (int i = 0; i < PLANS; i++) {
        clReleaseCommandQueue(queues[i]);
        trial_close(&trials[i]);
    }
}

static bool is_chained_with(const char *traits)
{
    clfft_ct_context *context = NULL;
    clfft_ct_plan *plan = NULL;
    assert_ok(clfft_ct_context_create(NULL, &context));
    assert_ok(clfft_ct_context_set_traits(context, setting_traits(GPU_SPLIT)));
    assert_ok(clfft_ct_context_set_traits(context, traits));
    assert_ok(clfft_ct_plan_create(context, &small[0], &plan));
    const bool is_chained = strstr(clfft_ct_plan_description(plan), "gpu_chain");
    clfft_ct_plan_destroy(plan);
    clfft_ct_context_destroy(context);
    return is_chained;
}

/* With plain fences, a GPU's later passes read what its caches held before. */
TEST(a_chain_needs_fences_that_work)
{
    assert_true(is_chained_with(""));
    assert_false(is_chained_with("ptx=0 coherent=0"));
}

RUN_TESTS(cmocka_unit_test(chains_on_several_queues), cmocka_unit_test(a_chain_needs_fences_that_work))
