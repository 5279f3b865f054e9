/* Complex transforms of every sort of length, on every algorithm. */
#include "rows.h"

TEST(every_short_length)
{
    int faults = 0;
    for (int64_t n = 1; n <= 160; n++)
        for (clfft_ct_kind kind = CLFFT_CT_C2C; kind <= CLFFT_CT_C2R; kind++) {
            faults += faults_in(UNTUNED, (clfft_ct_problem){.kind = kind, F32, SHAPE(n)}, runs_right);
            faults += faults_in(UNTUNED, (clfft_ct_problem){.kind = kind, F64, SHAPE(n)}, runs_right);
        }
    assert_int_equal(faults, 0);
}

TEST(every_power_of_two)
{
    int faults = 0;
    for (int64_t n = 1; n <= 1 << 16; n *= 2) {
        faults += faults_in(UNTUNED | TEXTBOOK, (clfft_ct_problem){F32, SHAPE(n), IN_PLACE}, runs_right);
        faults += faults_in(UNTUNED | TEXTBOOK, (clfft_ct_problem){F64, SHAPE(n)}, runs_right);
    }
    assert_int_equal(faults, 0);
}

TEST(powers_of_two)
{
    static const row rows[] = {
        {TEXTBOOK | WHOLE, {F32, SHAPE(1), .scale = 3}},
        {TEXTBOOK | WHOLE, {F64, SHAPE(2), SCALED(UNITARY)}},
        {TEXTBOOK | WHOLE, {F32, SHAPE(16), SCALED(FORWARD)}},
        {TEXTBOOK | WHOLE | SPLITS | NO_F64 | STANDARD, {F32, SHAPE(1024), .batch = 5, SCALED(INVERSE)}},
        {TEXTBOOK | WHOLE | SPLITS, {F64, SHAPE(4096), .batch = 3, IN_PLACE}},
        {TEXTBOOK | TUNED | STANDARD, {F32, SHAPE(16384), .batch = 2}},
        {TEXTBOOK | GPU_SPLIT, {F32, SHAPE(1 << 18)}},
        {TEXTBOOK | WHOLE | UNFUSED, {F32, SHAPE(32, 32), .batch = 3, SCALED(UNITARY)}},
        {TEXTBOOK | TUNED | SPLITS, {F64, SHAPE(128, 64), .batch = 3, IN_PLACE, SCALED(INVERSE)}},
        {TEXTBOOK | WHOLE, {F32, SHAPE(8, 16, 32), .batch = 2}},
    };
    CHECK_ROWS(rows);
}

TEST(mixed_radices)
{
    static const row rows[] = {
        {WHOLE, {F32, SHAPE(360)}},
        {GPU, {F64, SHAPE(1000), IN_PLACE}},
        {CPU_SPLIT, {F32, SHAPE(2187)}},
        {WHOLE, {F32, SHAPE(5 * 7 * 11 * 13)}},
        {GPU, {F32, SHAPE(17)}},
        {TUNED, {F64, SHAPE(19 * 23)}},
        {GPU_SPLIT, {F32, SHAPE(29 * 31)}},
        {TUNED | CHUNKED, {F32, SHAPE(48000), .batch = 3, IN_PLACE}},
        {WHOLE, {F32, SHAPE(30, 42), .batch = 3}},
    };
    CHECK_ROWS(rows);
}

TEST(large_primes)
{
    static const row rows[] = {
        {WHOLE, {F32, SHAPE(37)}},
        {GPU, {F64, SHAPE(257), IN_PLACE}},
        {WHOLE | SPLITS | UNFUSED | NO_F64, {F32, SHAPE(1009), .batch = 3}},
        {CHUNKED, {F64, SHAPE(10007), .batch = 5, IN_PLACE, SCALED(INVERSE)}},
        {TUNED, {F32, SHAPE(65537)}},
        {GPU, {F32, SHAPE(37 * 41)}},
        {WHOLE, {F64, SHAPE(47, 6), .batch = 5}},
    };
    CHECK_ROWS(rows);
}

RUN_TESTS(cmocka_unit_test(every_short_length), cmocka_unit_test(every_power_of_two), cmocka_unit_test(powers_of_two),
          cmocka_unit_test(mixed_radices), cmocka_unit_test(large_primes))
