/* Every family of kernels under Oclgrind, which reports races, stray accesses and barriers that only some
 * work-items reach. It is slow, so the problems are small, and each leaves its last tile partly empty. */
#include "reports.h"
#include "rows.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A row tests nothing unless the plan's description has these words. Those that start with # are
 * looked for in its first step's source. */
typedef struct family_row {
    const char *kernel, *feature;
    setting setting;
    clfft_ct_problem problem;
} family_row;

static bool runs_cleanly(const family_row *r)
{
    trial t;
    reports_start();
    bool clean = trial_open(&t, r->setting, &r->problem) && plan_has_words(&t, r->kernel) &&
                 plan_has_words(&t, r->feature) && trial_prepare(&t, 1) && trial_enqueue(&t) && trial_is_right(&t);
    const int faults = reports_finish(3).faults;
    if (faults) clean = trial_fault(&t, "Oclgrind made %d reports", faults);
    trial_close(&t);
    return clean;
}

static void check_families(const family_row *rows, size_t count)
{
    int faults = 0;
    assert_string_equal(device_of(context_for(PORTABLE)).platform, "Oclgrind");
    for (const family_row *r = rows; r < rows + count; r++) faults += !runs_cleanly(r);
    assert_int_equal(faults, 0);
}

#define CHECK_FAMILIES(rows) check_families(rows, COUNT(rows))

#define CALLBACKS                                                                                                      \
    .callbacks = {.source = "float2 load(global const float2 *in, long i) { return 2 * in[i]; }"                       \
                            "void store(global float2 *out, long i, float2 y) { out[i] = y / 2; }",                    \
                  .load = "load",                                                                                      \
                  .store = "store"}

/* A work-item hands its element to its neighbour and takes it back, so each must reach the barriers. */
#define LOCAL_CALLBACKS                                                                                                \
    .callbacks = {                                                                                                     \
        .source = "float2 load(global const float2 *in, long i, local void *room) {"                                   \
                  "    local float2 *slots = room; size_t me = get_local_id(0), next = (me + 1) % get_local_size(0);"  \
                  "    slots[next] = in[i]; barrier(CLK_LOCAL_MEM_FENCE);"                                             \
                  "    slots[me] *= 2; barrier(CLK_LOCAL_MEM_FENCE);"                                                  \
                  "    return slots[next] / 2; }",                                                                     \
        .load = "load",                                                                                                \
        .local_bytes = 64 * sizeof(cl_float2)}

/* Optimising these kernels, or inlining without optimising, gives intrinsics that Oclgrind lacks. */
static int compile_unoptimised(void **state)
{
    (void)state;
    return setenv("OCLGRIND_BUILD_OPTIONS", "-cl-opt-disable -Dalways_inline=noinline", 1);
}

static int compile_as_usual(void **state)
{
    (void)state;
    return unsetenv("OCLGRIND_BUILD_OPTIONS");
}

TEST(textbook_and_portable)
{
    static const family_row rows[] = {
        {"bit_reverse", "butterfly_pass", TEXTBOOK, {SHAPE(8, 16), .batch = 9}},
        {"bit_reverse", "make_twiddles", TEXTBOOK, {F64, SHAPE(64), .batch = 17, IN_PLACE}},
        {"portable_stage", "of 120 points", PORTABLE, {SHAPE(120), .batch = 9, IN_PLACE}},
        {"portable_filter", "Bluestein", PORTABLE, {R2C, F16, SHAPE(4, 37), .batch = 15}},
        {"portable_load", "callback", PORTABLE, {SHAPE(14), .batch = 75, CALLBACKS}},
        {"portable_pack", "inverse real DFT", PORTABLE, {C2R, SHAPE(20), .batch = 53, IN_PLACE}},
        {"portable_unpack", "real DFT", PORTABLE, {R2C, SHAPE(12), .batch = 147, IN_PLACE}},
        {"portable_filter", "real convolution", PORTABLE, {REAL_CONV, SHAPE(16), .batch = 65}},
        {"overlap_add", "portable_store", PORTABLE, {ISTFT, SHAPE(1030), FRAMES(16, 6), .window = {taper}}},
    };
    CHECK_FAMILIES(rows);
}

TEST(gpu_lines_columns_and_tiles)
{
    static const family_row rows[] = {
        {"gpu_pass", "input to output", GPU, {SHAPE(512), .batch = 3, IN_PLACE}},
        {"gpu_pass", "by rows", GPU, {F64, SHAPE(30), .batch = 37}},
        {"gpu_pass", "of 60 points", GPU, {SHAPE(60, 19), AXES(0), SPLIT_PLANES, IN_PLACE}},
        {"gpu_pass", "of 12x20", GPU, {SHAPE(12, 20), .batch = 5, .output.centered = true}},
        {"gpu_pass", "of 4x6x8", GPU, {F16, SHAPE(4, 6, 8), .batch = 7, IN_PLACE}},
        {"gpu_pass", "split as", GPU, {SHAPE(9000)}},
        {"gpu_pass", "in halves", GPU, {SHAPE(4500), IN_PLACE}},
        {"gpu_pass", "callback", GPU, {SHAPE(96), .batch = 11, IN_PLACE, CALLBACKS}},
        {"copy_elements", "local memory has a pass", GPU, {SHAPE(24), .batch = 45, LOCAL_CALLBACKS}},
    };
    CHECK_FAMILIES(rows);
}

