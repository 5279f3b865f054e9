/* Where transforms run, and what happens when the device is missing, forked or failing. The tests
 * depend on their order: the first ones need a process that has not yet entered OpenCL. */
#include "child.h"
#include "tone.h"

#include <CL/cl.h>
#include <dlfcn.h>
#include <fenv.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>

static atomic_int launches, launches_until_failure = -1;
static double *spoilt_by_failure;

/* Stands in front of the driver's, to count launches and to fail them. */
cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint rank, const size_t *offset,
                              const size_t *items, const size_t *group, cl_uint wait_count, const cl_event *wait,
                              cl_event *done)
{
    if (launches_until_failure == 0 && spoilt_by_failure) *spoilt_by_failure = NAN;
    if (launches_until_failure == 0) return CL_OUT_OF_RESOURCES;
    if (launches_until_failure > 0) launches_until_failure--;
    launches++;
    __typeof__(clEnqueueNDRangeKernel) *driver = dlsym(RTLD_NEXT, "clEnqueueNDRangeKernel");
    return driver(queue, kernel, rank, offset, items, group, wait_count, wait, done);
}

static bool memory_is_scarce;

long get_phys_pages(void) { return memory_is_scarce ? 1 : LONG_MAX; }

static cl_device_type pretended_type = CL_DEVICE_TYPE_GPU;
static void on_signal(int number) { (void)number; }
static bool sets_a_handler_meanwhile;

/* The routes depend on the type of device, which these tests therefore choose. */
cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void *value, size_t *size_found)
{
    __typeof__(clGetDeviceInfo) *driver = dlsym(RTLD_NEXT, "clGetDeviceInfo");
    const cl_int code = driver(device, name, size, value, size_found);
    if (name == CL_DEVICE_TYPE && value) *(cl_device_type *)value = pretended_type;
    if (sets_a_handler_meanwhile) signal(SIGWINCH, on_signal); /* as another thread might */
    return code;
}

static bool runs_right_on(fftw_plan plan, int n, const char *route)
{
    const bool right = plan && tone_is_right(plan, n, false) && plan_is_on_route(plan, route);
    fftw_destroy_plan(plan);
    return right;
}

static bool measured_plan_runs_on_host(void)
{
    return runs_right_on(tone_plan(LARGE, false, FFTW_MEASURE, ""), LARGE, "host");
}

static bool works_with_no_platform(void)
{
    setenv("OCL_ICD_VENDORS", "/dev/null", 1);
    unsetenv("OCL_ICD_FILENAMES");
    return measured_plan_runs_on_host();
}

static bool works_without_f64(void)
{
    setenv("CLFFT_CT_TRAITS", "f64=0", 1);
    return measured_plan_runs_on_host();
}

TEST(the_host_stands_in_for_a_device)
{
    assert_int_equal(status_of_child(works_with_no_platform), 0);
    assert_int_equal(status_of_child(works_without_f64), 0);
}

static bool child_of_an_opencl_program_runs_on_host(void)
{
    cl_platform_id platform;
    cl_device_id device;
    return clGetPlatformIDs(1, &platform, NULL) == CL_SUCCESS &&
           clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL) == CL_SUCCESS &&
           status_of_child(measured_plan_runs_on_host) == 0;
}

TEST(a_driver_that_the_parent_started_itself_is_left_alone)
{
    assert_int_equal(status_of_child(child_of_an_opencl_program_runs_on_host), 0);
}

static void *plan_and_run(void *right)
{
    *(bool *)right = measured_plan_runs_on_host();
    return NULL;
}

TEST(a_small_stack_is_not_given_to_a_compiler)
{
    bool right = false;
    pthread_attr_t small;
    pthread_t thread;
    require(!pthread_attr_init(&small) && !pthread_attr_setstacksize(&small, 128 * 1024) &&
            !pthread_create(&thread, &small, plan_and_run, &right) && !pthread_join(thread, NULL));
    fftw_forget_wisdom();
    assert_true(right);
}

static bool skips_the_portable_route(void)
{
    pretended_type = CL_DEVICE_TYPE_CPU;
    fftw_destroy_plan(tone_plan(LARGE, false, FFTW_ESTIMATE, "portable"));
    return runs_right_on(tone_plan(LARGE, false, FFTW_ESTIMATE, ""), LARGE, "host");
}

TEST(an_open_cpu_device_leaves_an_estimated_plan_on_the_host)
{
    assert_int_equal(status_of_child(skips_the_portable_route), 0);
}

