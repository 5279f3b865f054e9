/* The end of an inverse short-time transform. Each sample is the sum of the frames that cover it,
 * weighted by the window w, over the sum of w^2 there. */
#pragma once
#include "ops/values.cl"

/* Kahan's sum keeps what each addition rounds away, so a thousand frames add up as accurately as two. */
typedef struct {
    lanes total, excess;
} careful_sum;

INLINE careful_sum add_carefully(careful_sum sum, lanes term)
{
    const lanes corrected = term - sum.excess, total = sum.total + corrected;
    const careful_sum next = {total, (total - sum.total) - corrected};
    return next;
}

/* The two sums for `live` samples in a row, as the parts of a complex number. No frame starts after the first of them
 * and before the last. A frame that ends among them reads as zeros from there on, as the window's table does. */
INLINE cplx sum_of_frames(constant fft_pass *pass, const memory *mem, index_t address, index_t sample, int live)
{
    constant pass_frames *frames = &pass->frames;
    const index_t hop = frames->hop, last = sample / hop < frames->count ? sample / hop : frames->count - 1;
    careful_sum sum = {IN_EACH_LANE(0), IN_EACH_LANE(0)}, weight = sum;
    for (index_t frame = last, j = sample - last * hop; frame >= 0 && j < frames->length; frame--, j += hop) {
        global const real *from = mem->scratch + pass->in.base + address + frame * frames->length + j;
        const lanes w = table_value(mem->tables + frames->window + j, 1, live).re;
#if HAS_LANES
        sum = add_carefully(sum, w * load_lanes(from, frames->length - j < live ? (int)(frames->length - j) : live));
#else
        sum = add_carefully(sum, w * *from);
#endif
        weight = add_carefully(weight, w * w);
    }
    return make(sum.total, weight.total);
}

INLINE real finished_sample(constant fft_pass *pass, const memory *mem, real sum, real weight)
{
    return (weight > 0 ? sum / weight : 0) * scale_of(&pass->out, mem);
}

INLINE void store_sample(constant fft_pass *pass, const memory *mem, index_t address, real sample)
{
    write_element(&pass->out, mem, address, make_pair(sample, 0));
}

#if HAS_LANES
INLINE void store_finished_samples(constant fft_pass *pass, const memory *mem, index_t address, cplx sums, int live)
{
    constant pass_side *side = &pass->out;
    const lane_array sum = {sums.re}, weight = {sums.im};
    lane_array samples;
    unrolled_for (int lane = 0; lane < LANES; lane++)
        samples.each[lane] = finished_sample(pass, mem, sum.each[lane], weight.each[lane]);
    if (pass->frames.sample_stride == 1 && side->storage == STORAGE_REAL && !side->callback)
        store_lanes((global real *)plane_of(side, mem, false) + address, samples.all, live, false);
    else
        rolled_for (int lane = 0; lane < live; lane++)
            store_sample(pass, mem, address + lane * pass->frames.sample_stride, samples.each[lane]);
}

/* With vectors, a line of the pass is a run of samples. */
INLINE void add_up_samples(constant fft_pass *pass, const memory *mem, count_t number)
{
    constant pass_frames *frames = &pass->frames;
    const line_cursor line = find_line(pass, mem, number);
    const index_t first = line.in.position, left = frames->samples - first,
                  count = left < frames->run ? left : frames->run;
    for (index_t i = 0, live; i < count; i += live) {
        const index_t sample = first + i + frames->lead, to_next_frame = frames->hop - sample % frames->hop;
        live = count - i < LANES ? count - i : LANES;
        if (to_next_frame < live) live = to_next_frame;
        const cplx sums = sum_of_frames(pass, mem, line.in.address, sample, (int)live);
        store_finished_samples(pass, mem, line.out.address + i * frames->sample_stride, sums, (int)live);
    }
}
#else
/* Otherwise it is one sample. */
INLINE void add_up_samples(constant fft_pass *pass, const memory *mem, count_t number)
{
    const line_cursor line = find_line(pass, mem, number);
    const cplx sums = sum_of_frames(pass, mem, line.in.address, line.in.position + pass->frames.lead, 1);
    store_sample(pass, mem, line.out.address, finished_sample(pass, mem, sums.re, sums.im));
}
#endif

#ifdef __OPENCL_VERSION__
kernel void overlap_add(KERNEL_ARGUMENTS)
{
    const memory mem = MEMORY_FROM_ARGUMENTS;
    if ((int64)get_global_id(0) < launch.units) add_up_samples(passes, &mem, (count_t)get_global_id(0));
}
#endif
