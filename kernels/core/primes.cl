/* What the two kinds of stage for a large prime p have in common: wide_stage.cl and rader_stage.cl.
 *
 * Each reads the tile from local memory and writes it back there, with the padding of exchange 0, which is none. Each
 * numbers its points and its bins as the powers of a generator g, which are 1 to p-1 in some order.
 */
#pragma once
#include "core/rows.cl"

INLINE int prime_butterflies(int number) { return line_points(PASS) / prime_bins(PASS, LAYOUT, number); }

/* g^c mod p */
INLINE int generator_power(const tile_view *tile, int number, int c)
{
    return as_ints(tile->tables + LAYOUT->primes[number].powers)[c];
}

/* Point j of butterfly i. */
INLINE local slot *prime_point(const tile_view *tile, int number, int line, int i, int j)
{
    return slot_of(tile, 0, line, i + j * prime_butterflies(number));
}

/* Bin k of butterfly i, which goes where any stage of Stockham's would put it. */
INLINE local slot *prime_bin(const tile_view *tile, int number, int line, int i, int k)
{
    const int done = number == 0 ? 1 : prime_bins(PASS, LAYOUT, 0);
    const deal bins = {prime_butterflies(number), prime_bins(PASS, LAYOUT, number), done};
    return slot_of(tile, 0, line, first_point(bins, i) + k * done);
}

/* Sample j of butterfly i. An odd real line's first stage finds those already in local memory. */
INLINE real prime_sample(const tile_view *tile, int line, int i, int j)
{
    return shared_samples(tile, 0, line, 0)[i + j * prime_butterflies(0)];
}

/* How the next stage takes its points. */
INLINE deal deal_after_prime(int number)
{
    const bool is_last = number + 1 == MOST_PRIME_STAGES || !LAYOUT->primes[1].radix;
    return is_last ? deal_before(PASS, LAYOUT, 0) : prime_deal(PASS, LAYOUT);
}

/* Once the bins are written, x becomes those points. */
INLINE void take_prime_bins(tile_view *tile, cplx *x, int number)
{
    start_reading(tile);
    take_points(tile, x, deal_after_prime(number));
}
