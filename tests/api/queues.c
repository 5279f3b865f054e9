/* Asynchronous execution: events, the caller's queues and scratch, and filters that change in flight. */
#include "rows.h"

#include <stdlib.h>
#include <string.h>

/* In these settings it takes several kernels and scratch. */
static const clfft_ct_problem several_steps = {SHAPE(263, 263), .batch = 2};
enum { SEVERAL_STEPS_SETTINGS = PORTABLE | GPU_SPLIT };

#define CHECK_SEVERAL_STEPS(check) assert_int_equal(faults_in(SEVERAL_STEPS_SETTINGS, several_steps, check), 0)

static bool finishes_right(trial *t, cl_event done)
{
    opencl_finish(done);
    trial_download(t);
    return trial_is_right(t);
}

static cl_event closed_gate(const trial *t)
{
    cl_event gate = clCreateUserEvent(opencl_context(t->context), NULL);
    require(gate);
    return gate;
}

static void open_gate(cl_event gate)
{
    assert_cl(clSetUserEventStatus(gate, CL_COMPLETE));
    clReleaseEvent(gate);
}

/* The input arrives only after the call has returned, through the wait list. */
static bool waits_for_its_input(trial *t, cl_command_queue queue)
{
    require(clfft_ct_plan_step_count(t->plan) > 1 && trial_prepare(t, 1));
    clfft_ct_buffers buffers = trial_upload(t);
    size_t bytes = t->planes[IN].bytes;
    cl_mem late = opencl_buffer(t->context, bytes, NULL);
    cl_event gate = closed_gate(t), arrived, done;
    assert_cl(clEnqueueCopyBuffer(queue, buffers.in, late, 0, 0, bytes, 1, &gate, &arrived));
    buffers.in = late;
    buffers.queue = queue == clfft_ct_context_queue(t->context) ? NULL : queue;
    assert_ok(clfft_ct_enqueue_buffers(t->plan, t->direction, &buffers, 1, &arrived, &done));

    cl_int progress;
    assert_cl(clGetEventInfo(done, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof progress, &progress, NULL));
    open_gate(gate);
    bool right = finishes_right(t, done) && (progress > CL_COMPLETE || trial_fault(t, "it did not wait"));
    clReleaseEvent(arrived);
    clReleaseMemObject(late);
    return right;
}

static bool waits_on_the_contexts_queue(trial *t) { return waits_for_its_input(t, clfft_ct_context_queue(t->context)); }

static bool waits_on_an_out_of_order_queue(trial *t)
{
    cl_command_queue queue = opencl_queue(t->context, true);
    bool right = waits_for_its_input(t, queue);
    clReleaseCommandQueue(queue);
    return right;
}

TEST(wait_lists) { CHECK_SEVERAL_STEPS(waits_on_the_contexts_queue); }
TEST(out_of_order_queue) { CHECK_SEVERAL_STEPS(waits_on_an_out_of_order_queue); }

TEST(adopted_queue)
{
    for (int out_of_order = 0; out_of_order < 2; out_of_order++) {
        cl_command_queue queue = opencl_queue(context_for(PORTABLE), out_of_order);
        clfft_ct_context *context;
        assert_ok(clfft_ct_context_adopt(queue, &context));
        assert_ptr_equal(clfft_ct_context_queue(context), queue);
        clReleaseCommandQueue(queue);
        trial t;
        assert_true(trial_open_in(&t, context, PORTABLE, &several_steps) && runs_right(&t) &&
                    waits_on_the_contexts_queue(&t));
        trial_close(&t);
        clfft_ct_context_destroy(context);
    }
}

