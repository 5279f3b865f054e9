/* What fuzzing found. Inputs for which a target's own properties are test enough are among its seeds instead. */
#include "rows.h"
#include "schedules.h"

#include <fftw3.h>
#include <stdlib.h>

TEST(a_cached_plan_is_not_taken_where_offsets_matter)
{
    const clfft_ct_problem together = {R2C, SHAPE(96), .batch = 24, IN_PLACE, .input.offset = 6, .output.offset = 3};
    clfft_ct_problem apart = together;
    apart.input.offset = 0;
    assert_int_equal(faults_in(UNTUNED, together, runs_right), 0);
    assert_int_equal(faults_in(UNTUNED, apart, runs_right), 0);

    clfft_ct_problem textbook = {SHAPE(8), .algorithm = CLFFT_CT_TEXTBOOK};
    clfft_ct_plan *plan;
    assert_int_equal(faults_in(TEXTBOOK, (clfft_ct_problem){SHAPE(8), .batch = 128}, runs_right), 0);
    textbook.batch = 128, textbook.input.offset = 2;
    assert_refused(clfft_ct_plan_create(context_for(TEXTBOOK), &textbook, &plan), CLFFT_CT_UNSUPPORTED, "contiguous");
}

#define TWO_TO(power) (INT64_C(1) << (power))

/* The validator refuses a little more than each of these, at which the planner's sums would overflow. */
TEST(problems_at_the_limits_are_planned)
{
    static const clfft_ct_problem problems[] = {
        {SHAPE(TWO_TO(48))},
        {SHAPE(TWO_TO(48) - 59)},
        {CONV, SHAPE(TWO_TO(46)), MODE(FULL)},
        {R2R, SHAPE(TWO_TO(34)), .r2r = {CLFFT_CT_DST1}, .input = {.extent = {1}, .strides = {TWO_TO(22)}}},
        {CONV, SHAPE(TWO_TO(29)), TAPS(30000), .output = {.extent = {1}, .strides = {TWO_TO(26)}}},
        {STFT, SHAPE(2), FRAMES(TWO_TO(20), TWO_TO(48)), .input.strides = {64}},
    };
    for (example_device device = 0; device < EXAMPLE_DEVICES; device++) {
        const device_traits traits = traits_of_example(device);
        for (size_t i = 0; i < COUNT(problems); i++) assert_ok(plan_soundly(&problems[i], &traits));
    }
}

TEST(fftw_wisdom_survives_an_editor)
{
    static const char *const untidy[] = {
        "\xEF\xBB\xBF(clfft-ct fftw_wisdom 1\r\npatient a shape\r\nclfft-ct wisdom 1\r\nend 0\r\n)\r\n",
        "(clfft-ct fftw_wisdom 1\rpatient a shape\rclfft-ct wisdom 1\rend 0\r)",
        "\n (clfft-ct fftw_wisdom 1 \n\n\tpatient a shape \t\n\n clfft-ct wisdom 1\n end 0 \n\n )\n",
    };
    for (size_t i = 0; i < COUNT(untidy); i++) {
        fftw_forget_wisdom();
        assert_true(fftw_import_wisdom_from_string(untidy[i]));
        char *tidy = fftw_export_wisdom_to_string();
        assert_string_equal(tidy, "(clfft-ct fftw_wisdom 1\npatient a shape\nclfft-ct wisdom 1\nend 0\n)\n");
        free(tidy);
    }
    assert_false(fftw_import_wisdom_from_string("(clfft-ct fftw_wisdom 12\nclfft-ct wisdom 1\nend 0\n)\n"));
}

RUN_TESTS(cmocka_unit_test(a_cached_plan_is_not_taken_where_offsets_matter),
          cmocka_unit_test(problems_at_the_limits_are_planned), cmocka_unit_test(fftw_wisdom_survives_an_editor))
