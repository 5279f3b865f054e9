/* Planning and executing from several threads at once. cmocka's assertions are for the main thread only. */
#include "rows.h"

#include <libgen.h>
#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { THREADS = 5 };

typedef struct worker {
    trial trial;
    clfft_ct_context *context;
    pthread_barrier_t *start;
    bool right;
} worker;

static const clfft_ct_problem problem = {SHAPE(7 * 11 * 4), .batch = 5, SCALED(UNITARY)};

static void run_together(worker *workers, void *(*work)(void *))
{
    pthread_t threads[THREADS];
    pthread_barrier_t start;
    pthread_barrier_init(&start, NULL, THREADS);
    for (int i = 0; i < THREADS; i++) {
        workers[i].start = &start;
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

TEST(five_threads_make_the_same_plan) { check_planning_together(NULL); }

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

static void *execute(void *argument)
{
    worker *self = argument;
    pthread_barrier_wait(self->start);
    self->right = true;
    for (int run = 0; run < 20 && self->right; run++)
        self->right = trial_execute(&self->trial) && trial_is_right(&self->trial);
    return NULL;
}

static bool serves_many_threads(trial *t)
{
    worker *workers = allocate(THREADS * sizeof *workers);
    for (int i = 0; i < THREADS; i++) {
        trial *own = &workers[i].trial;
        require(trial_open(own, t->setting, &t->problem) && trial_prepare(own, (uint64_t)i));
        clfft_ct_plan_destroy(own->plan);
        own->plan = t->plan;
    }
    run_together(workers, execute);
    bool right = true;
    for (int i = 0; i < THREADS; i++) {
        right &= workers[i].right;
        workers[i].trial.plan = NULL;
        trial_close(&workers[i].trial);
    }
    free(workers);
    return right;
}

TEST(five_threads_execute_one_plan) { assert_int_equal(faults_in(UNTUNED | TUNED, problem, serves_many_threads), 0); }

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

RUN_TESTS(cmocka_unit_test(five_threads_make_the_same_plan), cmocka_unit_test(a_decimal_comma_changes_no_kernel),
          cmocka_unit_test(five_threads_execute_one_plan), cmocka_unit_test(each_thread_has_its_own_last_error))
