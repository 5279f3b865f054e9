/* Arithmetic that the kernels do, and that the planner must foresee to price its choices. Both C and OpenCL C. */
#ifndef SHARED_H
#define SHARED_H

/* A butterfly's radix is rows * columns, where each is 1, 2, 4, 8 or odd. */
INLINE int rows_of(int radix)
{
    if (radix % 2 == 0) return radix % 8 == 0 && radix != 16 ? 8 : radix % 4 == 0 ? 4 : 2;
    return radix % 3 == 0 ? 3 : radix % 5 == 0 ? 5 : 1;
}

/* Enough of a test for a radix's rows and columns, which share a factor only if one divides the other. */
INLINE bool are_coprime(int rows, int columns) { return columns % rows != 0 && rows % columns != 0; }

/* Whether an idle slot after every `pad` points moves the points of all butterflies alike: gpu/tile.cl. */
INLINE bool pads_in_step(int pad, int stride, int radix)
{
    const int span = stride * radix;
    return !pad || stride % pad == 0 || (pad % stride == 0 && (span % pad == 0 || pad % span == 0));
}

#endif