static bool streams_through_a_small_device(void)
{
    enum { SIDE = 256 };
    setenv("CLFFT_CT_TRAITS", "shares_memory=0 buffer_bytes=262144 memory_bytes=1048576", 1);
    setenv("CLFFT_CT_FFTW_ROUTE", "portable", 1);
    fftw_complex *image = allocate(sizeof(fftw_complex) * SIDE * SIDE);
    fftw_plan plan = fftw_plan_dft_2d(SIDE, SIDE, image, image, FFTW_FORWARD, FFTW_ESTIMATE);
    image[SIDE / 2 * SIDE][0] = 1;
    fftw_execute(plan);
    bool right = plan_is_on_route(plan, "portable");
    for (int i = 0; i < SIDE * SIDE; i++)
        right = right && hypot(image[i][0] - (i / SIDE % 2 ? -1 : 1), image[i][1]) < 1e-15;
    fftw_destroy_plan(plan);
    free(image);
    return right;
}

TEST(an_array_may_be_larger_than_the_device) { assert_int_equal(status_of_child(streams_through_a_small_device), 0); }

static bool survives_in_a_later_execution(int n, bool spoils_the_input)
{
    fftw_plan plan = tone_plan(n, true, FFTW_ESTIMATE, "portable");
    if (!tone_is_right(plan, n, true)) return false;
    fftw_complex *data = fftw_alloc_complex((size_t)n);
    spoilt_by_failure = spoils_the_input ? &data[n - 1][1] : NULL;
    launches_until_failure = 1;
    const bool right = tone_is_right_in(plan, n, data, data);
    launches_until_failure = -1;
    fftw_free(data);
    return runs_right_on(plan, n, "host") && right;
}

/* The longer one is copied by several threads, in slices of which the last is short. */
enum { SLICED = 9 * LARGE };

static bool survives_with_a_copy(void)
{
    return survives_in_a_later_execution(LARGE, false) && survives_in_a_later_execution(SLICED, true);
}

static bool survives_without_a_copy(void)
{
    memory_is_scarce = true;
    return survives_in_a_later_execution(SLICED, false);
}

TEST(a_later_failure_in_place_finishes_on_the_host)
{
    assert_int_equal(status_of_child(survives_with_a_copy), 0);
    assert_int_equal(status_of_child(survives_without_a_copy), 0);
}

static bool spoils_an_input_with_no_copy(void)
{
    memory_is_scarce = true;
    return survives_in_a_later_execution(SLICED, true);
}

