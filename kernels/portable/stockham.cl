/* The portable FFT: any length, one stage for each launch, with sizes read at run time.
 *
 * It improves on the textbook twice. A stage of radix r does the work of log2(r) radix-2 passes in
 * one trip through memory. And Stockham's ordering needs no bit reversal: each stage copies the lines
 * from one half of scratch to the other, and sorts a little as it goes.
 *
 * No work-item talks to another, so this runs on any device, and also compiles as plain C.
 */
INLINE global real2 *line_in_scratch(global real *scratch, int64 start, index_t line, index_t length)
{
    return (global real2 *)(scratch + start) + line * length;
}

/* This work-item's line, and its task there. The host counts them in two loops, and so need not divide. */
#ifndef MY_LINE
#define MY_LINE(tasks) ((index_t)get_global_id(0) / (tasks))
#define MY_TASK(tasks) ((index_t)get_global_id(0) % (tasks))
#endif

/* One work-item for each point. */
kernel void portable_load(KERNEL_ARGUMENTS)
{
    const memory mem = MEMORY_FROM_ARGUMENTS;
    const index_t length = passes->lengths[0], line = MY_LINE(length), j = MY_TASK(length);
    if (line >= launch.units) return;

    const cplx value = load_value(passes, &mem, find_line(passes, &mem, (count_t)(launch.first_unit + line)).in, j, 0);
    line_in_scratch(scratch, launch.to, line, length)[j] = make_pair(value.re, value.im);
}

/* Before this stage the line holds length/done interleaved DFTs of length `done`, side by side.
 * Butterfly i takes bin k = i % done from `radix` of them, and gives bins k, k + done, k + 2 done, ...
 * of the longer DFT that they merge into. */
INLINE void stockham_butterfly(global const real2 *from, global real2 *to, index_t butterflies, index_t i, int radix,
                               index_t done, global const real2 *twiddles, constant real *roots)
{
    const index_t k = done & (done - 1) ? i % done : i & (done - 1);
    cplx x[MAX_RADIX];
    x[0] = spread(from[i]);
    for (int r = 1; r < radix; r++) {
        x[r] = spread(from[i + r * butterflies]);
        if (done > 1) x[r] = multiply(x[r], spread(twiddles[r * done + k]));
    }
    dft_small(x, 1, radix, roots, 1);
    for (int r = 0; r < radix; r++) to[(i - k) * radix + k + r * done] = make_pair(x[r].re, x[r].im);
}

/* One work-item for each butterfly. */
kernel void portable_stage(KERNEL_ARGUMENTS)
{
    constant pass_stage *stage = &passes->stages[launch.stage];
    const index_t length = passes->lengths[0], butterflies = length / stage->radix;
    const index_t line = MY_LINE(butterflies), i = MY_TASK(butterflies);
    if (line >= launch.units) return;

    global const real2 *from = line_in_scratch(scratch, launch.from, line, length),
                       *twiddles = tables + stage->twiddles;
    global real2 *to = line_in_scratch(scratch, launch.to, line, length);
    constant real *roots = roots_of_unity + stage->roots;

    /* With the commonest radices spelled out, their points stay in registers. */
    if (stage->radix == 8) stockham_butterfly(from, to, butterflies, i, 8, stage->done, twiddles, roots);
    else if (stage->radix == 4) stockham_butterfly(from, to, butterflies, i, 4, stage->done, twiddles, roots);
    else if (stage->radix == 5) stockham_butterfly(from, to, butterflies, i, 5, stage->done, twiddles, roots);
    else if (stage->radix == 3) stockham_butterfly(from, to, butterflies, i, 3, stage->done, twiddles, roots);
    else stockham_butterfly(from, to, butterflies, i, stage->radix, stage->done, twiddles, roots);
}

/* One work-item for each bin of a convolution. */
kernel void portable_filter(KERNEL_ARGUMENTS)
{
    const memory mem = MEMORY_FROM_ARGUMENTS;
    const index_t length = passes->lengths[0], line = MY_LINE(length), k = MY_TASK(length);
    if (line >= launch.units) return;

    const index_t at =
        find_line(passes, &mem, (count_t)(launch.first_unit + line)).filter + k * passes->filter_strides[0];
    const cplx bin = spread(line_in_scratch(scratch, launch.from, line, length)[k]);
    const cplx product = filtered(passes, bin, spread(filter_of(passes, &mem)[at]));
    line_in_scratch(scratch, launch.to, line, length)[k] = make_pair(product.re, product.im);
}

/* One work-item for each bin. */
kernel void portable_store(KERNEL_ARGUMENTS)
{
    const memory mem = MEMORY_FROM_ARGUMENTS;
    const index_t length = passes->lengths[0], line = MY_LINE(length), k = MY_TASK(length);
    if (line >= launch.units) return;

    const cplx value = spread(line_in_scratch(scratch, launch.from, line, length)[k]);
    store_value(passes, &mem, find_line(passes, &mem, (count_t)(launch.first_unit + line)).out, k, 0, value);
}