/* Two executions are in flight at once, on other data, and nothing but the plan orders their use of its scratch. */
static bool shares_scratch_safely(trial *t)
{
    cl_command_queue queue = opencl_queue(t->context, true);
    cl_event gate = closed_gate(t), done[2];
    trial other;
    require(trial_open(&other, t->setting, &t->problem) && trial_prepare(&other, 2) && trial_prepare(t, 1));
    trial *both[] = {t, &other};
    for (int i = 0; i < 2; i++) {
        clfft_ct_buffers buffers = trial_upload(both[i]);
        buffers.queue = queue;
        assert_ok(clfft_ct_enqueue_buffers(t->plan, t->direction, &buffers, 1, &gate, &done[i]));
    }
    open_gate(gate);
    bool right = finishes_right(t, done[0]);
    right &= finishes_right(&other, done[1]);
    trial_close(&other);
    clReleaseCommandQueue(queue);
    return right;
}

TEST(two_executions_in_flight) { CHECK_SEVERAL_STEPS(shares_scratch_safely); }

/* The first execution asks for no event and has no wait list, and its queue is held up by other work. */
static bool waits_for_unmarked_work(trial *t)
{
    cl_command_queue queues[] = {opencl_queue(t->context, false), opencl_queue(t->context, false)};
    cl_event gate = closed_gate(t), done;
    trial other;
    require(trial_open(&other, t->setting, &t->problem) && trial_prepare(&other, 2) && trial_prepare(t, 1));
    clfft_ct_buffers first = trial_upload(t), second = trial_upload(&other);
    first.queue = queues[0], second.queue = queues[1];
    assert_cl(clEnqueueBarrierWithWaitList(queues[0], 1, &gate, NULL));
    assert_ok(clfft_ct_enqueue_buffers(t->plan, t->direction, &first, 0, NULL, NULL));
    assert_ok(clfft_ct_enqueue_buffers(t->plan, t->direction, &second, 0, NULL, &done));

    /* Unless it waits, the second is over by the time that a third plan has run. */
    cl_int progress;
    assert_cl(clFlush(queues[1]));
    assert_int_equal(faults_in(t->setting, t->problem, runs_right), 0);
    assert_cl(clGetEventInfo(done, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof progress, &progress, NULL));
    open_gate(gate);
    bool right = finishes_right(&other, done) && (progress > CL_COMPLETE || trial_fault(t, "it did not wait"));
    trial_download(t);
    right &= trial_is_right(t);
    trial_close(&other);
    clReleaseCommandQueue(queues[0]), clReleaseCommandQueue(queues[1]);
    return right;
}

TEST(another_queue_waits_for_work_that_has_no_event)
{
    assert_int_equal(faults_in(PORTABLE, several_steps, waits_for_unmarked_work), 0);
}

/* The scratch is of just the size reported, and starts as NaN. */
static bool runs_in_the_callers_scratch(trial *t)
{
    size_t bytes = clfft_ct_plan_scratch_bytes(t->plan);
    require(bytes > 0 && trial_prepare(t, 1));
    unsigned char *before = allocate(bytes), *after = allocate(bytes);
    memset(before, 0xff, bytes);
    clfft_ct_buffers buffers = trial_upload(t);
    buffers.scratch = opencl_buffer(t->context, bytes, before);
    cl_event done;
    assert_ok(clfft_ct_enqueue_buffers(t->plan, t->direction, &buffers, 0, NULL, &done));
    bool right = finishes_right(t, done);
    opencl_read(t->context, buffers.scratch, 0, bytes, after);
    right = right && (memcmp(before, after, bytes) != 0 || trial_fault(t, "the caller's scratch was not used"));
    clReleaseMemObject(buffers.scratch);
    free(before);
    free(after);
    return right;
}

TEST(callers_scratch) { CHECK_SEVERAL_STEPS(runs_in_the_callers_scratch); }

