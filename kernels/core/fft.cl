/* The core: the DFTs of a tile's lines, from registers to registers. Its caller loads and stores. */
#pragma once
#include "core/stages.cl"
#if USES_WIDE_STAGE
#include "core/wide_stage.cl"
#endif
#if USES_RADER_STAGE
#include "core/rader_stage.cl"
#endif
#if USES_REAL_RADER_STAGE
#include "core/real_rader_stage.cl"
#endif

/* A DFT is known by its first stage. A convolution has two, whose stages are listed one after the other. */
#define FIRST_DFT 0
#define SECOND_DFT LAYOUT->dft_stages

/* How x must be dealt before fft(), and how it is dealt after. */
INLINE deal input_deal(int first_stage) { return first_deal(PASS, LAYOUT, first_stage); }
INLINE deal output_deal(int first_stage) { return deal_after(PASS, LAYOUT, first_stage + LAYOUT->dft_stages - 1); }

/* Most lengths have no prime factor that needs one of these. An odd real line is the exception to "from registers": its
 * first stage takes the samples that stow_samples() of gpu/odd_real.cl has put in local memory. */
INLINE void run_prime_stages(tile_view *tile, cplx *x)
{
#if USES_RADER_STAGE
    if (is_rader_stage(LAYOUT->primes) && !PASS->real_radix) run_rader_stage(tile, x);
#endif
#if USES_REAL_RADER_STAGE
    if (is_rader_stage(LAYOUT->primes) && PASS->real_radix) run_real_rader_stage(tile, x);
#endif
#if USES_WIDE_STAGE
    if (is_wide_stage(&LAYOUT->primes[0])) run_wide_stage(tile, x, 0);
    if (is_wide_stage(&LAYOUT->primes[1])) run_wide_stage(tile, x, 1);
#endif
}

INLINE void fft(tile_view *tile, cplx *x, int first_stage)
{
    run_prime_stages(tile, x);
    run_first_stage(tile, x, first_stage);
    RUN_LATER_STAGES(first_stage, LAYOUT->dft_stages);
}
