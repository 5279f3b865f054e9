/* Bad input gets a status and a sentence that names the cause, and nothing is written. */
#include "print.h"
#include "rows.h"

#include <math.h>

typedef struct refusal {
    const char *word;
    clfft_ct_problem problem;
} refusal;

static void check_refusals(setting which, clfft_ct_status status, const refusal *refusals, size_t count)
{
    int faults = 0;
    for (const refusal *r = refusals; r < refusals + count; r++) {
        clfft_ct_plan *plan = NULL;
        if (is_refusal(clfft_ct_plan_create(context_for(which), &r->problem, &plan), status, r->word) && !plan)
            continue;
        print_problem(&r->problem);
        clfft_ct_plan_destroy(plan);
        faults++;
    }
    assert_int_equal(faults, 0);
}

#define CHECK_REFUSALS(which, status, refusals) check_refusals(which, status, refusals, COUNT(refusals))
#define TWO_TO(power) (INT64_C(1) << (power))

TEST(bad_sizes_and_names)
{
    static const refusal refusals[] = {
        {"rank", {.rank = -1}},
        {"rank", {.rank = CLFFT_CT_MAX_RANK + 1}},
        {"shape", {SHAPE(0)}},
        {"shape", {SHAPE(8, -8)}},
        {"shape", {SHAPE(TWO_TO(32), TWO_TO(32))}},
        {"shape", {SHAPE(INT64_MAX)}},
        {"batch", {SHAPE(8), .batch = -1}},
        {"batch", {SHAPE(1024), .batch = TWO_TO(60)}},
        {"kind", {SHAPE(8), .kind = 99}},
        {"precision", {SHAPE(8), .precision = 99}},
        {"normalization", {SHAPE(8), .normalization = 99}},
        {"algorithm", {SHAPE(8), .algorithm = 99}},
        {"scale", {SHAPE(8), .scale = NAN}},
        {"reserved", {SHAPE(8), .reserved[15] = 1}},
        {"reserved", {SHAPE(8), .output.reserved[0] = 1}},
        {"axes", {SHAPE(8, 8), AXES(1, 1)}},
        {"axes", {SHAPE(8, 8), AXES(1, -1)}},
        {"axes", {SHAPE(8, 8), AXES(2)}},
        {"axis_count", {SHAPE(8, 8), .axis_count = 3}},
        {"r2r", {R2R, SHAPE(8)}},
        {"DCT", {R2R, SHAPE(1), .r2r = {CLFFT_CT_DCT1}}},
    };
    CHECK_REFUSALS(TUNED, CLFFT_CT_INVALID, refusals);
}

TEST(bad_layouts)
{
    static const refusal refusals[] = {
        {"overlap",
         {R2C, F64, SHAPE(4), .batch = 4, .input = {.strides = {4}, .distance = 1},
          .output = {.strides = {3}, .distance = 1}}},
        {"overlap", {SHAPE(8), .batch = 2, .output.distance = 7}},
        {"overlap", {SHAPE(4, 4), .output.strides = {0, 1}}},
        {"pitch", {SHAPE(4, 4), .output.pitch = 3}},
        {"pitch", {SHAPE(4, 4), .input = {.pitch = 8, .strides = {8, 1}}}},
        {"strides", {SHAPE(8), .input.strides = {-1}}},
        {"strides", {SHAPE(8), .input.strides = {TWO_TO(62)}}},
        {"2^56", {SHAPE(TWO_TO(20)), .input = {.extent = {1}, .strides = {TWO_TO(48)}}}},
        {"2^56", {CONV, SHAPE(4), TAPS(30000), MODE(FULL), .output = {.extent = {1}, .strides = {TWO_TO(48)}}}},
        {"2^56", {STFT, SHAPE(2), FRAMES(8, TWO_TO(48)), .input.strides = {TWO_TO(16)}}},
        {"offset", {SHAPE(8), .input.offset = -1}},
        {"offset", {SHAPE(8), .output.offset = INT64_MAX}},
        {"extent", {SHAPE(8), .input.extent = {-1}}},
        {"format", {SHAPE(8), .input.format = CLFFT_CT_POWER}},
        {"format", {SHAPE(8), .output.format = CLFFT_CT_INT16}},
        {"format", {R2C, SHAPE(8), .input.format = CLFFT_CT_SPLIT}},
        {"format", {C2R, SHAPE(8), .output.format = CLFFT_CT_MAGNITUDE}},
    };
    CHECK_REFUSALS(TUNED, CLFFT_CT_INVALID, refusals);
}

TEST(bad_pipelines)
{
    static const double with_a_hole[] = {1, 0, 1, 1};
    static const refusal refusals[] = {
        {"filter.rank", {CONV, SHAPE(8, 8), TAPS(3)}},
        {"filter", {CONV, SHAPE(8), TAPS(0)}},
        {"filter", {CONV, SHAPE(8), TAPS(9), MODE(CIRCULAR)}},
        {"valid", {REAL_CONV, SHAPE(8), TAPS(9), MODE(VALID)}},
        {"normalization", {CONV, SHAPE(8), SCALED(UNITARY)}},
        {"window", {C2R, SHAPE(8), .window = {taper}}},
        {"hop", {STFT, SHAPE(64), FRAMES(8, 0)}},
        {"length", {STFT, SHAPE(64), FRAMES(0, 4)}},
        {"length", {STFT, SHAPE(4), FRAMES(8, 4), .frames.unpadded = true}},
        {"window", {ISTFT, SHAPE(64), FRAMES(4, 4), .window = {with_a_hole}}},
        {"hop", {ISTFT, SHAPE(64), FRAMES(4, 5)}},
        {"source", {SHAPE(8), .callbacks.load = "load"}},
        {"buffer_count", {SHAPE(8), .callbacks = {.source = " ", .load = "load", .buffer_count = 5}}},
    };
    CHECK_REFUSALS(TUNED, CLFFT_CT_INVALID, refusals);
}

