/* Each call that the library makes fails in turn, from creating a context to destroying it. */
#include "each_fault.h"
#include "job.h"
#include "scratch_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct scenario {
    const char *name, *device, *traits;
    clfft_ct_problem problem;
    job_action *actions[8];
    unsigned calls;    /* 0 is all */
    const char *proof; /* words in the plan's description, which show that it is the plan meant */
} scenario;

typedef struct {
    const scenario *script;
    job work;
} performance;

/* So that a failure which leaves no sentence of its own is noticed. */
static void leave_stale_sentence(void) { clfft_ct_context_set_traits(context_for(HOST), "stale"); }

static bool fits_the_fault(clfft_ct_status status, const fault *kind)
{
    if (status == CLFFT_CT_NO_DEVICE) return strstr(clfft_ct_last_error(), "could not list its devices");
    if (kind->code == CL_OUT_OF_HOST_MEMORY) return status == CLFFT_CT_OUT_OF_MEMORY;
    if (status == CLFFT_CT_INVALID) return strstr(clfft_ct_last_error(), strerror(kind->error_number));
    return status == CLFFT_CT_DEVICE_FAILED || (status == CLFFT_CT_OUT_OF_MEMORY && kind->manner == FROM_THEN_ON);
}

static bool is_honest(clfft_ct_status status, const fault *kind)
{
    const char *sentence = clfft_ct_last_error();
    if (!layer_struck() || !fits_the_fault(status, kind)) return misbehaves("status %d: %s", status, sentence);
    if (kind->manner != AFTER_ENQUEUE && strstr(sentence, "stale")) return misbehaves("it gives no reason");
    return kind->manner != ONCE || !layer_left_work_running() || misbehaves("it returned with work still running");
}

static clfft_ct_status try_again(job *j, job_action *action, const fault *kind)
{
    layer_heal();
    const clfft_ct_status status = kind->manner == AFTER_ENQUEUE && j->plan ? give_filter(j) : CLFFT_CT_OK;
    return status == CLFFT_CT_OK ? action(j) : status;
}

/* While calls go on failing, the user gives up, and destroys whatever there is. */
static bool run_actions(job *j, job_action *const *actions, const fault *kind)
{
    for (; *actions; actions++) {
        leave_stale_sentence();
        const clfft_ct_status status = (*actions)(j);
        if (status == CLFFT_CT_OK) continue;
        if (!is_honest(status, kind)) return false;
        if (kind->manner == FROM_THEN_ON) return true;
        if (try_again(j, *actions, kind) != CLFFT_CT_OK)
            return misbehaves("the next attempt fails too: %s", clfft_ct_last_error());
    }
    return true;
}

static bool perform(void *state, const fault *kind)
{
    performance *p = state;
    const bool behaved = run_actions(&p->work, p->script->actions, kind) && !p->work.is_spoilt &&
                         (layer_struck() || !p->script->proof || plan_mentions(&p->work, p->script->proof));
    job_reset(&p->work);
    return behaved;
}

/* Unless a scenario is about the kernel cache, a GPU's would only make its calls differ from run to run. */
static void check_scenarios(const scenario *scenarios, size_t count)
{
    int mishandled = 0;
    for (const scenario *s = scenarios; s < scenarios + count; s++) {
        char traits[256];
        performance p = {.script = s};
        snprintf(traits, sizeof traits, "disk_cache=0 %s", s->traits ? s->traits : "");
        job_open(&p.work, s->device, traits, s->problem);
        mishandled += mishandled_faults(s->name, s->calls ? s->calls : ALL_CALLS, perform, &p);
        job_close(&p.work);
    }
    assert_int_equal(mishandled, 0);
}

#define CHECK_SCENARIOS(...)                                                                                           \
    const scenario scenarios[] = {__VA_ARGS__};                                                                        \
    check_scenarios(scenarios, COUNT(scenarios))
#define PLAN_THEN(...) .actions = {create_context, create_plan, __VA_ARGS__}
#define PORTABLY .algorithm = CLFFT_CT_PORTABLE
#define SMALL SHAPE(64), .batch = 17
#define COPIED "shares_memory=0 "

TEST(device_buffers)
{
    CHECK_SCENARIOS(
        {"one kernel", .problem = {SMALL}, PLAN_THEN(enqueue, enqueue)},
        {"an adopted queue", .problem = {SMALL, PORTABLY}, .actions = {adopt_queue, create_plan, enqueue, execute}},
        {"steps with scratch, on two queues", .problem = {R2C, SHAPE(30), .batch = 65, PORTABLY},
         PLAN_THEN(enqueue, enqueue_out_of_order, enqueue)},
        {"a chain", .traits = setting_traits(GPU_SPLIT), .problem = {SHAPE(32, 32), .batch = 2},
         PLAN_THEN(enqueue, enqueue_out_of_order, enqueue), .proof = "gpu_chain"},
        {"Bluestein", .traits = "rader=0 wide_radix=0", .problem = {SHAPE(47), .batch = 23}, PLAN_THEN(enqueue),
         .proof = "Bluestein"},
        {"the textbook", .problem = {SHAPE(4), .batch = 256, .algorithm = CLFFT_CT_TEXTBOOK}, PLAN_THEN(execute)});
}

