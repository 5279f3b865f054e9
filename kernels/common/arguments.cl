/* What every portable and tuned kernel is given, and how it finds a line in it. */
#pragma once
#include "common/complex.cl"
#include "common/constants.cl"
#include "common/launch.h"

#if SPECIALIZED
#define DESCRIPTION_ARGUMENTS
#else
#define DESCRIPTION_ARGUMENTS , constant fft_pass *passes, constant real *roots_of_unity
#endif

/* `restrict` lets loads of the tables run ahead, where there are registers to spare for them. */
#if RESTRICT_TABLES
#define TABLES global const real2 *restrict
#else
#define TABLES global const real2 *
#endif

/* Each buffer adds to the cost of a launch, so a kernel takes only those that it uses. The host defines each macro that
 * starts with TAKES_ as 0 or 1. */
#define ARGUMENT_IF(is_taken, declaration) PASTE(ARGUMENT_IF_, is_taken)(declaration)
#define ARGUMENT_IF_0(declaration)
#define ARGUMENT_IF_1(declaration) declaration,
#define POINTER_IF(is_taken, pointer) PASTE(POINTER_IF_, is_taken)(pointer)
#define POINTER_IF_0(pointer) 0
#define POINTER_IF_1(pointer) pointer

// clang-format off
#define KERNEL_ARGUMENTS                                                                                               \
    ARGUMENT_IF(TAKES_INPUT, global char *in) ARGUMENT_IF(TAKES_OUTPUT, global char *out)                              \
    ARGUMENT_IF(TAKES_PLANES, global char *in_imag) ARGUMENT_IF(TAKES_PLANES, global char *out_imag)                   \
    ARGUMENT_IF(TAKES_SCRATCH, global real *scratch) ARGUMENT_IF(TAKES_COUNTERS, global uint *counters)                \
    ARGUMENT_IF(TAKES_FILTER, TABLES filter)                                                                           \
    ARGUMENT_IF(TAKES_USERS, global void *user_0) ARGUMENT_IF(TAKES_USERS, global void *user_1)                        \
    ARGUMENT_IF(TAKES_USERS, global void *user_2) ARGUMENT_IF(TAKES_USERS, global void *user_3)                        \
    TABLES tables, launch_numbers launch, real scale, real direction DESCRIPTION_ARGUMENTS
// clang-format on

/* The same, in a form that functions can pass on. */
typedef struct {
    global char *in, *in_imag, *out, *out_imag;
    global real *scratch;
    global const real2 *tables, *filter;
    global void *user_0, *user_1, *user_2, *user_3;
    int64 in_index, out_index;
    index_t first_item;
    real scale;
    real direction;     /* 1 forward, -1 inverse */
    index_t slot_shift; /* the slot of scratch that the current block uses, minus the block's number */
    int zero;           /* one that the compiler cannot see: core/stages.cl */
#if CALLBACK_LOCAL_BYTES
    local void *callback_memory;
#endif
} memory;

#define MEMORY_FROM_ARGUMENTS                                                                                          \
    {                                                                                                                  \
        POINTER_IF(TAKES_INPUT, in + launch.in_skip), POINTER_IF(TAKES_PLANES, in_imag + launch.in_imag_skip),         \
            POINTER_IF(TAKES_OUTPUT, out + launch.out_skip),                                                           \
            POINTER_IF(TAKES_PLANES, out_imag + launch.out_imag_skip), POINTER_IF(TAKES_SCRATCH, scratch), tables,     \
            POINTER_IF(TAKES_FILTER, filter), POINTER_IF(TAKES_USERS, user_0), POINTER_IF(TAKES_USERS, user_1),        \
            POINTER_IF(TAKES_USERS, user_2), POINTER_IF(TAKES_USERS, user_3), launch.in_index, launch.out_index,       \
            (index_t)launch.first_item, scale, direction, 0, (int)launch.zero                                          \
    }

INLINE cursor advance(cursor from, cursor step, index_t times)
{
    from.address += step.address * times;
    from.position += step.position * times;
    from.slide += step.slide * times;
    from.column += step.column * times;
    return from;
}

INLINE line_cursor advance_line(line_cursor from, line_cursor step, index_t times)
{
    from.in = advance(from.in, step.in, times);
    from.out = advance(from.out, step.out, times);
    from.filter += step.filter * times;
    return from;
}

/* A line's number holds the turn of each loop as one digit. */
INLINE line_cursor find_line(constant fft_pass *pass, const memory *mem, count_t number)
{
    line_cursor line = {
        {pass->in.block_size * mem->slot_shift, 0, 0, 0}, {pass->out.block_size * mem->slot_shift, 0, 0, 0}, 0};
    line = advance_line(line, pass->item_step, mem->first_item);
    unrolled_for (int i = 0; i < pass->loop_count - 1; i++) {
        const count_t length = (count_t)pass->loops[i].length;
        line = advance_line(line, pass->loops[i].step, (index_t)(number % length));
        number /= length;
    }
    return advance_line(line, pass->loops[pass->loop_count - 1].step, (index_t)number);
}

INLINE global const real2 *filter_of(constant fft_pass *pass, const memory *mem)
{
    return pass->filter == NO_TABLE ? mem->filter : mem->tables + pass->filter;
}

INLINE cplx real_twiddle(constant fft_pass *pass, const memory *mem, index_t k)
{
    return spread(mem->tables[pass->real_twiddles + k]);
}

INLINE int order_entry(const memory *mem, index_t table, index_t i) { return as_ints(mem->tables + table)[i]; }