/* The gaps of the output must stay as they are here too. */
static bool fills_a_write_only_output(trial *t)
{
    require(trial_prepare(t, 1));
    clfft_ct_buffers buffers = trial_upload(t);
    for (plane *each = t->planes + OUT; each < t->planes + PLANES && each->bytes; each++) {
        clReleaseMemObject(each->buffer);
        each->buffer = clCreateBuffer(opencl_context(t->context), CL_MEM_WRITE_ONLY | CL_MEM_COPY_HOST_PTR, each->bytes,
                                      each->before, NULL);
    }
    buffers.out = t->planes[OUT].buffer, buffers.out_imag = t->planes[OUT_IMAG].buffer;
    cl_event done;
    assert_ok(clfft_ct_enqueue_buffers(t->plan, t->direction, &buffers, 0, NULL, &done));
    return finishes_right(t, done);
}

TEST(write_only_outputs)
{
    const clfft_ct_problem pitched = {R2C, SHAPE(40, 60),
                                      .output = {.pitch = 40, .offset = 3, .format = CLFFT_CT_SPLIT}};
    assert_int_equal(faults_in(TEXTBOOK | WHOLE, (clfft_ct_problem){SHAPE(128, 128)}, fills_a_write_only_output), 0);
    assert_int_equal(faults_in(PORTABLE | TUNED, pitched, fills_a_write_only_output), 0);
}

TEST(work_outlives_its_plan_and_context)
{
    clfft_ct_context *context;
    assert_ok(clfft_ct_context_adopt(clfft_ct_context_queue(context_for(PORTABLE)), &context));
    trial t;
    require(trial_open_in(&t, context, PORTABLE, &several_steps) && trial_prepare(&t, 1));
    clfft_ct_context_destroy(context);
    t.context = context_for(PORTABLE);

    clfft_ct_buffers buffers = trial_upload(&t);
    cl_event done;
    assert_ok(clfft_ct_enqueue(t.plan, t.direction, buffers.in, buffers.out, 0, NULL, &done));
    clfft_ct_plan_destroy(t.plan);
    t.plan = NULL;
    assert_true(finishes_right(&t, done));
    trial_close(&t);
}

/* The first execution is held back until the second filter and the second execution are enqueued. */
static bool keeps_filters_in_order(trial *t)
{
    trial later;
    require(trial_open(&later, t->setting, &t->problem) && trial_prepare(&later, 2) && trial_prepare(t, 1));
    clfft_ct_buffers first = trial_upload(t), second = trial_upload(&later);
    cl_mem filter = opencl_buffer(t->context, later.filter.info.bytes, later.filter.data);
    first.queue = second.queue = opencl_queue(t->context, true);
    cl_event gate = closed_gate(t), done[2];
    assert_ok(clfft_ct_enqueue_buffers(t->plan, t->direction, &first, 1, &gate, &done[0]));
    assert_ok(clfft_ct_enqueue_filter(t->plan, filter, 0, NULL, NULL));
    assert_ok(clfft_ct_enqueue_buffers(t->plan, t->direction, &second, 0, NULL, &done[1]));
    open_gate(gate);
    bool right = finishes_right(t, done[0]);
    right &= finishes_right(&later, done[1]);
    clReleaseCommandQueue(first.queue);
    clReleaseMemObject(filter);
    trial_close(&later);
    return right && trial_prepare(t, 3) && trial_execute(t) && trial_is_right(t);
}

TEST(a_filter_is_replaced_without_planning)
{
    clfft_ct_problem problem = {REAL_CONV, SHAPE(200), TAPS(31), MODE(SAME)};
    assert_int_equal(faults_in(PORTABLE | TUNED, problem, keeps_filters_in_order), 0);
}

RUN_TESTS(cmocka_unit_test(wait_lists), cmocka_unit_test(out_of_order_queue), cmocka_unit_test(adopted_queue),
          cmocka_unit_test(two_executions_in_flight), cmocka_unit_test(another_queue_waits_for_work_that_has_no_event),
          cmocka_unit_test(callers_scratch), cmocka_unit_test(write_only_outputs),
          cmocka_unit_test(work_outlives_its_plan_and_context), cmocka_unit_test(a_filter_is_replaced_without_planning))
