/* A stage of wide butterflies, whose formulas are in radix/wide.cl. Several work-items share each. Every one of them
 * reads all p points from local memory, and works out a few pairs of bins, for a run of b.
 *
 * `number` says which of the line's prime stages this is.
 */
#pragma once
#include "core/primes.cl"
#include "radix/wide.cl"

/* The first stage of an odd real line keeps the bins up to p/2. */
INLINE bool is_real_stage(int number) { return number == 0 && PASS->real_radix; }

INLINE int wide_butterfly(int number, hand mine) { return modulo(mine.number, prime_butterflies(number)); }

/* The b of a hand's first pair of bins. */
INLINE int first_pair(int number, hand mine)
{
    return quotient(mine.number, prime_butterflies(number)) * LAYOUT->primes[number].pairs;
}

INLINE cplx wide_point(const tile_view *tile, int number, hand mine, int j)
{
    const int i = wide_butterfly(number, mine);
    if (is_real_stage(number)) return make(prime_sample(tile, mine.line, i, j), 0);
    return with_part(tile, zero(), *prime_point(tile, number, mine.line, i, j));
}

/* A hand has the sums of each of its pairs, and then those of bin 0. Once the loop is unrolled, each j is a constant.
 */
INLINE void add_up_hand(const tile_view *tile, int number, bin_sums *sums, hand mine)
{
    constant prime_stage *stage = &LAYOUT->primes[number];
    const int p = stage->radix, pairs = stage->pairs;
    table roots = tile->tables + stage->roots + first_pair(number, mine);
    const cplx first = wide_point(tile, number, mine, 0);
    unrolled_for (int t = 0; t <= pairs; t++) add_part(tile, &sums[t].cosines, first);

    unrolled_for (int a = 0, j = 1; a < p / 2; a++, j = j * stage->generator % p) {
        const cplx point = wide_point(tile, number, mine, j), mirror = wide_point(tile, number, mine, p - j);
        const cplx sum = add(point, mirror), difference = subtract(point, mirror);
        sums[pairs].cosines = add(sums[pairs].cosines, sum);
        unrolled_for (int t = 0; t < pairs; t++) sums[t] = add_term(sums[t], sum, difference, roots[a + t]);
    }
}

/* Of a real stage's pair of bins, only the lower is kept. */
INLINE void share_pair(const tile_view *tile, int number, hand mine, int k, bin_sums sums)
{
    const int p = LAYOUT->primes[number].radix, i = wide_butterfly(number, mine);
    if (is_real_stage(number)) {
        *prime_bin(tile, number, mine.line, i, min(k, p - k)) =
            part_of(tile, summed_bin(sums, 2 * k < p ? 1 : -1, true));
    } else {
        *prime_bin(tile, number, mine.line, i, k) = part_of(tile, summed_bin(sums, 1, false));
        *prime_bin(tile, number, mine.line, i, p - k) = part_of(tile, summed_bin(sums, -1, false));
    }
}

/* The first hand of a butterfly also writes bin 0, and the last may have pairs to spare. */
INLINE void share_bins(const tile_view *tile, int number, const bin_sums *sums, hand mine)
{
    const int p = LAYOUT->primes[number].radix, pairs = LAYOUT->primes[number].pairs, b = first_pair(number, mine);
    const cplx total = is_real_stage(number) ? make(sums[pairs].cosines.re, 0) : sums[pairs].cosines;
    if (b == 0) *prime_bin(tile, number, mine.line, wide_butterfly(number, mine), 0) = part_of(tile, total);
    unrolled_for (int t = 0; t < pairs; t++) {
        const int k = generator_power(tile, number, b + t);
        if (b + t < p / 2) share_pair(tile, number, mine, k, sums[t]);
    }
}

/* A second stage's butterflies take twiddled points, as those of stages.cl do. */
INLINE void twiddle_wide_points(const tile_view *tile, cplx *x)
{
    const deal d = prime_deal(PASS, LAYOUT);
    const int done = prime_bins(PASS, LAYOUT, 0);
    table twiddles = tile->tables + LAYOUT->primes[1].twiddles;
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_by_rows(d, round);
        const int j = quotient(mine.number, prime_butterflies(1)), k = modulo(mine.number, done);
        if (mine.exists) x[round] = multiply(x[round], spread(twiddles[j * done + k]));
    }
}

/* This test stays even if every work-item passes it. Without a branch round the sums, NVIDIA's compiler may put them
 * off until after the next barrier, and hold all p points in registers meanwhile. */
INLINE bool has_hand(deal d, int round) { return round * GROUP + (int)get_local_id(0) < LAYOUT->lines * d.hands; }

/* Real samples are in local memory whole, so they are added up only once. */
INLINE void run_wide_stage(tile_view *tile, cplx *x, int number)
{
    const deal d = wide_deal(PASS, LAYOUT, number);
    const int sums_in_hand = LAYOUT->primes[number].pairs + 1;
    bin_sums sums[ITEM_POINTS] = {0};
    if (number == 1) twiddle_wide_points(tile, x);
    for_each_part(tile)
    {
        if (!is_real_stage(number)) share_points(tile, x, prime_deal(PASS, LAYOUT));
        unrolled_for (int round = 0; round < rounds_of(d); round++) {
            const hand mine = hand_in_turn(d, round);
            if (has_hand(d, round) && (!is_real_stage(number) || is_last_part(tile)))
                add_up_hand(tile, number, sums + round * sums_in_hand, mine);
        }
    }
    for_each_part(tile)
    {
        start_writing(tile);
        unrolled_for (int round = 0; round < rounds_of(d); round++) {
            const hand mine = hand_in_turn(d, round);
            if (mine.exists) share_bins(tile, number, sums + round * sums_in_hand, mine);
        }
        take_prime_bins(tile, x, number);
    }
}
