/* Stockham's stages on chip. They are the portable kernel's, but a line crosses device memory once:
 * the first stage loads it, the last stores it, and between them the points are in registers, changing
 * hands through local memory.
 *
 * The host defines ITEM_POINTS, the most points that a work-item holds, and TWIDDLE_PRODUCTS.
 */

/* Loading costs more than multiplying here, so w^(4a+b) may be w^(4a) w^b: 6 loads for 15 twiddles. */
INLINE void apply_twiddles(global const real2 *twiddles, int done, int radix, cplx *x)
{
    unrolled_for (int r = 1; r < radix; r++) {
        const int low = TWIDDLE_PRODUCTS && r > 4 ? r % 4 : 0;
        const cplx twiddle = spread(twiddles[(r - low) * done]);
        x[r] = multiply(x[r], low ? multiply(twiddle, spread(twiddles[low * done])) : twiddle);
    }
}

/* The first point of butterfly i, whose points lie `stride` apart. */
INLINE int first_point(int i, int stride, int radix)
{
    return stride * radix == line_points() ? i : quotient(i, stride) * stride * radix + modulo(i, stride);
}

/* Whether a stage takes its points from device memory, and whether it leaves them there. */
INLINE bool loads(int number) { return number == 0 && !PASS->in.staged; }
INLINE bool stores(int number) { return number == PASS->stage_count - 1 && !PASS->out.staged; }

/* A DFT's last butterflies give just the points that the next DFT's first ones take. So a convolution
 * turns round in registers, and that stage then writes as a first stage does. */
INLINE bool turns(int number) { return number == PASS->turn && PASS->transform != REAL_CONVOLVE; }

/* A convolution's second DFT uses its first one's twiddles. Seeing that, the compiler would keep them all in
 * registers and run out, so their addresses gain a zero that it cannot know. */
INLINE int disguise(const tile_view *tile, int number)
{
    return PASS->turn >= 0 && number > PASS->turn ? tile->mem->zero : 0;
}

/* Point r of the butterfly whose points lie `stride` apart from `first` on. */
INLINE cplx take_point(const tile_view *tile, int number, int line, int first, int r, int stride)
{
    if (loads(number)) return load_point(tile, line, first, r * stride);
    if (number == 0 && PASS->transform == BINS_TO_REAL) return packed_point(tile, line, first + r * stride);
    if (number == PASS->turn && !turns(number)) return filtered_point(tile, line, first + r * stride);
    return spread(*butterfly_slot(tile, line, first, r, stride, PASS->stages[number].radix));
}

/* The first half of a stage: this work-item's butterflies, into its registers. */
INLINE void compute_butterflies(const tile_view *tile, int number, cplx *points)
{
    constant pass_stage *stage = &PASS->stages[number];
    const int radix = stage->radix, done = (int)stage->done, below = points_below(stage->axis);
    const int butterflies = line_points() / radix, stride = below * (int)PASS->lengths[stage->axis] / radix;

    unrolled_for (int round = 0; round < rounds_for(butterflies); round++) {
        const task job = task_of(butterflies, stage->across, round);
        const int first = first_point(job.number, stride, radix), k = modulo(quotient(job.number, below), done);
        cplx *x = points + round * radix;

        /* Points left unset would count as live from the kernel's start, and hold registers all that time. */
        unrolled_for (int r = 0; r < radix; r++) x[r] = zero();
        if (!job.exists) continue;

        unrolled_for (int r = 0; r < radix; r++) x[r] = take_point(tile, number, job.line, first, r, stride);
        if (done > 1) apply_twiddles(tile->mem->tables + stage->twiddles + k + disguise(tile, number), done, radix, x);
        butterfly(x, radix, roots_of_unity + stage->roots);
        if (turns(number)) {
            apply_filter(tile, job.line, first, stride, radix, x);
            butterfly(x, radix, roots_of_unity + stage->roots);
        }
    }
}

/* The second half: each result goes where Stockham's ordering puts it, `done` from its neighbour. */
INLINE void hand_on_results(const tile_view *tile, int number, const cplx *points)
{
    constant pass_stage *stage = &PASS->stages[number];
    const int radix = stage->radix, butterflies = line_points() / radix;
    const int stride = points_below(stage->axis) * (turns(number) ? 1 : (int)stage->done);

    unrolled_for (int round = 0; round < rounds_for(butterflies); round++) {
        const task job = task_of(butterflies, stage->across, round);
        const int first = first_point(job.number, stride, radix);
        if (!job.exists || (stores(number) && !line_exists(tile, job.line))) continue;

        unrolled_for (int k = 0; k < radix; k++) {
            const cplx value = points[round * radix + k];
            if (stores(number)) store_point(tile, job.line, first, k * stride, value);
            else *butterfly_slot(tile, job.line, first, k, stride, radix) = make_pair(value.re, value.im);
        }
    }
}

/* The tile is read only once it is all written, and written only once it is all read. */
INLINE void run_stage(const tile_view *tile, int number)
{
    cplx points[ITEM_POINTS];
    if (!loads(number)) exchange_barrier();

    compute_butterflies(tile, number, points);
    if (!loads(number) && !stores(number)) exchange_barrier();
    hand_on_results(tile, number, points);
}

/* Spelled out, because each stage's number must be a constant before its loops can unroll. */
#define RUN_STAGE(number)                                                                                              \
    if (number < PASS->stage_count) run_stage(&tile, number)

/* Transforms one tile: the lines from `first_line` on, but none from `end_line` on. */
INLINE void transform_tile(const memory *mem, local real2 *slots, index_t first_line, index_t end_line)
{
    const tile_view tile = {mem, slots, first_line, end_line};
    if (PASS->in.staged) load_tile(&tile);
    RUN_STAGE(0);
    RUN_STAGE(1);
    RUN_STAGE(2);
    RUN_STAGE(3);
    RUN_STAGE(4);
    RUN_STAGE(5);
    RUN_STAGE(6);
    RUN_STAGE(7);
    RUN_STAGE(8);
    RUN_STAGE(9);
    RUN_STAGE(10);
    RUN_STAGE(11);
    RUN_STAGE(12);
    RUN_STAGE(13);
    RUN_STAGE(14);
    RUN_STAGE(15);
    if (PASS->out.staged) {
        exchange_barrier();

        store_tile(&tile);
    }

    /* A chain's count must follow every store. */
    if (PASS_COUNT > 1) barrier(CLK_GLOBAL_MEM_FENCE);
    else close_branches();
}
