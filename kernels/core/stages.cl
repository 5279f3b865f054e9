/* The stages of a tile's DFTs.
 *
 * These are the stages of portable/stockham.cl. There, a stage reads its points from device memory and writes them
 * back. Here they stay in the array x, and between two stages they are dealt afresh through local memory:
 *
 *     x --butterflies--> x --exchange--> x --butterflies--> x --exchange--> x --butterflies--> x
 *
 * The host defines TWIDDLE_PRODUCTS, which twiddle_row() in layout.h explains.
 */
#pragma once
#include "core/exchange.cl"
#include "radix/butterfly.cl"

/* w^r, where w is exp(-2 pi i k / (done * radix)). A stage's table has a row for each r from 1, and a column for each k
 * below `done`. `powers` points to the top of column k. With TWIDDLE_PRODUCTS, w^7 is w^4 w^3. */
INLINE cplx twiddle(table powers, int done, int r)
{
    const int rest = TWIDDLE_PRODUCTS && r > 4 ? r % 4 : 0;
    const cplx power = spread(powers[twiddle_row(r - rest, TWIDDLE_PRODUCTS) * done]);
    return rest ? multiply(power, spread(powers[twiddle_row(rest, TWIDDLE_PRODUCTS) * done])) : power;
}

INLINE void apply_twiddles(cplx *points, int radix, table powers, int done)
{
    unrolled_for (int r = 1; r < radix; r++) points[r] = multiply(points[r], twiddle(powers, done, r));
}

/* A hand holds bin k of `radix` DFTs of length `done`. Twiddles and then a DFT of `radix` points merge them. In one
 * dimension, k is the hand's number mod `done`. */
INLINE void merge_hand(const tile_view *tile, cplx *points, int stage, hand mine)
{
    constant pass_stage *own = &PASS->stages[stage];
    const int done = (int)own->done, k = modulo(quotient(mine.number, points_apart(PASS, LAYOUT, stage)), done);
    if (done > 1) apply_twiddles(points, own->radix, tile->tables + own->twiddles + k, done);
    butterfly(points, own->radix, roots_of_unity + own->roots);
}

/* The first stage finds its hands already in x. */
INLINE void run_first_stage(const tile_view *tile, cplx *x, int stage)
{
    const deal d = deal_before(PASS, LAYOUT, stage);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        if (mine.exists) merge_hand(tile, x + round * d.size, stage, mine);
    }
}

INLINE void run_stage(tile_view *tile, cplx *x, int stage)
{
    const deal d = deal_before(PASS, LAYOUT, stage);
    start_exchange(tile, x, deal_after(PASS, LAYOUT, stage - 1), d);

    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        cplx *points = x + round * d.size;
        if (mine.exists) {
            take_hand(tile, points, d, mine); /* the rest of the exchange */
            merge_hand(tile, points, stage, mine);
        } else {
            clear_points(points, d.size);
        }
    }
}

/* A loop over the `count` - 1 stages that follow the first. It is spelled out, because each stage's number must be a
 * constant before its own loops can unroll. */
#define RUN_STAGE(first, count, i)                                                                                     \
    if (i < STAGE_ROOM && i < (count)) run_stage(tile, x, (first) + i)
#define RUN_LATER_STAGES(first, count)                                                                                 \
    do {                                                                                                               \
        RUN_STAGE(first, count, 1);                                                                                    \
        RUN_STAGE(first, count, 2);                                                                                    \
        RUN_STAGE(first, count, 3);                                                                                    \
        RUN_STAGE(first, count, 4);                                                                                    \
        RUN_STAGE(first, count, 5);                                                                                    \
        RUN_STAGE(first, count, 6);                                                                                    \
        RUN_STAGE(first, count, 7);                                                                                    \
        RUN_STAGE(first, count, 8);                                                                                    \
        RUN_STAGE(first, count, 9);                                                                                    \
        RUN_STAGE(first, count, 10);                                                                                   \
        RUN_STAGE(first, count, 11);                                                                                   \
    } while (0)

/* The way back of a convolution may use the same twiddles as the way there. Seeing that, the compiler would keep them
 * all in registers and run out. So their addresses gain a zero that it cannot know. */
INLINE void forget_twiddles(tile_view *tile) { tile->tables += tile->zero; }