TEST(gpu_real_data)
{
    static const family_row rows[] = {
        {"gpu_pass", "    real DFT of 100", GPU, {R2C, SHAPE(200), .batch = 11, IN_PLACE}},
        {"gpu_pass", "inverse real DFT of 100", GPU, {C2R, SHAPE(200), .batch = 7, IN_PLACE}},
        {"gpu_pass", "    real DFT of 6x8", GPU, {R2C, SHAPE(6, 16), .batch = 19}},
        {"gpu_pass", "inverse real DFT of 6x8", GPU, {C2R, SHAPE(6, 16), .batch = 11}},
        {"gpu_pass", "2 axes", GPU, {R2R, SHAPE(8, 12), .batch = 11, .r2r = {CLFFT_CT_DCT2, CLFFT_CT_DCT2}, IN_PLACE}},
        {"gpu_pass", "2 axes", GPU, {R2R, SHAPE(8, 12), .batch = 11, .r2r = {CLFFT_CT_DCT3, CLFFT_CT_DCT3}}},
        {"gpu_pass", "r2r", GPU, {R2R, SHAPE(9, 14), .batch = 9, .r2r = {CLFFT_CT_DST1, CLFFT_CT_DCT4}, IN_PLACE}},
        {"gpu_pass", "in halves", HALVES, {R2C, SHAPE(200), .batch = 11, IN_PLACE}},
        {"gpu_pass", "in halves", HALVES, {R2R, SHAPE(8, 12), .batch = 11, .r2r = {CLFFT_CT_DCT3, CLFFT_CT_DCT3}}},
        {"gpu_pass", "slide", GPU, {STFT, SHAPE(1000), FRAMES(64, 32), .window = {taper}}},
        {"gpu_pass", "overlap_add", GPU, {ISTFT, SHAPE(1030), FRAMES(32, 12), .window = {taper}}},
    };
    CHECK_FAMILIES(rows);
}

TEST(gpu_primes_and_convolutions)
{
    static const family_row rows[] = {
        {"gpu_pass", "Bluestein", GPU, {SHAPE(83), .batch = 13, IN_PLACE}},
        {"gpu_pass", "Rader", GPU, {SHAPE(97), .batch = 11, IN_PLACE}},
        {"gpu_pass", "    convolution of 128", GPU, {CONV, SHAPE(128), .batch = 9, IN_PLACE}},
        {"gpu_pass", "real convolution of", GPU, {REAL_CONV, SHAPE(100), TAPS(9), MODE(SAME), .batch = 11}},
        {"gpu_pass", "2 axes", GPU, {REAL_CONV, SHAPE(8, 12), .batch = 11, .filter.per_item = true}},
        {"gpu_pass", "wide stage", GPU, {SHAPE(6 * 37), .batch = 5, IN_PLACE}},
        {"gpu_pass", "wide stage", HALVES, {R2C, SHAPE(52 * 41)}},
        {"gpu_pass", "    real DFT of", GPU, {R2C, SHAPE(2 * 83), .batch = 13, IN_PLACE}},
        {"gpu_pass", "inverse real DFT of", GPU, {C2R, SHAPE(2 * 83), .batch = 7}},
        {"gpu_pass", "then a wide stage", HALVES, {SHAPE(37 * 61)}},
        {"gpu_pass", "Rader's stage", GPU, {C2R, SHAPE(6 * 67), .batch = 3}},
        {"gpu_pass", "Rader's stage", HALVES, {R2C, SHAPE(3 * 113), .batch = 7, IN_PLACE}},
        {"gpu_pass", "real radix of 37", HALVES, {C2R, SHAPE(3 * 37), .batch = 11, IN_PLACE}},
        {"gpu_pass", "real radix of", GPU, {R2C, SHAPE(525), .batch = 5, IN_PLACE}},
        {"gpu_pass", "2 axes", HALVES, {C2R, SHAPE(6, 35), .batch = 7, IN_PLACE}},
        {"gpu_pass", "real radix of", HALVES, {C2R, SHAPE(45), .batch = 27}},
        {"gpu_pass", "Rader", HALVES, {SHAPE(97), .batch = 11, IN_PLACE}},
        {"gpu_pass", "in halves", HALVES, {REAL_CONV, SHAPE(100), TAPS(9), MODE(SAME), .batch = 11}},
        {"gpu_pass", "overlap-save", GPU, {CONV, SHAPE(2100), TAPS(5), MODE(FULL)}},
    };
    CHECK_FAMILIES(rows);
}