static const char callbacks[] = "float2 load(global const float2 *in, long i) { return 2 * in[i]; }\n"
                                "void store(global float2 *out, long i, float2 y) { out[i] = y / 2; }\n";

TEST(callbacks_and_windows)
{
    CHECK_SCENARIOS(
        {"callbacks", .problem = {SMALL, .callbacks = {callbacks, "load", "store"}}, PLAN_THEN(enqueue, execute)},
        {"frames", .problem = {ISTFT, SHAPE(1100), FRAMES(16, 8), .window = {taper}, PORTABLY}, PLAN_THEN(enqueue)});
}

/* After a failure the plan has the old filter, or refuses to run: never half of each. */
static clfft_ct_status give_another_filter(job *j)
{
    void *zeros = allocate(j->data.filter.info.bytes);
    const clfft_ct_status status = clfft_ct_set_filter(j->plan, zeros);
    free(zeros);
    if (status == CLFFT_CT_OK) return status;
    char *sentence = strdup(clfft_ct_last_error());
    layer_heal();
    if (execute(j) != CLFFT_CT_OK && !strstr(clfft_ct_last_error(), "no filter"))
        j->is_spoilt = !misbehaves("after \"%s\": %s", sentence, clfft_ct_last_error());
    free(sentence);
    return status;
}

#define FILTERED PLAN_THEN(give_filter, give_another_filter, give_filter, execute)

TEST(convolutions)
{
    CHECK_SCENARIOS({"a convolution", .problem = {REAL_CONV, SHAPE(200), TAPS(31), MODE(SAME), .batch = 7},
                     PLAN_THEN(give_filter, enqueue)},
                    {"a filter given as a spectrum",
                     .problem = {CONV, SHAPE(4), .batch = 256, .filter.spectrum = true, PORTABLY}, FILTERED},
                    {"a streamed convolution", .traits = COPIED "buffer_bytes=8192",
                     .problem = {CONV, SHAPE(4), .batch = 300, .host_only = true, PORTABLY}, FILTERED,
                     .proof = "streams"});
}

TEST(host_arrays)
{
    CHECK_SCENARIOS(
        {"lent planes", .traits = "shares_memory=1", .problem = {SMALL, SPLIT_PLANES, PORTABLY},
         PLAN_THEN(execute, execute)},
        {"copied arrays", .traits = COPIED, .problem = {SMALL, PORTABLY}, PLAN_THEN(execute, execute_over_input)},
        {"pinned arrays", .traits = COPIED, .problem = {SMALL, PORTABLY}, PLAN_THEN(allocate_pinned, execute_pinned)},
        {"pieces", .traits = COPIED "buffer_bytes=4096", .problem = {SMALL, .host_only = true, PORTABLY},
         PLAN_THEN(execute), .proof = "streams"},
        {"slabs", .traits = COPIED "buffer_bytes=4096", .problem = {C2R, SHAPE(32, 32), .host_only = true, PORTABLY},
         PLAN_THEN(execute), .proof = "Sweep 2"});
}

TEST(copying_threads)
{
    CHECK_SCENARIOS({"copying threads", .traits = COPIED, .problem = {F64, SHAPE(4), .batch = 1 << 16, PORTABLY},
                     PLAN_THEN(execute), .calls = THREAD_STARTS | LAUNCHES | TRANSFERS | WAITS});
}

TEST(the_host_device)
{
    CHECK_SCENARIOS(
        {"primes on the host", "host", .problem = {SHAPE(37, 47)}, PLAN_THEN(execute, execute_over_input)},
        {"pinned arrays on the host", "host", .problem = {SMALL}, PLAN_THEN(allocate_pinned, execute_pinned)},
        {"a convolution on the host", "host", .problem = {REAL_CONV, SHAPE(63), .batch = 17, .filter.spectrum = true},
         FILTERED});
}

/* By the layer's clock, that is long enough for the usual plan and one other. */
TEST(measuring) { CHECK_SCENARIOS({"measuring", .problem = {SMALL, .measure_seconds = 0.1}, PLAN_THEN(enqueue)}); }

static const char wisdom[] = "clfft-ct wisdom 1\nAbacus | c2c f32 | fuse=0\nSlide rule | r2c f64 | rader=0\nend 2\n";

