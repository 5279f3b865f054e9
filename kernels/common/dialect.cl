/* How these kernels are specialised.
 *
 * They read their sizes from a description (pass.h). With SPECIALIZED = 1 that is a constant of the
 * program: once every function is inlined, the compiler knows each length, stride and radix, unrolls
 * the loops, keeps small arrays in registers, and drops each branch that the plan does not take.
 * With SPECIALIZED = 0 it is an argument, and one program serves every problem.
 *
 * A macro that starts with USES_ is 0 if no pass of the program has that feature. The test beside it would say the
 * same, but only after the compiler had spent a third of its time on code that it then drops.
 *
 * WIDE_INDEX is 1 where an index can pass 2^31. PTX is 1 on devices that take NVIDIA's assembly.
 *
 * The host compiles these files as C too, and defines these words itself:
 * src/problem/description.h and src/host/dialect_as_c.h.
 */
#pragma once
#if defined __OPENCL_VERSION__ || defined __OPENCL_C_VERSION__
#include "common/precision.cl"

#define INLINE static inline __attribute__((always_inline))

/* Clang's plain "unroll" would also unroll a loop in part, before inlining reveals its length. */
#if !SPECIALIZED
#define unrolled_for for
#elif __clang_major__ >= 8
#define unrolled_for _Pragma("clang loop unroll(full)") for
#else
#define unrolled_for _Pragma("unroll") for
#endif

/* For a rare path, which should stay small. */
#define rolled_for _Pragma("unroll 1") for

/* Dividing by a constant is cheaper without a sign. */
#if WIDE_INDEX
typedef long index_t;
typedef ulong count_t;
#else
typedef int index_t;
typedef uint count_t;
#endif
typedef long int64;
#endif
