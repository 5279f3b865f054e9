/* Where a transform runs: small ones on the host, and ADAPTIVE ones wherever their work has earned. */
#include "child.h"
#include "opencl.h"
#include "rows.h"

#include <dlfcn.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static atomic_int launches, compiles;
static bool refuses_to_compile;

/* These stand in front of the driver's, to count. */
cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint rank, const size_t *offset,
                              const size_t *items, const size_t *group, cl_uint wait_count, const cl_event *wait,
                              cl_event *done)
{
    launches++;
    __typeof__(clEnqueueNDRangeKernel) *driver = dlsym(RTLD_NEXT, "clEnqueueNDRangeKernel");
    return driver(queue, kernel, rank, offset, items, group, wait_count, wait, done);
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                      void(CL_CALLBACK *notify)(cl_program, void *), void *data)
{
    compiles++;
    __typeof__(clBuildProgram) *driver = dlsym(RTLD_NEXT, "clBuildProgram");
    return refuses_to_compile ? CL_OUT_OF_HOST_MEMORY : driver(program, count, devices, options, notify, data);
}

enum { N = 1000 };

/* Four executions of N points repay a compile. The first three stay on the host, unless the device is no CPU. */
#define QUICK_TO_REPAY "host_points=999 compile_points=4000"

static clfft_ct_context *context_with(const char *traits)
{
    clfft_ct_context *context;
    assert_ok(clfft_ct_context_create(NULL, &context));
    assert_ok(clfft_ct_context_set_traits(context, traits));
    launches = compiles = 0;
    return context;
}

static clfft_ct_plan *plan_of(clfft_ct_context *context, clfft_ct_problem problem)
{
    clfft_ct_plan *plan;
    assert_ok(clfft_ct_plan_create(context, &problem, &plan));
    return plan;
}

static bool is_tuned(const clfft_ct_plan *plan)
{
    clfft_ct_step_info step;
    assert_ok(clfft_ct_plan_step(plan, 0, &step));
    return step.source[0] && !strstr(step.kernel, "portable");
}

/* An impulse at 1 becomes `weight` times each root of unity. */
static bool transforms_impulse(clfft_ct_plan *plan, double weight)
{
    float in[N][2] = {{0}, {1}}, out[N][2];
    bool right = clfft_ct_execute(plan, CLFFT_CT_FORWARD, in, out) == CLFFT_CT_OK;
    for (int k = 0; right && k < N; k++)
        right = hypot(out[k][0] - weight * cos(2 * M_PI * k / N), out[k][1] + weight * sin(2 * M_PI * k / N)) < 2e-6;
    return right;
}

/* So does it become a convolution's filter, one place on. */
static bool filters_by(clfft_ct_plan *plan, float tap)
{
    float in[N] = {0, 1}, out[N];
    return clfft_ct_execute(plan, CLFFT_CT_FORWARD, in, out) == CLFFT_CT_OK && fabsf(out[1] - tap) < 1e-5F &&
           fabsf(out[2]) < 1e-5F;
}

TEST(host_arrays_stay_on_the_host_up_to_the_trait)
{
    static const char *const traits[] = {"host_points=1000", "host_points=999"};
    for (int on_device = 0; on_device < 2; on_device++) {
        clfft_ct_context *context = context_with(traits[on_device]);
        clfft_ct_plan *plan = plan_of(context, (clfft_ct_problem){SHAPE(N)});
        launches = 0;
        assert_true(transforms_impulse(plan, 1));
        assert_int_equal(launches > 0, on_device);
        clfft_ct_plan_destroy(plan);
        clfft_ct_context_destroy(context);
    }
}

TEST(a_small_plan_for_host_arrays_alone_compiles_nothing)
{
    clfft_ct_context *context = context_with("host_points=1000");
    clfft_ct_plan *plan = plan_of(context, (clfft_ct_problem){SHAPE(N), .host_only = true});
    clfft_ct_context_destroy(context);
    assert_true(transforms_impulse(plan, 1));
    assert_int_equal(compiles, 0);
    assert_refused(clfft_ct_enqueue(plan, CLFFT_CT_FORWARD, NULL, NULL, 0, NULL, NULL), CLFFT_CT_INVALID, "host_only");
    clfft_ct_plan_destroy(plan);
}

TEST(a_quick_call_still_refuses_bad_arguments_and_allows_overlap)
{
    float data[24] = {0, 0, 1};
    clfft_ct_plan *plan = plan_of(context_for(HOST), (clfft_ct_problem){SHAPE(8)});
    clfft_ct_plan *real = plan_of(context_for(HOST), (clfft_ct_problem){R2C, SHAPE(8)});
    assert_refused(clfft_ct_execute(plan, 0, data, data + 16), CLFFT_CT_INVALID, "direction");
    assert_refused(clfft_ct_execute(real, CLFFT_CT_INVERSE, data, data + 12), CLFFT_CT_INVALID, "direction");
    assert_refused(clfft_ct_execute(plan, CLFFT_CT_FORWARD, NULL, data), CLFFT_CT_INVALID, "NULL");
    assert_ok(clfft_ct_execute(plan, CLFFT_CT_FORWARD, data, data + 2));
    assert_float_equal(data[2 + 2 * 2 + 1], -1, 1e-6);
    clfft_ct_plan_destroy(plan), clfft_ct_plan_destroy(real);
}