static clfft_ct_status import_wisdom(job *j) { return clfft_ct_wisdom_import(j->context, wisdom); }
static clfft_ct_status save_wisdom(job *j) { return clfft_ct_wisdom_save(j->context, scratch_path("wisdom")); }

static clfft_ct_status load_wisdom(job *j)
{
    clfft_ct_wisdom_forget(j->context);
    return clfft_ct_wisdom_load(j->context, scratch_path("wisdom"));
}

static clfft_ct_status export_wisdom(job *j)
{
    char *text = NULL;
    const clfft_ct_status status = clfft_ct_wisdom_export(j->context, &text);
    if (status == CLFFT_CT_OK ? strcmp(text, wisdom) != 0 : text != NULL)
        j->is_spoilt = !misbehaves("the wisdom is now:\n%s", text);
    layer_free(text);
    return status;
}

TEST(wisdom_and_its_file)
{
    CHECK_SCENARIOS({"wisdom", "host", .problem = {SMALL},
                     .actions = {create_context, import_wisdom, save_wisdom, load_wisdom, export_wisdom}});
    assert_int_equal(count_scratch_files("*", NULL), 1);
}

static clfft_ct_status empty_the_cache(job *j)
{
    (void)j;
    remove_scratch_files("*/*");
    return CLFFT_CT_OK;
}

TEST(the_kernel_cache)
{
    const clfft_ct_problem problem = {SHAPE(2), .batch = 512, .algorithm = CLFFT_CT_TEXTBOOK};
    CHECK_SCENARIOS({"filling the kernel cache", .traits = "disk_cache=1", .problem = problem,
                     .actions = {empty_the_cache, create_context, create_plan, enqueue}},
                    {"reading the kernel cache", .traits = "disk_cache=1", .problem = problem, PLAN_THEN(enqueue)});
    assert_int_equal(count_scratch_files("clfft-ct/*", NULL), 1);
}

/* The launches that went in before a failure are held back, and let go in the middle of the next execution. */
TEST(a_failed_execution_cannot_spoil_the_next)
{
    job j;
    job_open(&j, NULL, NULL, (clfft_ct_problem){SHAPE(1024), PORTABLY});
    require(create_context(&j) == CLFFT_CT_OK && create_plan(&j) == CLFFT_CT_OK && enqueue(&j) == CLFFT_CT_OK);
    void *zeros = allocate(j.data.planes[IN].bytes);
    cl_event gate = clCreateUserEvent(opencl_context(j.context), NULL), done;
    const clfft_ct_buffers failing = {.in = opencl_buffer(j.context, j.data.planes[IN].bytes, zeros),
                                      .out = opencl_buffer(j.context, j.data.planes[OUT].bytes, NULL),
                                      .queue = opencl_queue(j.context, false)};
    layer_arm((fault){LAUNCHES, FROM_THEN_ON, CL_OUT_OF_RESOURCES, 0}, 2);
    assert_refused(clfft_ct_enqueue_buffers(j.plan, CLFFT_CT_FORWARD, &failing, 1, &gate, NULL), CLFFT_CT_DEVICE_FAILED,
                   "launch");
    layer_heal();

    clfft_ct_buffers next = trial_upload(&j.data);
    next.step_count = 1;
    assert_ok(clfft_ct_enqueue_buffers(j.plan, CLFFT_CT_FORWARD, &next, 0, NULL, &done));
    assert_true(layer_finish(done));
    assert_cl(clSetUserEventStatus(gate, CL_COMPLETE));
    assert_cl(clFinish(failing.queue));
    next.first_step = 1, next.step_count = 0;
    assert_ok(clfft_ct_enqueue_buffers(j.plan, CLFFT_CT_FORWARD, &next, 0, NULL, NULL));
    assert_cl(clFinish(clfft_ct_context_queue(j.context)));
    trial_download(&j.data);
    assert_true(trial_is_right(&j.data));

    clReleaseEvent(gate);
    clReleaseMemObject(failing.in);
    clReleaseMemObject(failing.out);
    clReleaseCommandQueue(failing.queue);
    free(zeros);
    job_close(&j);
}

RUN_TESTS(cmocka_unit_test(the_host_device), IN_SCRATCH_FOLDER(wisdom_and_its_file), cmocka_unit_test(device_buffers),
          cmocka_unit_test(callbacks_and_windows), cmocka_unit_test(convolutions), cmocka_unit_test(host_arrays),
          cmocka_unit_test(copying_threads), cmocka_unit_test(measuring), IN_SCRATCH_FOLDER(the_kernel_cache),
          cmocka_unit_test(a_failed_execution_cannot_spoil_the_next))
