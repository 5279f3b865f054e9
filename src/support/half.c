#include "support/half.h"

#include <math.h>

/* A half has a sign, 5 bits of exponent and 10 of fraction. */
float half_to_float(uint16_t bits)
{
    const int exponent = bits >> 10 & 31, fraction = bits & 1023;
    const float size = exponent == 31 ? (fraction ? NAN : INFINITY)
                       : exponent     ? ldexpf((float)(1024 + fraction), exponent - 25)
                                      : ldexpf((float)fraction, -24);
    return bits & 0x8000 ? -size : size;
}

/* Rounds to the nearest, ties to even. A fraction that rounds up to 2048 carries into the exponent. */
uint16_t float_to_half(float value)
{
    const int sign = signbit(value) ? 0x8000 : 0;
    if (!(fabsf(value) < 65520)) return (uint16_t)(sign | (isnan(value) ? 0x7e00 : 0x7c00));
    const int exponent = fabsf(value) < 0x1p-14F ? -14 : ilogbf(value);
    return (uint16_t)(sign | (((exponent + 14) << 10) + (int)rintf(ldexpf(fabsf(value), 10 - exponent))));
}