/* The host never sees a filter that is given in a buffer. */
TEST(the_latest_filter_counts_wherever_it_was_given)
{
    static const clfft_ct_algorithm algorithms[] = {CLFFT_CT_TUNED, CLFFT_CT_ADAPTIVE};
    clfft_ct_context *context = context_with("host_points=1000");
    cl_mem two = opencl_buffer(context, sizeof(float), &(float){2});
    for (size_t i = 0; i < COUNT(algorithms); i++) {
        clfft_ct_plan *plan =
            plan_of(context, (clfft_ct_problem){REAL_CONV, SHAPE(N), TAPS(1), .algorithm = algorithms[i]});
        assert_false(filters_by(plan, 0));
        assert_ok(clfft_ct_set_filter(plan, &(float){1}));
        assert_true(filters_by(plan, 1));
        assert_ok(clfft_ct_enqueue_filter(plan, two, 0, NULL, NULL));
        assert_true(filters_by(plan, 2));
        assert_ok(clfft_ct_set_filter(plan, &(float){3}));
        launches = 0;
        assert_true(filters_by(plan, 3) && launches == 0);
        clfft_ct_plan_destroy(plan);
    }
    clReleaseMemObject(two);
    clfft_ct_context_destroy(context);
}

#define ADAPTIVE .algorithm = CLFFT_CT_ADAPTIVE

TEST(a_small_shape_never_compiles)
{
    clfft_ct_context *context = context_with("host_points=1000 compile_points=0");
    clfft_ct_plan *plan = plan_of(context, (clfft_ct_problem){SHAPE(N), ADAPTIVE});
    for (int i = 0; i < 10; i++) assert_true(transforms_impulse(plan, 1));
    assert_int_equal(compiles + launches, 0);
    clfft_ct_plan_destroy(plan);
    clfft_ct_context_destroy(context);
}

/* The window that the tuned plan needs has long been overwritten. */
TEST(a_shape_is_tuned_by_the_work_of_all_its_plans)
{
    clfft_ct_context *context = context_with(QUICK_TO_REPAY);
    double window[N];
    for (int execution = 0; execution < 6; execution++) {
        for (int j = 0; j < N; j++) window[j] = 0.5;
        clfft_ct_plan *plan = plan_of(context, (clfft_ct_problem){SHAPE(N), ADAPTIVE, .window = {window}});
        if (execution == 0) assert_int_equal(compiles, 0);
        memset(window, 0, sizeof window);
        assert_true(transforms_impulse(plan, 0.5));
        assert_int_equal(is_tuned(plan), execution >= 4);
        clfft_ct_plan_destroy(plan);
    }
    clfft_ct_plan *other = plan_of(context, (clfft_ct_problem){SHAPE(N), ADAPTIVE});
    assert_true(transforms_impulse(other, 1) && !is_tuned(other));
    clfft_ct_plan_destroy(other);
    clfft_ct_context_destroy(context);
}

static clfft_ct_plan *shared_plan;

static bool filters_in_child(void)
{
    return clfft_ct_set_filter(shared_plan, &(float){7}) == CLFFT_CT_OK && filters_by(shared_plan, 7);
}

TEST(a_filter_follows_its_plan_to_the_device)
{
    clfft_ct_context *context = context_with(QUICK_TO_REPAY);
    clfft_ct_plan *plan = plan_of(context, (clfft_ct_problem){REAL_CONV, SHAPE(N), TAPS(1), ADAPTIVE});
    assert_ok(clfft_ct_set_filter(plan, &(float){5}));
    for (int execution = 0; execution < 5; execution++) assert_true(filters_by(plan, 5));
    assert_true(is_tuned(plan));
    assert_ok(clfft_ct_set_filter(plan, &(float){6}));
    assert_true(filters_by(plan, 6));
    shared_plan = plan;
    assert_int_equal(status_of_child(filters_in_child), 0);
    clfft_ct_plan_destroy(plan);
    clfft_ct_context_destroy(context);
}

