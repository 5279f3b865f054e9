/* What a user's kernel calls. PUBLIC puts the user's own name for the transform before each of these.
 *
 * The host puts complex.cl, even_real.cl or odd_real.cl before this file. It defines TABLE_BITS as the bits of the
 * twiddles, and FORWARD_SCALE and INVERSE_SCALE. */
#include "embedded/order.cl"

enum {
    PUBLIC(group_size) = GROUP,
    PUBLIC(points) = ELEMENTS,
    PUBLIC(item_points) = (ELEMENTS + GROUP - 1) / GROUP,
    PUBLIC(scratch_points) = SCRATCH_ELEMENTS
};

/* NVIDIA's constant memory serves one address at a time, and each work-item wants a twiddle of its own. OpenCL C 1.2
 * has no other place for a table, but PTX has. */
#if CONSTANT_TABLES && DOUBLE
constant ulong table_bits[] __attribute__((aligned(16))) = {TABLE_BITS};
#elif CONSTANT_TABLES
constant uint table_bits[] __attribute__((aligned(8))) = {TABLE_BITS};
#elif DOUBLE
#define TABLE_IN_PTX ".global .align 16 .b64 bits[] = {" TABLE_BITS "};"
#else
#define TABLE_IN_PTX ".global .align 8 .b32 bits[] = {" TABLE_BITS "};"
#endif

INLINE table own_tables(void)
{
#if CONSTANT_TABLES
    return (table)table_bits;
#else
    table start;
    __asm__("{" TABLE_IN_PTX " mov.u64 %0, bits; }" : "=l"(start));
    return start;
#endif
}

/* The scratch may still be in use from an earlier call. */
INLINE void transform_registers(real2 *x, local real2 *scratch, bool is_inverse)
{
    tile_view tile = {(local slot *)scratch, own_tables(), true};
    if (is_inverse) transform_inverse(&tile, x);
    else transform_forward(&tile, x);
    unrolled_for (int p = 0; p < PUBLIC(item_points); p++)
        x[p] = scale_by(x[p], is_inverse ? INVERSE_SCALE : FORWARD_SCALE);
}

/* While the points are in registers their memory is free, so `scratch` may be `data`. */
INLINE void transform_local(local real2 *data, local real2 *scratch, bool is_inverse)
{
    real2 x[PUBLIC(item_points)];
    wait_for_group();
    unrolled_for (int p = 0; p < PUBLIC(item_points); p++) {
        const hand mine = hand_in_turn(users_deal(), p);
        x[p] = mine.exists ? data[mine.number] : zero();
    }
    transform_registers(x, scratch, is_inverse);
    wait_for_group();
    unrolled_for (int p = 0; p < PUBLIC(item_points); p++) {
        const hand mine = hand_in_turn(users_deal(), p);
        if (mine.exists) data[mine.number] = x[p];
    }
    wait_for_group();
}

INLINE void PUBLIC(forward)(real2 *x, local real2 *scratch) { transform_registers(x, scratch, false); }
INLINE void PUBLIC(inverse)(real2 *x, local real2 *scratch) { transform_registers(x, scratch, true); }
INLINE void PUBLIC(forward_local)(local real2 *data, local real2 *scratch) { transform_local(data, scratch, false); }
INLINE void PUBLIC(inverse_local)(local real2 *data, local real2 *scratch) { transform_local(data, scratch, true); }