TEST(gpu_chains)
{
    static const family_row rows[] = {
        {"gpu_chain", "2 passes", GPU_SPLIT, {SHAPE(20, 24), .batch = 3, IN_PLACE}},
        {"gpu_chain", "split as", GPU_SPLIT, {R2C, SHAPE(640), .batch = 5}},
        {"gpu_chain", "3 passes", GPU_SPLIT, {SHAPE(263), .batch = 5}},
        {"gpu_chain", "#define RING_BLOCKS 3", GPU_SPLIT, {SHAPE(256), .batch = 41, IN_PLACE}},
    };
    CHECK_FAMILIES(rows);
}

TEST(cpu_kernels)
{
    static const family_row rows[] = {
        {"cpu_passes", "by rows", CPU_SPLIT, {SHAPE(30), .batch = 37}},
        {"cpu_passes", "2 passes", CPU_SPLIT, {F64, SHAPE(10, 21), .batch = 5, IN_PLACE}},
        {"cpu_passes", "split as", CPU_SPLIT, {R2C, SHAPE(2400)}},
        {"cpu_passes", "inverse real DFT", CPU_SPLIT, {C2R, F16, SHAPE(36), .batch = 31}},
        {"cpu_passes", "2 passes", CPU_SPLIT, {SHAPE(10, 21), .batch = 7, .input.format = CLFFT_CT_INT16}},
        {"cpu_passes", "Rader", CPU_SPLIT, {SHAPE(37), .batch = 29, SPLIT_PLANES}},
        {"cpu_passes", "Bluestein", CPU_SPLIT, {SHAPE(83), .batch = 13}},
        {"cpu_passes", "real radix of 37", CPU_SPLIT, {C2R, SHAPE(3 * 37), .batch = 11}},
        {"cpu_passes", "r2r", CPU_SPLIT, {R2R, SHAPE(9, 14), .batch = 9, .r2r = {CLFFT_CT_DCT2, CLFFT_CT_DST4}}},
        {"cpu_passes", "overlap-save", CPU_SPLIT, {REAL_CONV, SHAPE(1100), TAPS(5), MODE(SAME)}},
        {"cpu_passes", "callback", CPU_SPLIT, {SHAPE(20), .batch = 53, CALLBACKS}},
        {"cpu_passes", "2 work-items", CPU_SPLIT, {F64, SHAPE(16), .batch = 515, IN_PLACE}},
        {"2 work-items", "to scratch", CPU_SPLIT, {F64, SHAPE(128), .batch = 67, IN_PLACE}},
    };
    CHECK_FAMILIES(rows);
}

/* Runs two groups of two work-items, with four ints of global memory and two of local. */
static report_counts reports_on(const char *name, const char *body)
{
    char source[512];
    snprintf(source, sizeof source,
             "kernel void %s(global int *all) { volatile local int ours[2];"
             "int item = get_local_id(0), group = get_group_id(0); %s }",
             name, body);
    const clfft_ct_context *context = context_for(PORTABLE);
    cl_program program = clCreateProgramWithSource(opencl_context(context), 1, &(const char *){source}, NULL, NULL);
    assert_cl(clBuildProgram(program, 0, NULL, "-w", NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, name, NULL);
    cl_mem all = opencl_buffer(context, 4 * sizeof(cl_int), NULL);
    assert_cl(clSetKernelArg(kernel, 0, sizeof all, &all));

    cl_event done;
    reports_start();
    assert_cl(clEnqueueNDRangeKernel(clfft_ct_context_queue(context), kernel, 1, NULL, &(size_t){4}, &(size_t){2}, 0,
                                     NULL, &done));
    opencl_finish(done);
    clReleaseMemObject(all);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    return reports_finish(0);
}

TEST(each_kind_of_fault_is_noticed_and_only_hand_overs_are_excused)
{
    static const char between_groups[] = "all[item] = group;";
    static const char *const faulty[] = {
        "all[group] = item;",
        "all[0] = item + 2 * group;",
        "ours[item] = item; all[item + 2 * group] = ours[1 - item];",
        "all[item + 2 * group + 1] = 1;",
        "if (item) barrier(CLK_LOCAL_MEM_FENCE);",
    };
    for (size_t i = 0; i < COUNT(faulty); i++) assert_int_not_equal(reports_on("gpu_chain", faulty[i]).faults, 0);
    assert_int_not_equal(reports_on("gpu_pass", between_groups).faults, 0);
    const report_counts excused = reports_on("gpu_chain", between_groups);
    assert_true(excused.hand_overs > 0 && excused.faults == 0);
}

RUN_TESTS(cmocka_unit_test(each_kind_of_fault_is_noticed_and_only_hand_overs_are_excused),
          cmocka_unit_test_setup_teardown(textbook_and_portable, compile_unoptimised, compile_as_usual),
          cmocka_unit_test(gpu_lines_columns_and_tiles), cmocka_unit_test(gpu_real_data),
          cmocka_unit_test(gpu_primes_and_convolutions), cmocka_unit_test(gpu_chains), cmocka_unit_test(cpu_kernels))
