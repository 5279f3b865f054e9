/* Rader's stage for real samples, at half the work of rader_stage.cl.
 *
 * Put Re w + Im w in place of each root w. The convolution is then a real one, whose p - 1 samples go two to a point,
 * as those of gpu/real_convolution.cl do. Its table is halved as that of rader_stage.cl is, so it gives
 *
 *     T[k] = (Re X[k] + Im X[k]) / 2
 *
 * Since X[p-k] is conj X[k], the bins follow:
 *
 *     X[k] = (T[k] + T[p-k]) + i (T[k] - T[p-k])
 */
#pragma once
#include "core/rader_stage.cl"
#include "ops/filter.cl"

INLINE int packed_length(void) { return PASS->real_radix / 2; }

INLINE void take_samples_by_powers(const tile_view *tile, cplx *x, real *firsts)
{
    const deal d = deal_before(PASS, LAYOUT, RADER_THERE);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        if (!mine.exists) continue;
        unrolled_for (int r = 0; r < d.size; r++) {
            const int a = 2 * exponent_in_hand(d, mine, r), i = butterfly_of_hand(mine);
            x[round * d.size + r] = make(prime_sample(tile, mine.line, i, generator_power(tile, 0, a)),
                                         prime_sample(tile, mine.line, i, generator_power(tile, 0, a + 1)));
        }
    }
    unrolled_for (int round = 0; round < rounds_of(spectrum_deal()); round++) {
        const hand mine = hand_in_turn(spectrum_deal(), round);
        firsts[round] = has_bin_0(mine) ? prime_sample(tile, mine.line, mine.number, 0) / 2 : 0;
    }
}

INLINE cplx shared_packed_point(const tile_view *tile, hand mine, int k)
{
    const int point = k * prime_butterflies(0) + butterfly_of_hand(mine);
    return with_part(tile, zero(), *slot_of(tile, RADER_BACK, mine.line, point));
}

INLINE cplx packed_product(const tile_view *tile, hand mine, int k)
{
    table spectrum = tile->tables + LAYOUT->primes[0].spectrum;
    const bin_pair response = {spread(spectrum[k]), spread(spectrum[k + packed_length()])};
    const cplx mirror = shared_packed_point(tile, mine, mirror_index(k, packed_length()));
    return filter_packed(PASS, shared_packed_point(tile, mine, k), mirror,
                         spread(tile->tables[LAYOUT->primes[0].real_twiddles + k]), response);
}

/* As multiply_by_roots(). The parts of point 0 are the sums of the even and of the odd samples. `firsts` comes as half
 * of x[0], and leaves as T[0]. */
INLINE void multiply_by_real_roots(tile_view *tile, const cplx *x, cplx *product, real *firsts)
{
    const deal d = spectrum_deal();
    for_each_part(tile)
    {
        share_points(tile, x, d);
        unrolled_for (int round = 0; round < rounds_of(d); round++) {
            const hand mine = hand_in_turn(d, round);
            if (!mine.exists) continue;
            unrolled_for (int r = 0; r < d.size; r++)
                add_part(tile, &product[round * d.size + r], packed_product(tile, mine, exponent_in_hand(d, mine, r)));
        }
    }
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        product[round * d.size] = add(product[round * d.size], make(firsts[round], firsts[round]));
        firsts[round] += (x[round * d.size].re + x[round * d.size].im) / 2;
    }
}

/* T[k] of butterfly i. */
INLINE local real *real_result(const tile_view *tile, int line, int i, int k)
{
    return shared_samples(tile, 0, line, 0) + i * PASS->real_radix + k;
}

INLINE void share_real_results(tile_view *tile, const cplx *results, const real *firsts)
{
    const deal d = deal_after(PASS, LAYOUT, RADER_BACK + RADER_STAGES - 1);
    start_writing(tile);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        if (!mine.exists) continue;
        unrolled_for (int r = 0; r < d.size; r++) {
            const int minus_b = PASS->real_radix - 1 - 2 * exponent_in_hand(d, mine, r), i = butterfly_of_hand(mine);
            *real_result(tile, mine.line, i, generator_power(tile, 0, minus_b)) = results[round * d.size + r].re;
            *real_result(tile, mine.line, i, generator_power(tile, 0, minus_b - 1)) = results[round * d.size + r].im;
        }
    }
    unrolled_for (int round = 0; round < rounds_of(spectrum_deal()); round++) {
        const hand mine = hand_in_turn(spectrum_deal(), round);
        if (has_bin_0(mine)) *real_result(tile, mine.line, mine.number, 0) = firsts[round];
    }
    start_reading(tile);
}

/* The points of one hand are the same bin of different butterflies. */
INLINE void take_real_bins(const tile_view *tile, cplx *x)
{
    const deal d = deal_after_prime(0);
    const int kept = kept_bins(PASS->real_radix);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = my_hand(d, round);
        const int k = modulo(mine.number, kept), mirror = mirror_index(k, PASS->real_radix);
        unrolled_for (int r = 0; r < d.size; r++) {
            local const real *t = real_result(tile, mine.line, quotient(mine.number, kept) + r * d.stride / kept, 0);
            x[round * d.size + r] = mine.exists ? make(t[k] + t[mirror], t[k] - t[mirror]) : zero();
        }
    }
}

INLINE void run_real_rader_stage(tile_view *tile, cplx *x)
{
    cplx product[ITEM_POINTS] = {0};
    real firsts[ITEM_POINTS];
    take_samples_by_powers(tile, x, firsts);
    rader_dft(tile, x, RADER_THERE);
    multiply_by_real_roots(tile, x, product, firsts);
    forget_twiddles(tile);
    rader_dft(tile, product, RADER_BACK);
    share_real_results(tile, product, firsts);
    take_real_bins(tile, x);
}
