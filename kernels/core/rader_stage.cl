/* A first stage whose radix is a large prime p, by Rader's algorithm: each butterfly is a circular convolution of p - 1
 * points. With w = exp(-2 pi i / p), and sums over a from 0 to p-2:
 *
 *     X[g^-b] = x[0] + the sum of x[g^a] w^(g^(a-b))        X[0] = x[0] + the sum of x[g^a]
 *
 * So the points are put in the order of a, and go through a DFT, a product with the spectrum of those powers of w, and
 * an inverse DFT, which is the conjugate of the DFT of the conjugate. The results come in the order of b.
 *
 * A line's m butterflies lie side by side, so point a of butterfly i is number a m + i. Point 0 of each butterfly waits
 * in the registers of the work-item that will hold bin 0 of its first DFT.
 */
#pragma once
#include "core/primes.cl"
#include "core/stages.cl"

#define RADER_STAGES LAYOUT->primes[0].dft_stages
#define RADER_THERE LAYOUT->dft_stages
#define RADER_BACK (RADER_THERE + RADER_STAGES)

/* The hands between the two DFTs. The first m have bin 0 of each. */
INLINE deal spectrum_deal(void) { return deal_before(PASS, LAYOUT, RADER_BACK); }
INLINE bool has_bin_0(hand mine) { return mine.exists && mine.number < prime_butterflies(0); }

/* In the first and last deal of either DFT a hand spans the line. This is the a, or the b, of its point r. */
INLINE int exponent_in_hand(deal d, hand mine, int r)
{
    return quotient(mine.number, prime_butterflies(0)) + r * d.stride / prime_butterflies(0);
}

INLINE int butterfly_of_hand(hand mine) { return modulo(mine.number, prime_butterflies(0)); }

INLINE void take_first_points(const tile_view *tile, cplx *firsts)
{
    unrolled_for (int round = 0; round < rounds_of(spectrum_deal()); round++) {
        const hand mine = hand_in_turn(spectrum_deal(), round);
        if (has_bin_0(mine))
            firsts[round] = with_part(tile, firsts[round], *prime_point(tile, 0, mine.line, mine.number, 0));
    }
}

INLINE void take_by_powers(const tile_view *tile, cplx *x)
{
    const deal d = deal_before(PASS, LAYOUT, RADER_THERE);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        cplx *points = x + round * d.size;
        unrolled_for (int r = 0; r < d.size; r++) {
            const int j = mine.exists ? generator_power(tile, 0, exponent_in_hand(d, mine, r)) : 0;
            const slot part = mine.exists ? *prime_point(tile, 0, mine.line, butterfly_of_hand(mine), j) : (slot)0;
            points[r] = with_part(tile, points[r], part);
        }
    }
}

/* Bin 0 of the first DFT is the sum that X[0] needs, and adding x[0] to bin 0 of the product adds it to every other
 * result. `firsts` comes as x[0] and leaves as X[0]. The table is halved, so that the second DFT cannot overflow. */
INLINE void multiply_by_roots(const tile_view *tile, cplx *x, cplx *firsts)
{
    const deal d = spectrum_deal();
    table spectrum = tile->tables + LAYOUT->primes[0].spectrum;
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        if (!mine.exists) continue;

        cplx *bins = x + round * d.size;
        const cplx first = firsts[round];
        firsts[round] = add(first, bins[0]);
        unrolled_for (int r = 0; r < d.size; r++)
            bins[r] = conjugate(multiply(bins[r], spread(spectrum[exponent_in_hand(d, mine, r)])));
        bins[0] = add_scaled(bins[0], conjugate(first), (real)0.5f);
    }
}

/* g^-b is g^(p-1-b). */
INLINE void share_by_powers(const tile_view *tile, const cplx *x, const cplx *firsts)
{
    const deal d = deal_after(PASS, LAYOUT, RADER_BACK + RADER_STAGES - 1);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        if (!mine.exists) continue;
        unrolled_for (int r = 0; r < d.size; r++) {
            const int k = generator_power(tile, 0, LAYOUT->primes[0].radix - 1 - exponent_in_hand(d, mine, r));
            *prime_bin(tile, 0, mine.line, butterfly_of_hand(mine), k) =
                part_of(tile, scale_by(conjugate(x[round * d.size + r]), 2));
        }
    }
    unrolled_for (int round = 0; round < rounds_of(spectrum_deal()); round++) {
        const hand mine = hand_in_turn(spectrum_deal(), round);
        if (has_bin_0(mine)) *prime_bin(tile, 0, mine.line, mine.number, 0) = part_of(tile, firsts[round]);
    }
}

INLINE void rader_dft(tile_view *tile, cplx *x, int first_stage)
{
    run_first_stage(tile, x, first_stage);
    RUN_LATER_STAGES(first_stage, RADER_STAGES);
}

INLINE void run_rader_stage(tile_view *tile, cplx *x)
{
    cplx firsts[ITEM_POINTS] = {0};
    for_each_part(tile)
    {
        share_points(tile, x, prime_deal(PASS, LAYOUT));
        take_by_powers(tile, x);
        take_first_points(tile, firsts);
    }
    rader_dft(tile, x, RADER_THERE);
    multiply_by_roots(tile, x, firsts);
    forget_twiddles(tile);
    rader_dft(tile, x, RADER_BACK);
    for_each_part(tile)
    {
        start_writing(tile);
        share_by_powers(tile, x, firsts);
        take_prime_bins(tile, x, 0);
    }
}
