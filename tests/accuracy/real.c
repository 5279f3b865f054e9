/* Real data: to and from spectra, and the real-to-real kinds. */
#include "rows.h"

TEST(real_to_complex_and_back)
{
    static const row rows[] = {
        {WHOLE, {R2C, SHAPE(1024), .batch = 5}},
        {GPU, {R2C, F64, SHAPE(1001), IN_PLACE, SCALED(FORWARD)}},
        {SPLITS, {R2C, SHAPE(6000), .batch = 3, IN_PLACE}},
        {SPLITS, {C2R, F64, SHAPE(4096), .batch = 3, SCALED(INVERSE)}},
        {CHUNKED, {C2R, SHAPE(12, 40), .batch = 7}},
        {TUNED, {R2C, SHAPE(2 * 53)}},
        {GPU, {C2R, SHAPE(53), IN_PLACE}},
        {GPU | UNFUSED, {R2C, SHAPE(32, 32), .batch = 3}},
        {GPU, {C2R, SHAPE(6, 10, 9), IN_PLACE, SCALED(UNITARY)}},
        {TUNED, {R2C, F64, SHAPE(12, 7), AXES(1, 0)}},
        {0, {C2R, SHAPE(5, 14, 3), AXES(1)}},
        {GPU, {R2C, SHAPE(4, 1)}},
        {TUNED, {C2R, SHAPE(1)}},
    };
    CHECK_ROWS(rows);
}

TEST(every_r2r_kind_at_short_lengths)
{
    int faults = 0;
    for (clfft_ct_r2r_kind kind = CLFFT_CT_DCT1; kind <= CLFFT_CT_HC2R; kind++)
        for (int64_t n = kind == CLFFT_CT_DCT1 ? 2 : 1; n <= 40; n++) {
            faults += faults_in(UNTUNED, (clfft_ct_problem){R2R, F32, SHAPE(n), .r2r = {kind}, IN_PLACE}, runs_right);
            faults +=
                faults_in(UNTUNED, (clfft_ct_problem){R2R, F64, SHAPE(n), .r2r = {kind}, SCALED(FORWARD)}, runs_right);
        }
    assert_int_equal(faults, 0);
}

/* Between them the rows give every kind an even and an odd length. */
TEST(r2r_kinds_by_axis)
{
    static const row rows[] = {
        {WHOLE | UNFUSED, {R2R, SHAPE(8, 8), .r2r = {CLFFT_CT_DCT2, CLFFT_CT_DCT2}}},
        {GPU, {R2R, F64, SHAPE(15, 20), .r2r = {CLFFT_CT_DCT3, CLFFT_CT_DCT3}, IN_PLACE}},
        {GPU,
         {R2R, SHAPE(3, 6, 8), .r2r = {CLFFT_CT_DCT2, CLFFT_CT_DCT2, CLFFT_CT_DCT2}, .input.extent = {0, 5, 7},
          .output.extent = {0, 4, 5}}},
        {WHOLE, {R2R, SHAPE(9, 10, 12), .r2r = {CLFFT_CT_DCT1, CLFFT_CT_DCT3, CLFFT_CT_DCT4}}},
        {GPU, {R2R, F64, SHAPE(7, 10, 12), .r2r = {CLFFT_CT_DST1, CLFFT_CT_DST2, CLFFT_CT_DST3}, IN_PLACE}},
        {TUNED, {R2R, SHAPE(6, 10, 12), .r2r = {CLFFT_CT_DST4, CLFFT_CT_R2HC, CLFFT_CT_HC2R}, SCALED(UNITARY)}},
        {GPU, {R2R, SHAPE(9, 5, 15), .r2r = {CLFFT_CT_DHT, CLFFT_CT_HC2R, CLFFT_CT_R2HC}}},
        {TUNED, {R2R, F64, SHAPE(5, 9, 7), .r2r = {CLFFT_CT_DST2, CLFFT_CT_DST3, CLFFT_CT_DST4}}},
        {GPU, {R2R, SHAPE(15, 7, 38), .r2r = {CLFFT_CT_DCT3, CLFFT_CT_DCT4, CLFFT_CT_DCT1}}},
        {TUNED, {R2R, SHAPE(1, 6, 16), .r2r = {CLFFT_CT_DCT4, CLFFT_CT_DST1, CLFFT_CT_DHT}}},
        {SPLITS, {R2R, SHAPE(4096), .r2r = {CLFFT_CT_DCT2}, .batch = 3, IN_PLACE}},
    };
    CHECK_ROWS(rows);
}

RUN_TESTS(cmocka_unit_test(real_to_complex_and_back), cmocka_unit_test(every_r2r_kind_at_short_lengths),
          cmocka_unit_test(r2r_kinds_by_axis))
