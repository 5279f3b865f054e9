/* Each call behind clFFT's interface fails in turn, from creating a plan to the teardown. */
#include "each_fault.h"
#include "job.h"

#include <clFFT.h>
#include <stdlib.h>

enum { LENGTH = 64, BATCH = 17 };

typedef struct {
    job work;
    clfftPlanHandle original, copy;
    cl_command_queue queue;
    cl_mem user_data;
} client;

static clfftStatus create(client *c)
{
    return clfftCreateDefaultPlan(&c->original, opencl_context(c->work.data.context), CLFFT_1D, &(size_t){LENGTH});
}

static clfftStatus set_batch(client *c) { return clfftSetPlanBatchSize(c->original, BATCH); }
static clfftStatus set_location(client *c) { return clfftSetResultLocation(c->original, CLFFT_OUTOFPLACE); }
static clfftStatus copy(client *c)
{
    return clfftCopyPlan(&c->copy, opencl_context(c->work.data.context), c->original);
}
static clfftStatus bake(client *c) { return clfftBakePlan(c->copy, 1, &c->queue, NULL, NULL); }

static clfftStatus set_callback(client *c)
{
    static const char source[] = "#define AT(array, i) ((global float2 *)array)[i]\n"
                                 "float2 load(global void *in, uint i, global void *data) { return AT(in, i); }";
    return clfftSetPlanCallback(c->copy, "load", source, 0, PRECALLBACK, &c->user_data, 1);
}

/* Its condition makes the two callbacks compile apart. */
static clfftStatus set_other_callback(client *c)
{
    static const char source[] =
        "#ifndef AT\n#define AT(array, i) ((global float2 *)array)[i]\n#endif\n"
        "void store(global void *out, uint i, global void *data, float2 y) { AT(out, i) = y; }";
    return clfftSetPlanCallback(c->copy, "store", source, 0, POSTCALLBACK, NULL, 0);
}

static clfftStatus transform(client *c)
{
    trial *t = &c->work.data;
    clfft_ct_buffers buffers = trial_upload(t);
    cl_event done;
    clfftStatus status =
        clfftEnqueueTransform(c->copy, CLFFT_FORWARD, 1, &c->queue, 0, NULL, &done, &buffers.in, &buffers.out, NULL);
    if (status == CLFFT_SUCCESS && !layer_finish(done)) status = CLFFT_OUT_OF_RESOURCES;
    clFinish(c->queue);
    trial_download(t);
    if (status == CLFFT_SUCCESS && !trial_is_right(t)) c->work.is_spoilt = true;
    return status;
}

static bool names_a_shortage(clfftStatus status)
{
    return status == CLFFT_OUT_OF_HOST_MEMORY || status == CLFFT_OUT_OF_RESOURCES ||
           status == CLFFT_MEM_OBJECT_ALLOCATION_FAILURE || misbehaves("the status is %d", status);
}

static bool run_stages(client *c, const fault *kind)
{
    static clfftStatus (*const stages[])(client *) = {
        create,       set_batch, set_location,       copy,      bake,     transform,
        set_callback, transform, set_other_callback, transform, transform};
    for (size_t i = 0; i < COUNT(stages); i++) {
        const clfftStatus status = stages[i](c);
        if (status == CLFFT_SUCCESS) continue;
        if (!layer_struck() || !names_a_shortage(status)) return misbehaves("stage %zu failed", i);
        if (kind->manner == FROM_THEN_ON) return true;
        layer_heal();
        if (stages[i](c) != CLFFT_SUCCESS) return misbehaves("the next attempt fails too");
    }
    return true;
}

/* One plan is destroyed, and the other is left to the teardown. */
static bool serves_a_client(void *state, const fault *kind)
{
    client *c = state;
    c->original = c->copy = 0, c->work.is_spoilt = false;
    const bool behaved = run_stages(c, kind) && !c->work.is_spoilt;
    const bool destroyed = !c->copy || clfftDestroyPlan(&c->copy) == CLFFT_SUCCESS;
    return clfftTeardown() == CLFFT_SUCCESS && destroyed && behaved;
}

TEST(plans_and_transforms)
{
    client c = {0};
    setenv("CLFFT_CT_TRAITS", "host_points=0 disk_cache=0", 1);
    job_open(&c.work, NULL, NULL, (clfft_ct_problem){SHAPE(LENGTH), .batch = BATCH});
    c.queue = clfft_ct_context_queue(c.work.data.context);
    c.user_data = opencl_buffer(c.work.data.context, 1, NULL);
    assert_int_equal(mishandled_faults("clFFT", ALL_CALLS, serves_a_client, &c), 0);
    clReleaseMemObject(c.user_data);
    job_close(&c.work);
}

RUN_TESTS(cmocka_unit_test(plans_and_transforms))
