/* Where the elements lie, and what is done to them on the way in and out. */
#include "rows.h"

TEST(chosen_axes)
{
    static const row rows[] = {
        {WHOLE, {SHAPE(20, 7), AXES(0)}},
        {GPU, {F64, SHAPE(6, 5, 8), AXES(-1, 0), SCALED(INVERSE)}},
        {CPU_SPLIT, {SHAPE(3, 2048, 5), AXES(1), IN_PLACE}},
        {TUNED, {SHAPE(2, 3, 2, 4, 2, 5, 2, 3), AXES(1, 5), .batch = 2}},
        {0, {SHAPE(2, 3, 2, 4, 2, 5, 2, 3), .batch = 2}},
    };
    CHECK_ROWS(rows);
}

TEST(strides_and_planes)
{
    static const row rows[] = {
        {WHOLE, {SHAPE(12, 10), .input.strides = {1, 13}, .output.strides = {25, 2}}},
        {WHOLE,
         {SHAPE(48), .batch = 23, .input = {.strides = {-2}, .distance = 100, .offset = 94},
          .output = {.strides = {23}, .distance = -1, .offset = 22}}},
        {0, {SHAPE(32), .batch = 40, .input.distance = 5}},
        {0, {SHAPE(4, 32), AXES(1), .input.strides = {0, 1}}},
        {GPU, {SHAPE(16, 16), IN_PLACE, .input.strides = {16, 1}, .output.strides = {1, 16}}},
        {WHOLE, {SHAPE(60), SPLIT_PLANES}},
        {GPU_SPLIT, {F64, SHAPE(1200), .batch = 3, SPLIT_PLANES, IN_PLACE}},
        {TUNED, {R2C, SHAPE(6, 20), .output.format = CLFFT_CT_SPLIT}},
        {0, {C2R, SHAPE(6, 21), .input.format = CLFFT_CT_SPLIT}},
    };
    CHECK_ROWS(rows);
}

TEST(half_storage)
{
    static const row rows[] = {
        {WHOLE, {F16, SHAPE(256)}},
        {GPU_SPLIT, {F16, SHAPE(48, 40), IN_PLACE, SCALED(UNITARY)}},
        {TUNED, {F16, R2C, SHAPE(100)}},
        {0, {F16, C2R, SHAPE(9, 37), .input.format = CLFFT_CT_SPLIT}},
        {0, {F16, R2R, SHAPE(64), .r2r = {CLFFT_CT_DCT2}}},
    };
    CHECK_ROWS(rows);
}

/* A CPU converts whole vectors, and then what is left of a bundle or of a row. No offset here is a vector's multiple.
 */
TEST(numbers_of_16_bits_in_vectors)
{
    static const row rows[] = {
        {TUNED, {F16, SHAPE(37, 21), .input.offset = 3, .output.offset = 1}},
        {TUNED, {F16, SHAPE(3), .batch = 41, SPLIT_PLANES}},
        {TUNED, {F16, R2R, SHAPE(35, 19), .r2r = {CLFFT_CT_DST2, CLFFT_CT_DCT3}, .input.offset = 5}},
        {TUNED, {R2C, SHAPE(45), .batch = 37, .input = {.format = CLFFT_CT_INT16, .offset = 1}}},
        {TUNED, {F64, SHAPE(20, 21), .axis_count = 1, .axes = {0}, .input.format = CLFFT_CT_INT16}},
    };
    CHECK_ROWS(rows);
}

TEST(padding_and_cropping)
{
    static const row rows[] = {
        {WHOLE, {SHAPE(32, 48), .input.extent = {10, 21}}},
        {SPLITS, {SHAPE(2048), .batch = 3, .input.extent = {700}, .output.extent = {1500}}},
        {GPU, {F64, SHAPE(20, 18), .input.extent = {25, 19}, .output.extent = {11, 23}}},
        {TUNED, {R2C, SHAPE(16, 64), .input.extent = {9, 33}, .output.extent = {0, 20}}},
        {GPU, {C2R, SHAPE(16, 64), .input.extent = {0, 12}, .output.extent = {13, 51}}},
        {0, {R2R, SHAPE(41), .r2r = {CLFFT_CT_DCT2}, .input.extent = {30}}},
    };
    CHECK_ROWS(rows);
}

TEST(built_in_loads_and_stores)
{
    static const row rows[] = {
        {WHOLE,
         {R2C, SHAPE(512), .window = {taper}, .input.format = CLFFT_CT_INT16, .output.format = CLFFT_CT_POWER,
          .scale = 0x1p-15}},
        {WHOLE, {SHAPE(15, 16), .window = {taper, taper}, .output = {.centered = true, .format = CLFFT_CT_MAGNITUDE}}},
        {GPU_SPLIT, {F64, SHAPE(1125), .input.centered = true, .output.centered = true, IN_PLACE}},
        {0, {R2C, SHAPE(9, 12), .output.centered = true}},
        {0, {C2R, SHAPE(9, 12), .input.centered = true}},
        {0, {SHAPE(32), .output.format = CLFFT_CT_MAGNITUDE, .scale = 0x1p100}}, /* the squares overflow */
        {0, {F64, SHAPE(101), .input.format = CLFFT_CT_INT16, .window = {taper}}},
    };
    CHECK_ROWS(rows);
}

RUN_TESTS(cmocka_unit_test(chosen_axes), cmocka_unit_test(strides_and_planes), cmocka_unit_test(half_storage),
          cmocka_unit_test(numbers_of_16_bits_in_vectors), cmocka_unit_test(padding_and_cropping),
          cmocka_unit_test(built_in_loads_and_stores))
