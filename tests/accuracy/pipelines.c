/* Convolutions and short-time transforms. */
#include "rows.h"

#include <stdlib.h>

TEST(every_mode_at_short_lengths)
{
    static const int64_t sizes[][2] = {{1, 1}, {8, 1}, {8, 4}, {9, 4}, {8, 5}, {16, 16}, {37, 11}, {5, 12}, {6, 9}};
    int faults = 0;
    for (size_t s = 0; s < COUNT(sizes); s++)
        for (clfft_ct_conv_mode mode = CLFFT_CT_CIRCULAR; mode <= CLFFT_CT_VALID; mode++)
            for (int options = 0; options < 16; options++) {
                if (sizes[s][1] > sizes[s][0] && (mode == CLFFT_CT_CIRCULAR || mode == CLFFT_CT_VALID)) continue;
                clfft_ct_problem problem = {.kind = options & 1 ? CLFFT_CT_REAL_CONV : CLFFT_CT_CONV,
                                            SHAPE(sizes[s][0]),
                                            TAPS(sizes[s][1]),
                                            .filter.mode = mode,
                                            .filter.correlate = options & 2,
                                            .filter.per_item = options & 4,
                                            .filter.spectrum = options & 8};
                faults += faults_in(UNTUNED, problem, runs_right);
            }
    assert_int_equal(faults, 0);
}

TEST(convolutions)
{
    static const row rows[] = {
        {SPLITS, {CONV, SHAPE(2048), .batch = 3, IN_PLACE}},
        {WHOLE, {CONV, F64, SHAPE(101), .filter.correlate = true, .filter.per_item = true}},
        {GPU, {CONV, SHAPE(100), TAPS(29), MODE(FULL)}},
        {TUNED, {CONV, SHAPE(100), TAPS(30), MODE(FULL), .filter.spectrum = true}},
        {GPU, {REAL_CONV, SHAPE(20), TAPS(75), MODE(SAME), .filter.correlate = true}},
        {WHOLE, {REAL_CONV, SHAPE(50000), TAPS(33), MODE(SAME), .batch = 2}},
        {0, {REAL_CONV, SHAPE(50000), TAPS(18), MODE(FULL)}}, /* one tap too many for frames that overlap by 16 */
        {CHUNKED, {CONV, SHAPE(20011), TAPS(16), MODE(VALID), .batch = 3, .filter.per_item = true}},
        {TUNED | GPU_SPLIT, {REAL_CONV, SHAPE(45, 50), TAPS(7, 12), MODE(VALID), .filter.correlate = true}},
        {GPU, {REAL_CONV, F64, SHAPE(8, 6, 10), .filter.spectrum = true, .scale = 0.5}},
        {TUNED, {CONV, SHAPE(7, 5, 9), AXES(2, 0), TAPS(4, 3), MODE(SAME), SPLIT_PLANES}},
    };
    CHECK_ROWS(rows);
}

TEST(short_time_transforms)
{
    static const row rows[] = {
        {GPU, {STFT, F64, SHAPE(1000), FRAMES(45, 20), .frames.unpadded = true, .batch = 3}},
        {TUNED, {STFT, SHAPE(900), FRAMES(74, 100), .input.format = CLFFT_CT_INT16, .output.pitch = 41}},
        {GPU_SPLIT, {STFT, SHAPE(9000), FRAMES(2048, 512), .window = {taper}, SCALED(UNITARY)}},
        {0, {STFT, SHAPE(10), FRAMES(32, 8), .window = {taper}}},
        {WHOLE | CHUNKED, {ISTFT, SHAPE(3001), FRAMES(128, 32), .window = {taper}, .batch = 3}},
        {0, {ISTFT, F64, SHAPE(45 + 20 * 30), FRAMES(45, 20), .frames.unpadded = true, .window = {taper}}},
        {0, {ISTFT, SHAPE(640), FRAMES(64, 64)}},
    };
    CHECK_ROWS(rows);
}

/* Each lies within the bound of the definition, so the two lie within twice that of each other. */
static bool matches_its_unfused_twin(trial *t)
{
    trial twin;
    bool ran = trial_open(&twin, UNFUSED, &t->problem) && trial_prepare(&twin, 1) && trial_execute(&twin) &&
               trial_prepare(t, 1) && trial_execute(t);
    int64_t count = reference_count(&t->output);
    reference_expected unfused = {count, allocate((size_t)count * sizeof(int64_t)),
                                  allocate((size_t)count * sizeof(reference_value))};
    for (int64_t i = 0; ran && i < count; i++) {
        unfused.places[i] = reference_place(&twin.output, i);
        unfused.values[i] = reference_get(&twin.output, unfused.places[i]);
    }
    double difference = ran ? reference_error(&unfused, &t->output) : 0;
    bool right = ran && trial_is_right(t) && trial_is_right(&twin) &&
                 (difference <= 2 * reference_bound(&t->problem) || trial_fault(t, "twins differ by %g", difference));
    free(unfused.places);
    free(unfused.values);
    trial_close(&twin);
    return right;
}

TEST(fused_plans_match_their_unfused_twins)
{
    static const row rows[] = {
        {WHOLE, {CONV, SHAPE(1024), .batch = 5}},
        {WHOLE, {CONV, SHAPE(32, 32), .batch = 3}},
        {WHOLE, {REAL_CONV, SHAPE(512), .batch = 5}},
        {WHOLE, {STFT, SHAPE(5000), FRAMES(1024, 256), .window = {taper}, .output.format = CLFFT_CT_POWER}},
    };
    assert_int_equal(faults_in_rows(rows, COUNT(rows), matches_its_unfused_twin), 0);
}

RUN_TESTS(cmocka_unit_test(every_mode_at_short_lengths), cmocka_unit_test(convolutions),
          cmocka_unit_test(short_time_transforms), cmocka_unit_test(fused_plans_match_their_unfused_twins))