TEST(buffers_start_on_the_portable_kernels)
{
    clfft_ct_context *context = context_with("host_points=1000000 compile_points=300000");
    clfft_ct_plan *plan = plan_of(context, (clfft_ct_problem){SHAPE(N), ADAPTIVE});
    float data[N][2] = {{0}, {1}};
    cl_mem in = opencl_buffer(context, sizeof data, data), out = opencl_buffer(context, sizeof data, data);
    int untuned = 0;
    for (; !is_tuned(plan) && untuned < 100; untuned++) {
        assert_ok(clfft_ct_enqueue(plan, CLFFT_CT_FORWARD, in, out, 0, NULL, NULL));
        require(
            !clEnqueueReadBuffer(clfft_ct_context_queue(context), out, CL_TRUE, 0, sizeof data, data, 0, NULL, NULL));
        assert_float_equal(data[N / 4][1], -1, 1e-6);
    }
    assert_in_range(untuned, 2, 99);
    assert_refused(clfft_ct_enqueue_buffers(plan, CLFFT_CT_FORWARD,
                                            &(clfft_ct_buffers){.in = in, .out = out, .step_count = 1}, 0, NULL, NULL),
                   CLFFT_CT_INVALID, "ADAPTIVE");
    clReleaseMemObject(in), clReleaseMemObject(out);
    clfft_ct_plan_destroy(plan);
    clfft_ct_context_destroy(context);
}

TEST(the_host_does_what_the_device_will_not)
{
    clfft_ct_context *context = context_with("host_points=0 compile_points=0 f64=0 disk_cache=0");
    clfft_ct_plan *plan = plan_of(context, (clfft_ct_problem){SHAPE(N), ADAPTIVE});
    refuses_to_compile = true;
    const bool right = transforms_impulse(plan, 1);
    const int tries = compiles;
    refuses_to_compile = false;
    assert_true(right && tries > 0 && transforms_impulse(plan, 1) && compiles == tries);
    clfft_ct_plan_destroy(plan);

    double data[4] = {1 + 0x1p-40, 0, 1, 0};
    plan = plan_of(context, (clfft_ct_problem){F64, SHAPE(2), ADAPTIVE});
    assert_ok(clfft_ct_execute(plan, CLFFT_CT_FORWARD, data, data));
    assert_true(data[2] == 0x1p-40);
    clfft_ct_plan_destroy(plan);
    clfft_ct_context_destroy(context);
}

static void *run_many_times(void *right)
{
    for (int i = 0; i < 20; i++) *(bool *)right &= transforms_impulse(shared_plan, 1);
    return NULL;
}

static bool runs_in_child(void) { return transforms_impulse(shared_plan, 1); }

TEST(a_plan_changes_route_under_its_threads_and_falls_back_in_a_child)
{
    clfft_ct_context *context = context_with(QUICK_TO_REPAY);
    shared_plan = plan_of(context, (clfft_ct_problem){SHAPE(N), ADAPTIVE});
    pthread_t threads[4];
    bool right[COUNT(threads)] = {true, true, true, true};
    for (size_t i = 0; i < COUNT(threads); i++) require(!pthread_create(&threads[i], NULL, run_many_times, &right[i]));
    for (size_t i = 0; i < COUNT(threads); i++) assert_true(!pthread_join(threads[i], NULL) && right[i]);
    assert_true(is_tuned(shared_plan));
    assert_int_equal(status_of_child(runs_in_child), 0);
    clfft_ct_plan_destroy(shared_plan);
    clfft_ct_context_destroy(context);
}

TEST(the_rule_says_when_to_open_a_device)
{
    assert_int_equal(clfft_ct_adaptive_route(NULL, &(clfft_ct_usage){1024, INFINITY, INFINITY}), CLFFT_CT_ROUTE_HOST);
    assert_int_equal(clfft_ct_adaptive_route(NULL, &(clfft_ct_usage){1e6}), CLFFT_CT_ROUTE_HOST);
    assert_int_equal(clfft_ct_adaptive_route(NULL, &(clfft_ct_usage){1e6, 0, 1e9}), CLFFT_CT_ROUTE_PORTABLE);
    assert_int_equal(clfft_ct_adaptive_route(NULL, &(clfft_ct_usage){1e6, 1e9, 1e9}), CLFFT_CT_ROUTE_TUNED);
    assert_int_equal(clfft_ct_adaptive_route(context_for(HOST), &(clfft_ct_usage){1e6, 1e9, 1e9}), CLFFT_CT_ROUTE_HOST);
}

RUN_TESTS(cmocka_unit_test(host_arrays_stay_on_the_host_up_to_the_trait),
          cmocka_unit_test(a_small_plan_for_host_arrays_alone_compiles_nothing),
          cmocka_unit_test(a_quick_call_still_refuses_bad_arguments_and_allows_overlap),
          cmocka_unit_test(the_latest_filter_counts_wherever_it_was_given),
          cmocka_unit_test(a_small_shape_never_compiles),
          cmocka_unit_test(a_shape_is_tuned_by_the_work_of_all_its_plans),
          cmocka_unit_test(a_filter_follows_its_plan_to_the_device),
          cmocka_unit_test(buffers_start_on_the_portable_kernels),
          cmocka_unit_test(the_host_does_what_the_device_will_not),
          cmocka_unit_test(a_plan_changes_route_under_its_threads_and_falls_back_in_a_child),
          cmocka_unit_test(the_rule_says_when_to_open_a_device))
