/* IEEE half precision, which C11 lacks. */
#ifndef HALF_H
#define HALF_H

#include <stdint.h>

float half_to_float(uint16_t bits);
uint16_t float_to_half(float value);

#endif
