/* Planning and executing from several threads at once. cmocka's assertions are for the main thread only. */
#include "rows.h"

#include <libgen.h>
#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { THREADS = 8 };

typedef struct worker {
    trial trial;
    clfft_ct_context *context;
    pthread_barrier_t *start;
    int number;
    bool right;
} worker;

static const clfft_ct_problem problem = {SHAPE(7 * 11 * 4), .batch = 5, SCALED(UNITARY)};

static void run_together(worker *workers, void *(*work)(void *))
{
    pthread_t threads[THREADS];
    pthread_barrier_t start;
    pthread_barrier_init(&start, NULL, THREADS);
    for (int i = 0; i < THREADS; i++) {
        workers[i].start = &start, workers[i].number = i;
        require(pthread_create(&threads[i], NULL, work, &workers[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    pthread_barrier_destroy(&start);
    for (int i = 0; i < THREADS; i++) workers[i].start = NULL;
}

static void *plan(void *argument)
{
    worker *self = argument;
    pthread_barrier_wait(self->start);
    self->right = trial_open_in(&self->trial, self->context, TUNED, &problem);
    return NULL;
}

static const char *first_source(const clfft_ct_plan *made)
{
    clfft_ct_step_info step = {0};
    assert_ok(clfft_ct_plan_step(made, 0, &step));
    return step.source;
}

/* In a new context, which has compiled nothing. Each plan must work, and have the model's kernels. */
static void check_planning_together(const clfft_ct_plan *model)
{
    worker *workers = allocate(THREADS * sizeof *workers);
    clfft_ct_context *context;
    assert_ok(clfft_ct_context_create(NULL, &context));
    for (int i = 0; i < THREADS; i++) workers[i].context = context;
    run_together(workers, plan);
    for (int i = 0; i < THREADS; i++) {
        assert_true(workers[i].right && runs_right(&workers[i].trial));
        assert_string_equal(first_source(workers[i].trial.plan), first_source(model ? model : workers[0].trial.plan));
    }
    for (int i = 0; i < THREADS; i++) trial_close(&workers[i].trial);
    clfft_ct_context_destroy(context);
    free(workers);
}

TEST(eight_threads_make_the_same_plan) { check_planning_together(NULL); }

/* The build makes a German locale in lib/locale, where it can. */
static bool use_decimal_comma(void)
{
    char program[4096] = "", folder[sizeof program + 32];
    if (readlink("/proc/self/exe", program, sizeof program - 1) <= 0) return false;
    snprintf(folder, sizeof folder, "%s/../lib/locale", dirname(program));
    setenv("LOCPATH", folder, 1);
    return setlocale(LC_NUMERIC, "de_DE") && *localeconv()->decimal_point == ',';
}

TEST(a_decimal_comma_changes_no_kernel)
{
    clfft_ct_plan *model;
    assert_ok(clfft_ct_plan_create(context_for(TUNED), &problem, &model));
    bool has_comma = use_decimal_comma();
    if (has_comma) {
        check_planning_together(model);
        assert_string_equal(localeconv()->decimal_point, ",");
    }
    setlocale(LC_NUMERIC, "C");
    clfft_ct_plan_destroy(model);
    if (!has_comma) skip();
}

/* Each worker gets arrays and a plan of its own. They all have the filter of seed 1. */
static worker *open_workers(const trial *model)
{
    worker *workers = allocate(THREADS * sizeof *workers);
    for (int i = 0; i < THREADS; i++) {
        trial *own = &workers[i].trial;
        require(trial_open_in(own, model->context, model->setting, &model->problem) && trial_prepare(own, 1));
        trial_fill(own, (uint64_t)i + 1);
        if (own->filter.data) reference_fill(&own->filter, ~UINT64_C(1));
        trial_expect(own);
    }
    return workers;
}

static bool close_workers(worker *workers)
{
    bool right = true;
    for (int i = 0; i < THREADS; i++) {
        right &= workers[i].right;
        trial_close(&workers[i].trial);
    }
    free(workers);
    return right;
}

static bool enqueues_right(trial *t, cl_command_queue queue)
{
    cl_event done;
    clfft_ct_buffers buffers = trial_upload(t);
    buffers.queue = queue;
    if (clfft_ct_enqueue_buffers(t->plan, t->direction, &buffers, 0, NULL, &done))
        return trial_fault(t, "%s", clfft_ct_last_error());
    opencl_finish(done);
    trial_download(t);
    return trial_is_right(t);
}

/* On host arrays and on a queue of its own, by turns. One thread also keeps giving the same filter again. */
static void *execute(void *argument)
{
    worker *self = argument;
    trial *t = &self->trial;
    cl_command_queue queue = t->setting & HOSTS ? NULL : opencl_queue(t->context, self->number % 2);
    pthread_barrier_wait(self->start);
    self->right = true;
    for (int run = self->number; run < self->number + 12 && self->right; run++) {
        self->right = queue && run % 2 ? enqueues_right(t, queue) : trial_execute(t) && trial_is_right(t);
        if (t->filter.data && self->number == 0) self->right &= !clfft_ct_set_filter(t->plan, t->filter.data);
    }
    if (queue) clReleaseCommandQueue(queue);
    return NULL;
}

static bool serves_many_threads(trial *t)
{
    require(trial_prepare(t, 1));
    worker *workers = open_workers(t);
    for (int i = 0; i < THREADS; i++) clfft_ct_plan_destroy(workers[i].trial.plan), workers[i].trial.plan = t->plan;
    run_together(workers, execute);
    for (int i = 0; i < THREADS; i++) workers[i].trial.plan = NULL;
    return close_workers(workers);
}

static const clfft_ct_problem convolution = {REAL_CONV, SHAPE(200), TAPS(31), MODE(SAME), .batch = 7},
                              chain = {SHAPE(32, 32), .batch = 2};

TEST(eight_threads_execute_one_plan)
{
    assert_int_equal(faults_in(UNTUNED | TUNED, problem, serves_many_threads) +
                         faults_in(UNTUNED, convolution, serves_many_threads) +
                         faults_in(GPU_SPLIT, chain, serves_many_threads),
                     0);
}

static clfft_ct_context *new_context(const char *traits)
{
    clfft_ct_context *context;
    assert_ok(clfft_ct_context_create(NULL, &context));
    assert_ok(clfft_ct_context_set_traits(context, traits));
    return context;
}

/* The first execution, whichever thread's it is, sets up the route and the staging memory. */
TEST(eight_threads_copy_arrays_through_one_plan)
{
    clfft_ct_context *context = new_context("shares_memory=0");
    trial t;
    assert_true(trial_open_in(&t, context, PORTABLE, &problem) && serves_many_threads(&t));
    trial_close(&t);
    clfft_ct_context_destroy(context);
}

/* Enough for the library to start threads of its own. */
TEST(the_librarys_threads_copy_a_large_array)
{
    clfft_ct_context *context = new_context("shares_memory=0");
    trial t;
    assert_true(trial_open_in(&t, context, PORTABLE, &(clfft_ct_problem){F64, SHAPE(4), .batch = 1 << 18}) &&
                trial_prepare(&t, 1) && trial_execute(&t) && trial_is_right(&t));
    trial_close(&t);
    clfft_ct_context_destroy(context);
}

static bool uses_the_context_itself(clfft_ct_context *context)
{
    char *wisdom = NULL;
    void *pinned = NULL;
    const bool fine = !clfft_ct_wisdom_import(context, "clfft-ct wisdom 1\nAbacus | c2c f32 | fuse=0\nend 1\n") &&
                      !clfft_ct_wisdom_export(context, &wisdom) && !clfft_ct_pinned_alloc(context, 100, &pinned) &&
                      !clfft_ct_context_set_traits(context, "extensions=1");
    clfft_ct_wisdom_forget(context);
    clfft_ct_pinned_free(pinned);
    free(wisdom);
    return fine;
}

/* Neighbours share half of their shapes, and there are more in all than the context's cache holds. */
static void *plan_execute_and_destroy(void *argument)
{
    worker *self = argument;
    pthread_barrier_wait(self->start);
    self->right = true;
    for (int round = 0; round < 16 && self->right; round++) {
        trial t;
        const int64_t n = 2 + 8 * self->number + round;
        const clfft_ct_problem own = {.kind = n % 2 ? CLFFT_CT_C2C : CLFFT_CT_R2C, SHAPE(n), .batch = 2048 / n + 1};
        self->right = trial_open_in(&t, self->context, round % 8 ? PORTABLE : TUNED, round % 8 ? &own : &problem) &&
                      trial_prepare(&t, 1) && trial_execute(&t) && trial_is_right(&t) && enqueues_right(&t, NULL) &&
                      uses_the_context_itself(self->context);
        trial_close(&t);
    }
    return NULL;
}

TEST(eight_threads_plan_execute_and_destroy)
{
    worker *workers = allocate(THREADS * sizeof *workers);
    clfft_ct_context *context = new_context("");
    for (int i = 0; i < THREADS; i++) workers[i].context = context;
    run_together(workers, plan_execute_and_destroy);
    clfft_ct_context_destroy(context);
    assert_true(close_workers(workers));
}

/* The work cannot start until the plan is gone, and the last plan to go takes the context with it. */
static void *destroy_with_work_in_flight(void *argument)
{
    worker *self = argument;
    trial *t = &self->trial;
    cl_event gate = clCreateUserEvent(opencl_context(t->context), NULL), done = NULL;
    clfft_ct_buffers buffers = trial_upload(t);
    buffers.queue = opencl_queue(t->context, self->number % 2);
    pthread_barrier_wait(self->start);
    self->right = !clfft_ct_enqueue_buffers(t->plan, t->direction, &buffers, 1, &gate, &done);
    clfft_ct_plan_destroy(t->plan);
    t->plan = NULL;

    pthread_barrier_wait(self->start);
    clSetUserEventStatus(gate, CL_COMPLETE);
    if (self->right) opencl_finish(done);
    trial_download(t);
    self->right = self->right && trial_is_right(t);
    clReleaseEvent(gate);
    clReleaseCommandQueue(buffers.queue);
    return NULL;
}

static bool outlives_plans_and_context(trial *t)
{
    trial model = *t;
    assert_ok(clfft_ct_context_adopt(clfft_ct_context_queue(t->context), &model.context));
    assert_ok(clfft_ct_context_set_traits(model.context, setting_traits(t->setting)));
    worker *workers = open_workers(&model);
    clfft_ct_context_destroy(model.context);
    for (int i = 0; i < THREADS; i++) workers[i].trial.context = t->context;
    run_together(workers, destroy_with_work_in_flight);
    return close_workers(workers);
}

TEST(eight_threads_destroy_plans_with_work_in_flight)
{
    assert_int_equal(faults_in(PORTABLE, convolution, outlives_plans_and_context) +
                         faults_in(TUNED, problem, outlives_plans_and_context) +
                         faults_in(GPU_SPLIT, chain, outlives_plans_and_context),
                     0);
}

static void *fail_elsewhere(void *argument)
{
    clfft_ct_problem_arrays(&(clfft_ct_problem){SHAPE(8), .batch = -1}, NULL, NULL);
    return argument;
}

TEST(each_thread_has_its_own_last_error)
{
    clfft_ct_status status = clfft_ct_problem_arrays(&(clfft_ct_problem){SHAPE(8), .precision = 99}, NULL, NULL);
    pthread_t thread;
    require(pthread_create(&thread, NULL, fail_elsewhere, NULL) == 0);
    pthread_join(thread, NULL);
    assert_refused(status, CLFFT_CT_INVALID, "precision");
}

RUN_TESTS(cmocka_unit_test(eight_threads_make_the_same_plan), cmocka_unit_test(a_decimal_comma_changes_no_kernel),
          cmocka_unit_test(eight_threads_execute_one_plan),
          cmocka_unit_test(eight_threads_copy_arrays_through_one_plan),
          cmocka_unit_test(the_librarys_threads_copy_a_large_array),
          cmocka_unit_test(eight_threads_plan_execute_and_destroy),
          cmocka_unit_test(eight_threads_destroy_plans_with_work_in_flight),
          cmocka_unit_test(each_thread_has_its_own_last_error))
