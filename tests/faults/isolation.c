/* A NaN, an infinity or a huge line changes not one bit of any other transform, nor of the next execution. */
#include "rows.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const long double poisons[] = {NAN, INFINITY, 1e30L};

/* Whether element `ordinal` of the input is poisoned, or whether that of the output may be touched by it. */
typedef bool region(const trial *t, const reference_array *array, int64_t ordinal);

/* So both even and odd items have a poisoned neighbour on each side, and the first and last are poisoned in turn. */
static int64_t poisoned_residue;
static bool in_every_third_item(const trial *t, const reference_array *array, int64_t ordinal)
{
    return ordinal / (reference_count(array) / t->problem.batch) % 3 == poisoned_residue;
}

static bool in_frames_of_one_sample(const trial *t, const reference_array *array, int64_t ordinal)
{
    const int64_t sample = t->problem.shape[0] / 2 + poisoned_residue, length = t->problem.frames.length;
    if (array == &t->input) return ordinal == sample;
    const int64_t start = ordinal / (length / 2 + 1) * t->problem.frames.hop - length / 2;
    return sample >= start && sample < start + length;
}

static void poison(const trial *t, const reference_array *array, void *data, region *inside, long double value)
{
    reference_array target = *array;
    target.data = data;
    for (int64_t i = 0, count = reference_count(array); i < count; i++)
        if (inside(t, array, i)) reference_set(&target, reference_place(array, i), __builtin_complex(value, value));
}

static bool differs_only_inside(const trial *t, const unsigned char *clean, region *inside)
{
    const size_t bytes = t->output.info.element_bytes;
    bool differs = false;
    for (int64_t i = 0, count = reference_count(&t->output); i < count; i++) {
        const size_t at = (size_t)reference_place(&t->output, i) * bytes;
        if (memcmp((const char *)t->output.data + at, clean + at, bytes) == 0) continue;
        if (!inside(t, &t->output, i)) return trial_fault(t, "the poison reached output %" PRId64, i);
        differs = true;
    }
    return differs || trial_fault(t, "the poison vanished");
}

static bool run_with_poisoned_input(trial *t, region *inside, long double value)
{
    poison(t, &t->input, t->planes[IN].before, inside, value);
    return trial_execute(t);
}

static bool run_with_poisoned_filters(trial *t, region *inside, long double value)
{
    poison(t, &t->filter, t->filter.data, inside, value);
    return clfft_ct_set_filter(t->plan, t->filter.data) == CLFFT_CT_OK && trial_execute(t);
}

/* Each poisoned run leaves its poison in the plan's scratch, where the next run's clean items then work. */
static bool contains_poison(trial *t, region *inside)
{
    if (!trial_prepare(t, 1) || !trial_execute(t)) return false;
    unsigned char *clean = memcpy(allocate(t->output.info.bytes), t->output.data, t->output.info.bytes);
    bool right = trial_is_right(t);
    for (size_t run = 0; run < 3 * COUNT(poisons) && right; run++) {
        poisoned_residue = (int64_t)(run % 3);
        trial_fill(t, 1);
        right = (t->problem.filter.per_item ? run_with_poisoned_filters : run_with_poisoned_input)(t, inside,
                                                                                                   poisons[run / 3]) &&
                differs_only_inside(t, clean, inside);
    }
    free(clean);
    return right;
}

static bool keeps_items_apart(trial *t) { return contains_poison(t, in_every_third_item); }
static bool keeps_frames_apart(trial *t) { return contains_poison(t, in_frames_of_one_sample); }

#define CHECK_ITEMS(...)                                                                                               \
    static const row rows[] = {__VA_ARGS__};                                                                           \
    assert_int_equal(faults_in_rows(rows, COUNT(rows), keeps_items_apart), 0)
#define INTERLEAVED(count)                                                                                             \
    .batch = (count), .input = {.strides = {count}, .distance = 1}, .output = {.strides = {count}, .distance = 1}