TEST(a_spoilt_input_is_never_transformed)
{
    const int status = status_of_child(spoils_an_input_with_no_copy);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

TEST(tiny_and_hurried_plans_leave_the_device_alone)
{
    assert_true(runs_right_on(tone_plan(TINY, false, FFTW_EXHAUSTIVE, ""), TINY, "host"));
    fftw_set_timelimit(0.01);
    fftw_plan hurried = tone_plan(LARGE, false, FFTW_MEASURE, "");
    assert_true(plan_is_on_route(hurried, "host"));
    fftw_destroy_plan(hurried);
    fftw_cleanup();
    assert_int_equal(launches, 0);
}

TEST(starting_the_driver_leaves_the_process_as_it_was)
{
    struct sigaction before[NSIG] = {0}, after = {0};
    sigset_t mask;
    signal(SIGINT, on_signal);
    for (int number = 1; number < NSIG; number++) sigaction(number, NULL, &before[number]);
    require(setlocale(LC_ALL, "C.UTF-8"));
    fesetround(FE_UPWARD);
    feenableexcept(FE_INVALID | FE_DIVBYZERO);

    setenv("CLFFT_CT_TRAITS", "host_points=0 compile_points=2000000", 1);
    sets_a_handler_meanwhile = true;
    fftw_plan plan = tone_plan(LARGE, false, FFTW_ESTIMATE, "portable");
    sets_a_handler_meanwhile = false;
    before[SIGWINCH].sa_handler = on_signal;
    assert_true(fegetround() == FE_UPWARD && fegetexcept() == (FE_INVALID | FE_DIVBYZERO));
    fesetenv(FE_DFL_ENV);
    assert_true(runs_right_on(plan, LARGE, "portable") && launches > 0);
    assert_string_equal(setlocale(LC_ALL, NULL), "C.UTF-8");
    for (int number = 1; number < NSIG; number++)
        if (sigaction(number, NULL, &after) == 0) assert_true(after.sa_handler == before[number].sa_handler);
    sigprocmask(SIG_BLOCK, NULL, &mask);
    assert_false(sigismember(&mask, SIGINT));
}

/* Each execution is by a new plan. Returns how many there were before the route changed. */
static int executions_on(const char *route)
{
    fftw_complex *zeros = allocate(sizeof(fftw_complex) * 2 * LARGE);
    int count = 0;
    for (bool stays = true; stays; count += stays) {
        fftw_plan plan = tone_plan(LARGE, false, FFTW_ESTIMATE, "");
        stays = plan_is_on_route(plan, route);
        if (stays) fftw_execute_dft(plan, zeros, zeros + LARGE);
        fftw_destroy_plan(plan);
    }
    free(zeros);
    return count;
}

/* The device was opened with a `compile_points` that the sixteenth execution passes. */
TEST(a_shape_that_keeps_running_is_tuned)
{
    fftw_forget_wisdom();
    const int on_host = executions_on("host"), on_portable = executions_on("portable");
    assert_true(on_host > 0 && on_portable > 0);
    assert_int_equal(on_host + on_portable, 16);
    assert_true(runs_right_on(tone_plan(LARGE, false, FFTW_ESTIMATE, ""), LARGE, "tuned"));
}

static void *run_until_tuned(void *plan)
{
    bool right = true;
    while (right && plan_is_on_route(plan, "portable")) right = tone_is_right(plan, LARGE, true);
    return right && tone_is_right(plan, LARGE, true) ? plan : NULL;
}

TEST(a_plan_changes_route_under_its_threads)
{
    fftw_plan plan = tone_plan(LARGE, true, FFTW_ESTIMATE, "");
    assert_true(plan_is_on_route(plan, "portable"));
    assert_true(all_threads_succeed(run_until_tuned, plan));
    assert_true(runs_right_on(plan, LARGE, "tuned"));
}

TEST(a_measured_shape_is_tuned_from_the_start)
{
    fftw_forget_wisdom();
    assert_true(runs_right_on(tone_plan(LARGE, false, FFTW_MEASURE, ""), LARGE, "tuned"));
    assert_true(runs_right_on(tone_plan(LARGE, false, FFTW_ESTIMATE, ""), LARGE, "tuned"));
}

static fftw_plan inherited;
static bool old_and_new_plans_run_on_host(void)
{
    return runs_right_on(inherited, LARGE, "host") && measured_plan_runs_on_host();
}

TEST(a_forked_child_uses_the_host)
{
    inherited = tone_plan(LARGE, false, FFTW_ESTIMATE, "portable");
    assert_int_equal(status_of_child(old_and_new_plans_run_on_host), 0);
    assert_true(runs_right_on(inherited, LARGE, "portable"));
}

TEST(a_failure_with_the_input_intact_finishes_on_the_host)
{
    for (int in_place = 0; in_place < 2; in_place++) {
        fftw_plan plan = tone_plan(LARGE, in_place, FFTW_ESTIMATE, "portable");
        launches_until_failure = 1;
        assert_true(tone_is_right(plan, LARGE, in_place) && launches_until_failure == 0);
        launches_until_failure = -1;
        assert_true(runs_right_on(plan, LARGE, "host"));
    }
}

RUN_FFTW_TESTS(cmocka_unit_test(the_host_stands_in_for_a_device),
               cmocka_unit_test(a_driver_that_the_parent_started_itself_is_left_alone),
               cmocka_unit_test(a_small_stack_is_not_given_to_a_compiler),
               cmocka_unit_test(an_open_cpu_device_leaves_an_estimated_plan_on_the_host),
               cmocka_unit_test(an_array_may_be_larger_than_the_device),
               cmocka_unit_test(a_later_failure_in_place_finishes_on_the_host),
               cmocka_unit_test(a_spoilt_input_is_never_transformed),
               cmocka_unit_test(tiny_and_hurried_plans_leave_the_device_alone),
               cmocka_unit_test(starting_the_driver_leaves_the_process_as_it_was),
               cmocka_unit_test(a_shape_that_keeps_running_is_tuned),
               cmocka_unit_test(a_plan_changes_route_under_its_threads),
               cmocka_unit_test(a_measured_shape_is_tuned_from_the_start),
               cmocka_unit_test(a_forked_child_uses_the_host),
               cmocka_unit_test(a_failure_with_the_input_intact_finishes_on_the_host))
