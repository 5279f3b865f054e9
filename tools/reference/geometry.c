/* A problem's axes, parted into those that are transformed and those that are looped over. */
#include "definition.h"

static storage storage_of(const clfft_ct_array_info *array, int index, int64_t length, bool centered)
{
    return (storage){length, least(length, array->shape[index]), centered ? length / 2 : 0, array->strides[index]};
}

static int64_t period_of(clfft_ct_r2r_kind kind, int64_t n)
{
    if (kind == CLFFT_CT_DCT1) return 2 * (n - 1);
    if (kind == CLFFT_CT_DST1) return 2 * (n + 1);
    return kind >= CLFFT_CT_DCT2 && kind <= CLFFT_CT_DST4 ? 2 * n : n;
}

static int64_t output_length(const clfft_ct_problem *problem, const axis *line)
{
    if (is_convolution(problem) && problem->filter.mode == CLFFT_CT_FULL) return line->length + line->taps - 1;
    if (is_convolution(problem) && problem->filter.mode == CLFFT_CT_VALID) return line->length - line->taps + 1;
    return line->halved && problem->kind == CLFFT_CT_R2C ? line->length / 2 + 1 : line->length;
}

/* `position` counts the transformed axes, and `index` those of the shape. */
static axis axis_of(const clfft_ct_problem *problem, int position, int index, bool is_last,
                    const clfft_ct_array_info *in, const clfft_ct_array_info *out)
{
    int64_t n = problem->shape[index];
    axis line = {.length = n, .window = problem->window[index]};
    line.halved = is_last && (problem->kind == CLFFT_CT_R2C || problem->kind == CLFFT_CT_C2R);
    line.taps = problem->filter.rank ? problem->filter.shape[position] : n;
    if (problem->kind == CLFFT_CT_R2R) line.r2r = problem->r2r[index];
    line.period = period_of(line.r2r, n);

    int64_t inputs = line.halved && problem->kind == CLFFT_CT_C2R ? n / 2 + 1 : n;
    line.in =
        storage_of(in, index + 1, inputs, problem->input.centered && !(line.halved && problem->kind == CLFFT_CT_C2R));
    line.out = storage_of(out, index + 1, output_length(problem, &line),
                          problem->output.centered && !(line.halved && problem->kind == CLFFT_CT_R2C));
    return line;
}

static void add_shape(geometry *g, const clfft_ct_problem *problem, const clfft_ct_array_info *in,
                      const clfft_ct_array_info *out)
{
    bool transformed[CLFFT_CT_MAX_RANK] = {false};
    g->axis_count = problem->axis_count ? problem->axis_count : problem->rank;
    for (int a = 0; a < g->axis_count; a++) {
        int index = problem->axis_count ? (problem->axes[a] + problem->rank) % problem->rank : a;
        transformed[index] = true;
        g->axes[a] = axis_of(problem, a, index, a == g->axis_count - 1, in, out);
    }
    for (int a = 0; a < problem->rank; a++)
        if (!transformed[a])
            g->loops[g->loop_count++] = (loop){problem->shape[a], in->strides[a + 1], out->strides[a + 1], 0};
}

/* Each frame of an STFT is a block. The inverse adds frames together, so its block is the whole signal. */
static void add_frames(geometry *g, const clfft_ct_problem *problem, const clfft_ct_array_info *in,
                       const clfft_ct_array_info *out)
{
    const clfft_ct_frames *frames = &problem->frames;
    int64_t n = problem->shape[0], length = frames->length, bins = length / 2 + 1;
    g->padding = frames->unpadded ? 0 : length / 2;
    g->frames =
        1 + (frames->unpadded ? (n - length) / frames->hop : divide_up(n + 2 * g->padding - length, frames->hop));
    g->axis_count = 1;
    g->axes[0] = (axis){.length = length, .period = length, .halved = true, .window = problem->window[0]};
    if (problem->kind == CLFFT_CT_STFT) {
        g->axes[0].in = storage_of(in, 1, n, false);
        g->axes[0].out = storage_of(out, 2, bins, false);
        g->loops[g->loop_count++] = (loop){least(g->frames, out->shape[1]), 0, out->strides[1], frames->hop};
    } else {
        g->axes[0].in = storage_of(in, 2, bins, false);
        g->axes[0].out = storage_of(out, 1, n, false);
    }
}

geometry reference_geometry(const clfft_ct_problem *problem)
{
    clfft_ct_array_info in = {0}, out = {0};
    clfft_ct_problem_arrays(problem, &in, &out);
    geometry g = {.loop_count = 1, .in_offset = in.offset, .out_offset = out.offset};
    g.loops[0] = (loop){in.shape[0], in.strides[0], out.strides[0], 0};
    if (problem->kind == CLFFT_CT_STFT || problem->kind == CLFFT_CT_ISTFT) add_frames(&g, problem, &in, &out);
    else add_shape(&g, problem, &in, &out);
    return g;
}