TEST(complex_and_real)
{
    CHECK_ITEMS({TEXTBOOK, {SHAPE(16), .batch = 65}}, {WHOLE, {SHAPE(47), .batch = 23}},
                {WHOLE, {R2C, SHAPE(45), .batch = 51}}, {WHOLE, {C2R, SHAPE(45), .batch = 51}},
                {WHOLE, {R2C, SHAPE(64), .batch = 33}}, {WHOLE, {C2R, SHAPE(30), INTERLEAVED(35)}},
                {SPLITS, {R2C, SHAPE(1024), .batch = 5}}, {SPLITS, {C2R, SHAPE(625), .batch = 5}},
                {0, {R2C, F64, SHAPE(16, 16), .batch = 9, IN_PLACE}}, {0, {C2R, F16, SHAPE(6, 37), .batch = 7}});
}

TEST(real_to_real)
{
    CHECK_ITEMS({WHOLE, {R2R, SHAPE(27), .r2r = {CLFFT_CT_DCT2}, .batch = 51}},
                {SPLITS, {R2R, SHAPE(1024), .r2r = {CLFFT_CT_DCT3}, .batch = 5}});
    int faults = 0;
    for (clfft_ct_r2r_kind kind = CLFFT_CT_DCT1; kind <= CLFFT_CT_HC2R; kind++)
        for (int64_t n = 14; n <= 15; n++)
            faults += faults_in(settings_from_environment(UNTUNED) & ~(unsigned)TEXTBOOK,
                                (clfft_ct_problem){R2R, SHAPE(n), .r2r = {kind}}, keeps_items_apart);
    assert_int_equal(faults, 0);
}

TEST(convolutions)
{
    CHECK_ITEMS({WHOLE, {REAL_CONV, SHAPE(63), .batch = 21}}, {SPLITS, {REAL_CONV, SHAPE(1024), .batch = 5}},
                {WHOLE, {REAL_CONV, SHAPE(60), TAPS(5), MODE(FULL), .filter.per_item = true, .batch = 17}},
                {0, {CONV, SHAPE(9, 10), TAPS(3, 3), MODE(SAME), .batch = 13}});
}

static bool keeps_long_signals_apart(trial *t)
{
    if (!strstr(clfft_ct_plan_description(t->plan), "overlap-save")) return trial_fault(t, "it is not overlap-save");
    return keeps_items_apart(t);
}

TEST(overlap_save)
{
    static const row rows[] = {{WHOLE | SPLITS, {REAL_CONV, SHAPE(40001), TAPS(9), MODE(SAME), .batch = 4}},
                               {0, {CONV, SHAPE(20001), TAPS(9), .batch = 4}}};
    assert_int_equal(faults_in_rows(rows, COUNT(rows), keeps_long_signals_apart), 0);
}

TEST(short_time_transforms)
{
    CHECK_ITEMS({WHOLE, {STFT, SHAPE(300), FRAMES(15, 5), .batch = 5}},
                {WHOLE, {ISTFT, SHAPE(300), FRAMES(15, 5), .batch = 5}},
                {SPLITS, {STFT, SHAPE(3000), FRAMES(1024, 512), .batch = 5}});
}

TEST(frames_of_one_signal)
{
    static const row rows[] = {{WHOLE, {STFT, SHAPE(700), FRAMES(15, 5), .batch = 1}},
                               {0, {STFT, SHAPE(700), FRAMES(32, 8), .window = {taper}, .batch = 1}}};
    assert_int_equal(faults_in_rows(rows, COUNT(rows), keeps_frames_apart), 0);
}

RUN_TESTS(cmocka_unit_test(complex_and_real), cmocka_unit_test(real_to_real), cmocka_unit_test(convolutions),
          cmocka_unit_test(overlap_save), cmocka_unit_test(short_time_transforms),
          cmocka_unit_test(frames_of_one_signal))
