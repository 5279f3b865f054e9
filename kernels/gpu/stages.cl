/* Stockham's stages on chip. They are the portable kernel's, but a line crosses device memory once:
 * the first stage loads it, the last stores it, and between them the points are in registers, changing
 * hands through local memory.
 *
 * The host defines ITEM_POINTS, the most points that a work-item holds, and TWIDDLE_PRODUCTS.
 */

/* Point `point` of the line whose DFT is the real output, from the bins in the tile. */
INLINE cplx packed_point(const tile_view *tile, int line, int point)
{
    const int h = (int)PASS->lengths[0], k = coordinate(point, 0);
    const int row = PASS->axis_count == 1 ? 0 : quotient(point, h), other = mirror_row(row);
    cplx bin = spread(*slot(tile, line, point));
    cplx mirror = spread(*slot(tile, line, k == 0 ? spare_point(other) : other * h + h - k));

    /* Bins 0 and h are their own mirrors, so only their symmetric part counts: in 1D, the real part. */
    if (k == 0 && row == other) {
        bin.im = mirror.im = 0;
    } else if (k == 0) {
        bin = scale_by(add(bin, conjugate(spread(*slot(tile, line, other * h)))), (real)0.5f);
        mirror = scale_by(add(mirror, conjugate(spread(*slot(tile, line, spare_point(row))))), (real)0.5f);
    }
    return pack_stored_bins(bin, mirror, real_twiddle(PASS, tile->mem, k));
}

INLINE global const real2 *response_at(const tile_view *tile, int line, int first, int offset)
{
    index_t at = cursor_of(tile, line).filter;
    unrolled_for (int axis = 0; axis < PASS->axis_count; axis++)
        at += (coordinate(first, axis) + coordinate(offset, axis)) * PASS->filter_strides[axis];
    return filter_of(PASS, tile->mem) + at;
}

/* The same for a real convolution, from the packed spectrum in the tile. */
INLINE cplx filtered_point(const tile_view *tile, int line, int point)
{
    const int h = (int)PASS->lengths[0], k = coordinate(point, 0);
    const int row = PASS->axis_count == 1 ? 0 : quotient(point, h);
    const cplx mirror = spread(*slot(tile, line, mirror_row(row) * h + (k == 0 ? 0 : h - k)));
    global const real2 *at = response_at(tile, line, point, 0);
    const bin_pair response = {spread(at[0]), spread(at[h * PASS->filter_strides[0]])};
    return filter_packed(PASS, spread(*slot(tile, line, point)), mirror, real_twiddle(PASS, tile->mem, k), response);
}

/* Multiplies a butterfly's bins by the filter's. Rader's transform also adds x[0] to every result,
 * by way of bin 0, and finds X[0] as x[0] plus the sum of the rest, which is bin 0 as well. */
INLINE void apply_filter(const tile_view *tile, int line, int first, int stride, int radix, cplx *x)
{
    const cplx sum = x[0];
    unrolled_for (int r = 0; r < radix; r++)
        x[r] = filtered(PASS, x[r], spread(*response_at(tile, line, first, r * stride)));
    if (PASS->transform == RADER && first == 0) {
        local real2 *spare = slot(tile, line, spare_point(0));
        const cplx x0 = spread(*spare), bin0 = conjugate(add(x0, sum));
        x[0] = add(x[0], conjugate(x0));
        *spare = make_pair(bin0.re, bin0.im);
    }
}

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

INLINE void run_stage(const tile_view *tile, int number)
{
    constant pass_stage *stage = &PASS->stages[number];
    constant real *roots = roots_of_unity + stage->roots;
    const int radix = stage->radix, done = (int)stage->done, below = points_below(stage->axis);
    const int butterflies = line_points() / radix, rounds = rounds_for(butterflies);
    const bool loads = number == 0 && !PASS->in.staged, stores = number == PASS->stage_count - 1 && !PASS->out.staged;

    /* A DFT's last butterflies give just the points that the next DFT's first ones take. So a
     * convolution turns round in registers, and this stage then writes as a first stage does. */
    const bool turns = number == PASS->turn && PASS->transform != REAL_CONVOLVE;
    const int read_stride = below * (int)PASS->lengths[stage->axis] / radix, write_stride = below * (turns ? 1 : done);
    cplx points[ITEM_POINTS];

    if (!loads) exchange_barrier();
    unrolled_for (int round = 0; round < rounds; round++) {
        const task job = task_of(butterflies, stage->across, round);
        const int first = first_point(job.number, read_stride, radix);
        cplx *x = points + round * radix;

        /* Points left unset would count as live from the kernel's start, and hold registers all that time. */
        if (!job.exists) {
            unrolled_for (int r = 0; r < radix; r++) x[r] = zero();
            continue;
        }

        unrolled_for (int r = 0; r < radix; r++) {
            if (loads) x[r] = load_point(tile, job.line, first, r * read_stride);
            else if (number == 0 && PASS->transform == BINS_TO_REAL)
                x[r] = packed_point(tile, job.line, first + r * read_stride);
            else if (number == PASS->turn && !turns) x[r] = filtered_point(tile, job.line, first + r * read_stride);
            else x[r] = spread(*butterfly_slot(tile, job.line, first, r, read_stride, radix));
        }
        if (done > 1)
            apply_twiddles(tile->mem->stage_tables + stage->twiddles + modulo(quotient(job.number, below), done), done,
                           radix, x);
        butterfly(x, radix, roots);
        if (turns) {
            apply_filter(tile, job.line, first, read_stride, radix, x);
            butterfly(x, radix, roots);
        }
    }

    if (!loads && !stores) exchange_barrier();
    unrolled_for (int round = 0; round < rounds; round++) {
        const task job = task_of(butterflies, stage->across, round);
        const int first = first_point(job.number, write_stride, radix);
        if (!job.exists || (stores && !line_exists(tile, job.line))) continue;

        unrolled_for (int k = 0; k < radix; k++) {
            const cplx value = points[round * radix + k];
            if (stores) store_point(tile, job.line, first, k * write_stride, value);
            else *butterfly_slot(tile, job.line, first, k, write_stride, radix) = make_pair(value.re, value.im);
        }
    }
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
    if (PASS->out.staged) {
        exchange_barrier();
        store_tile(&tile);
    }

    /* A chain's count must follow every store. */
    if (PASS_COUNT > 1) barrier(CLK_GLOBAL_MEM_FENCE);
    else close_branches();
}
