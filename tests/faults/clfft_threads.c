/* Threads that create, bake, run and destroy plans at once through clFFT's interface, and share one more. */
#include "rows.h"

#include <clFFT.h>
#include <pthread.h>

enum { THREADS = 8, LENGTH = 64, BATCH = 17 };

static clfftPlanHandle shared;

static bool transforms_right(trial *t, clfftPlanHandle plan, cl_command_queue queue)
{
    cl_event done;
    clfft_ct_buffers buffers = trial_upload(t);
    if (clfftEnqueueTransform(plan, CLFFT_FORWARD, 1, &queue, 0, NULL, &done, &buffers.in, &buffers.out, NULL))
        return false;
    opencl_finish(done);
    trial_download(t);
    return trial_is_right(t);
}

static bool create(clfftPlanHandle *plan, const clfft_ct_context *context)
{
    return !clfftCreateDefaultPlan(plan, opencl_context(context), CLFFT_1D, &(size_t){LENGTH}) &&
           !clfftSetPlanBatchSize(*plan, BATCH) && !clfftSetResultLocation(*plan, CLFFT_OUTOFPLACE);
}

static void *work(void *argument)
{
    trial *t = argument;
    cl_command_queue queue = opencl_queue(t->context, false);
    bool right = true;
    for (int round = 0; round < 5 && right; round++) {
        clfftPlanHandle own;
        right = create(&own, t->context) && !clfftBakePlan(own, 1, &queue, NULL, NULL) &&
                transforms_right(t, own, queue) && transforms_right(t, shared, queue) && !clfftDestroyPlan(&own);
    }
    clReleaseCommandQueue(queue);
    return right ? t : NULL;
}

TEST(eight_threads_make_the_same_plan)
{
    static trial trials[THREADS];
    pthread_t threads[THREADS];
    int right = 0;
    require(create(&shared, context_for(PORTABLE)));
    for (int i = 0; i < THREADS; i++)
        require(trial_open(&trials[i], PORTABLE, &(clfft_ct_problem){SHAPE(LENGTH), .batch = BATCH}) &&
                trial_prepare(&trials[i], (uint64_t)i));
    for (int i = 0; i < THREADS; i++) require(pthread_create(&threads[i], NULL, work, &trials[i]) == 0);
    for (int i = 0; i < THREADS; i++) {
        void *result = NULL;
        right += pthread_join(threads[i], &result) == 0 && result;
        trial_close(&trials[i]);
    }
    assert_int_equal(clfftTeardown(), CLFFT_SUCCESS);
    assert_int_equal(right, THREADS);
}

RUN_TESTS(cmocka_unit_test(eight_threads_make_the_same_plan))
