/* The inverse STFT: y[t] = sum of w[j] * frame[j] / sum of w[j]^2, over the frames whose index j is
 * sample t, where a frame is the normalised inverse real DFT of its bins. */
#include "definition.h"

#include <stdlib.h>

static long double frame_sample(const definition *job, const block *part, int64_t frame, int64_t j)
{
    const axis *line = &job->geometry.axes[0];
    const clfft_ct_array_info *spectrum = &job->input->info;
    if (frame >= spectrum->shape[1]) return 0;
    reference_value *bins = reference_allocate(line->in.stored, sizeof *bins);
    int64_t place = part->in_place + frame * spectrum->strides[1];
    for (int64_t k = 0; k < line->in.stored; k++)
        bins[k] = bin_multiplicity(k, line->length) * reference_get(job->input, place + k * line->in.stride);
    reference_value sum = reference_phase_sum(&job->roots[0], bins, 1, line->in.stored, 0, 4 * j);
    free(bins);
    return creall(sum) / (long double)line->length;
}

static long double overlap_add(const definition *job, const block *part, int64_t t)
{
    const axis *line = &job->geometry.axes[0];
    int64_t hop = job->problem->frames.hop, padded = t + job->geometry.padding;
    long double sum = 0, energy = 0;
    for (int64_t f = least(padded / hop, job->geometry.frames - 1); f >= 0 && padded - f * hop < line->length; f--) {
        int64_t j = padded - f * hop;
        long double weight = line->window ? line->window[j] : 1;
        sum += weight * frame_sample(job, part, f, j);
        energy += weight * weight;
    }
    return energy > 0 ? sum / energy : 0;
}

void reference_istft_block(const definition *job, const block *part, reference_value *values)
{
#pragma omp parallel for if (part->count * job->geometry.axes[0].length > PARALLEL_TERMS)
    for (int64_t i = 0; i < part->count; i++) values[i] = overlap_add(job, part, part->wanted[0].indices[i]);
}