TEST(what_the_device_or_the_algorithm_cannot_do)
{
    static const refusal unsupported[] = {
        {"f64", {F64, SHAPE(8)}},
        {"f64", {F64, SHAPE(8), .algorithm = CLFFT_CT_PORTABLE}},
        {"of two", {SHAPE(12), .algorithm = CLFFT_CT_TEXTBOOK}},
        {"textbook", {R2C, SHAPE(8), .algorithm = CLFFT_CT_TEXTBOOK}},
        {"textbook", {SHAPE(8), SPLIT_PLANES, .algorithm = CLFFT_CT_TEXTBOOK}},
    };
    static const refusal too_large[] = {
        {"device", {SHAPE(1024), .batch = TWO_TO(30)}},
        {"device", {SHAPE(TWO_TO(20), TWO_TO(20))}},
    };
    CHECK_REFUSALS(NO_F64, CLFFT_CT_UNSUPPORTED, unsupported);
    CHECK_REFUSALS(TUNED, CLFFT_CT_OUT_OF_MEMORY, too_large);
}

TEST(bad_calls_on_host_arrays)
{
    trial t;
    require(trial_open(&t, PORTABLE, &(clfft_ct_problem){REAL_CONV, SHAPE(1024)}));
    trial_fill(&t, 1);
    trial_expect(&t);
    void *in = t.input.data, *out = t.output.data;
    assert_refused(clfft_ct_execute(t.plan, CLFFT_CT_FORWARD, in, out), CLFFT_CT_INVALID, "filter");
    assert_refused(clfft_ct_set_filter(t.plan, NULL), CLFFT_CT_INVALID, "filter");
    assert_ok(clfft_ct_set_filter(t.plan, t.filter.data));
    assert_refused(clfft_ct_execute(t.plan, CLFFT_CT_INVERSE, in, out), CLFFT_CT_INVALID, "direction");
    assert_refused(clfft_ct_execute(t.plan, 0, in, out), CLFFT_CT_INVALID, "direction");
    assert_refused(clfft_ct_execute(t.plan, CLFFT_CT_FORWARD, NULL, out), CLFFT_CT_INVALID, "NULL");
    assert_refused(clfft_ct_execute(t.plan, CLFFT_CT_FORWARD, in, NULL), CLFFT_CT_INVALID, "NULL");
    assert_refused(clfft_ct_execute(NULL, CLFFT_CT_FORWARD, in, out), CLFFT_CT_INVALID, "plan");
    assert_true(trial_is_untouched(&t));
    trial_close(&t);
}

static clfft_ct_status enqueue(const trial *t, clfft_ct_buffers buffers)
{
    return clfft_ct_enqueue_buffers(t->plan, CLFFT_CT_FORWARD, &buffers, 0, NULL, NULL);
}

#define assert_buffers_refused(word, ...)                                                                              \
    assert_refused(enqueue(&t, (clfft_ct_buffers){__VA_ARGS__}), CLFFT_CT_INVALID, word)

TEST(bad_buffers)
{
    trial t;
    require(trial_open(&t, PORTABLE, &(clfft_ct_problem){SHAPE(1009), .input.strides = {2}}) && trial_prepare(&t, 1));
    require(clfft_ct_plan_scratch_bytes(t.plan) > 8);
    clfft_ct_buffers good = trial_upload(&t);
    cl_mem in = good.in, out = good.out, tiny = opencl_buffer(t.context, 8, NULL);
    cl_mem one_short = opencl_buffer(t.context, t.input.info.bytes - 1, NULL);
    cl_mem foreign = opencl_buffer(context_for(STANDARD), t.input.info.bytes, NULL);
    cl_mem read_only = clCreateBuffer(opencl_context(t.context), CL_MEM_READ_ONLY, t.input.info.bytes, NULL, NULL);
    cl_mem write_only = clCreateBuffer(opencl_context(t.context), CL_MEM_WRITE_ONLY, t.input.info.bytes, NULL, NULL);

    assert_buffers_refused("bytes", .in = one_short, .out = out);
    assert_buffers_refused("bytes", .in = in, .out = tiny);
    assert_buffers_refused("scratch", .in = in, .out = out, .scratch = tiny);
    assert_buffers_refused("context", .in = foreign, .out = out);
    assert_buffers_refused("context", .in = in, .out = foreign);
    assert_buffers_refused("queue", .in = in, .out = out, .queue = clfft_ct_context_queue(context_for(STANDARD)));
    assert_buffers_refused("read-only", .in = in, .out = read_only);
    assert_buffers_refused("write-only", .in = write_only, .out = out);
    assert_buffers_refused("place", .in = in, .out = in);
    assert_buffers_refused("NULL", .in = in);
    assert_buffers_refused("step", .in = in, .out = out, .first_step = 1000);
    assert_buffers_refused("reserved", .in = in, .out = out, .reserved[0] = 1);
    trial_download(&t);
    assert_true(trial_is_untouched(&t));
    assert_true(runs_right(&t));

    clReleaseMemObject(tiny);
    clReleaseMemObject(one_short);
    clReleaseMemObject(foreign);
    clReleaseMemObject(read_only);
    clReleaseMemObject(write_only);
    trial_close(&t);
}

RUN_TESTS(cmocka_unit_test(bad_sizes_and_names), cmocka_unit_test(bad_layouts), cmocka_unit_test(bad_pipelines),
          cmocka_unit_test(what_the_device_or_the_algorithm_cannot_do), cmocka_unit_test(bad_calls_on_host_arrays),
          cmocka_unit_test(bad_buffers))
