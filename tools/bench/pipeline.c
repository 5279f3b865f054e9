#include "pipeline.h"

#include "complain.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STAGES = 3 };

/* A transform if it has a plan, and otherwise a kernel. */
typedef struct stage {
    void *plan;
    peer_transform transform;
    elementwise kernel;
} stage;

typedef struct pipeline {
    const peer *library;
    const workload *work;
    workspace *memory;
    stage stages[MOST_STAGES];
    int stage_count;
    buffer filter, table; /* the table is the filter's spectrum, or a window */
} pipeline;

static bool run(const contender *c)
{
    const pipeline *p = c->plan;
    const space *where = p->memory->space;
    for (const stage *s = p->stages; s < p->stages + p->stage_count; s++) {
        bool ok = s->plan ? p->library->run(s->plan, &s->transform)
                          : where->launch(&s->kernel) && (!p->library->runs_on_host || where->finish());
        if (!ok) return false;
    }
    return true;
}

static void destroy(contender *c)
{
    pipeline *p = c->plan;
    p->memory->space->finish();
    for (const stage *s = p->stages; s < p->stages + p->stage_count; s++)
        if (s->plan) p->library->destroy(s->plan, &s->transform);
    buffer_release(p->memory->space, &p->filter);
    buffer_release(p->memory->space, &p->table);
    free(p);
}

static bool add_transform(pipeline *p, peer_transform transform)
{
    stage *s = &p->stages[p->stage_count++];
    s->transform = transform;
    s->plan = p->library->plan(&s->transform);
    return s->plan;
}

/* The kernels count in 32 bits, with room to spare for their last work-group. Host arrays have no kernels. */
static bool add_kernel(pipeline *p, elementwise kernel, int64_t rows, int64_t columns)
{
    kernel.is_f64 = p->work->problem->precision == CLFFT_CT_F64;
    kernel.table = p->table.handle ? &p->table : kernel.in;
    kernel.rows = (uint32_t)rows;
    kernel.columns = (uint32_t)columns;
    p->stages[p->stage_count++].kernel = kernel;
    return p->memory->space->launch && rows * columns <= INT32_MAX;
}

static size_t real_bytes(const pipeline *p) { return p->work->problem->precision == CLFFT_CT_F64 ? 8 : 4; }

static const buffer *intermediate(pipeline *p, int index, int64_t reals)
{
    buffer *memory = &p->memory->intermediate[index];
    return buffer_reserve(p->memory->space, memory, (size_t)reals * real_bytes(p)) ? memory : NULL;
}

static int64_t row_pitch(const clfft_ct_array_info *info) { return info->strides[info->rank - 2]; }

/* Fails unless the transformed axes are the last ones in order. Those before them join the batch. */
static bool describe_transform(const pipeline *p, peer_transform *t)
{
    const clfft_ct_problem *problem = p->work->problem;
    *t = (peer_transform){.kind = problem->kind,
                          .r2r = problem->r2r[0],
                          .precision = problem->precision,
                          .direction = p->work->direction,
                          .rank = problem->axis_count ? problem->axis_count : problem->rank,
                          .batch = problem->batch,
                          .in_pitch = row_pitch(&p->work->input.info),
                          .out_pitch = row_pitch(&p->work->output.info),
                          .in = p->memory->in,
                          .out = workspace_output(p->memory, p->work),
                          .untimed = p->work->untimed};
    int skipped = problem->rank - t->rank;
    for (int i = 0; i < problem->axis_count; i++)
        if ((problem->axes[i] + problem->rank) % problem->rank != skipped + i) return false;
    for (int axis = 0; axis < skipped; axis++) t->batch *= problem->shape[axis];
    memcpy(t->shape, problem->shape + skipped, (size_t)t->rank * sizeof *t->shape);
    return true;
}

static int64_t row_length(const peer_transform *t) { return t->shape[t->rank - 1]; }

/* The elements of one item whose rows have that pitch. */
static int64_t item_size(const peer_transform *t, int64_t pitch) { return peer_stride(t, pitch, -1); }

static int64_t bin_pitch(const peer_transform *t)
{
    return t->kind == CLFFT_CT_CONV ? row_length(t) : row_length(t) / 2 + 1;
}

/* Uploads `copies` of the filter, padded to the signal's shape and divided by `divisor`. */
static bool upload_filter(pipeline *p, const peer_transform *t, const buffer *to, int64_t copies, int64_t divisor)
{
    const reference_array *filter = &p->work->filter;
    size_t bytes = (size_t)item_size(t, row_length(t)) * filter->info.element_bytes;
    reference_array padded = *filter;
    char *host = padded.data = allocated(calloc((size_t)copies, bytes));
    for (int64_t i = 0, count = reference_count(filter); i < count; i++) {
        int64_t place = 0, rest = i;
        for (int axis = t->rank - 1; axis >= 0; axis--) {
            int64_t length = filter->info.shape[filter->info.rank - t->rank + axis];
            place += rest % length * peer_stride(t, row_length(t), axis);
            rest /= length;
        }
        reference_set(&padded, place, reference_get(filter, i) / (long double)divisor);
    }
    for (int64_t copy = 1; copy < copies; copy++) memcpy(host + (size_t)copy * bytes, host, bytes);
    bool ok = p->memory->space->write(to, host, (size_t)copies * bytes);
    free(host);
    return ok;
}

/* The filter's spectrum carries the inverse transform's 1/N. */
static bool transform_filter(pipeline *p, peer_transform forward)
{
    const space *where = p->memory->space;
    size_t bytes = 2 * (size_t)item_size(&forward, forward.out_pitch) * real_bytes(p);
    if (!buffer_reserve(where, &p->filter, bytes) || !buffer_reserve(where, &p->table, bytes)) return false;
    forward.batch = 1;
    forward.in = &p->filter;
    forward.out = &p->table;
    void *plan = p->library->plan(&forward);
    if (!plan) return false;
    bool ok = upload_filter(p, &forward, &p->filter, 1, item_size(&forward, row_length(&forward))) &&
              p->library->run(plan, &forward) && where->finish();
    p->library->destroy(plan, &forward);
    return ok;
}

static bool add_convolution(pipeline *p, peer_transform t)
{
    bool is_real = t.kind == CLFFT_CT_REAL_CONV;
    int64_t bins = item_size(&t, bin_pitch(&t));
    peer_transform forward = t, inverse = t;
    forward.kind = is_real ? CLFFT_CT_R2C : CLFFT_CT_C2C;
    inverse.kind = is_real ? CLFFT_CT_C2R : CLFFT_CT_C2C;
    inverse.direction = CLFFT_CT_INVERSE;
    forward.out_pitch = inverse.in_pitch = bin_pitch(&t);
    const buffer *spectra = forward.out = inverse.in = is_real ? intermediate(p, 0, 2 * t.batch * bins) : t.out;
    return spectra && transform_filter(p, forward) && add_transform(p, forward) &&
           add_kernel(p, (elementwise){.kernel = MULTIPLY, .out = spectra, .in = spectra}, t.batch, bins) &&
           add_transform(p, inverse);
}

static bool add_own_convolution(pipeline *p, peer_transform t)
{
    int64_t reals = 2 * t.batch * item_size(&t, bin_pitch(&t));
    t.work = intermediate(p, 0, reals);
    t.filters = intermediate(p, 1, reals);
    t.spectra = intermediate(p, 2, reals);
    return t.work && t.filters && t.spectra && upload_filter(p, &t, t.filters, t.batch, 1) && add_transform(p, t);
}

static bool upload_window(pipeline *p)
{
    const clfft_ct_problem *problem = p->work->problem;
    size_t bytes = (size_t)problem->frames.length * real_bytes(p);
    reference_array window = {.precision = problem->precision, .data = allocated(malloc(bytes))};
    for (int64_t i = 0; i < problem->frames.length; i++) reference_set(&window, i, problem->window[0][i]);
    bool ok =
        buffer_reserve(p->memory->space, &p->table, bytes) && p->memory->space->write(&p->table, window.data, bytes);
    free(window.data);
    return ok;
}

/* R2C or C2C, and then the kernel that squares it if the case asks for power. */
static bool add_spectrum(pipeline *p, peer_transform t)
{
    if (p->work->problem->output.format != CLFFT_CT_POWER) return add_transform(p, t);
    int64_t bins = item_size(&t, t.out_pitch);
    elementwise square = {.kernel = POWER, .out = t.out};
    square.in = t.out = intermediate(p, 1, 2 * t.batch * bins);
    return t.out && add_transform(p, t) && add_kernel(p, square, t.batch, bins);
}

static bool add_stft(pipeline *p, peer_transform t)
{
    const clfft_ct_frames *frames = &p->work->problem->frames;
    int64_t frame_count = p->work->output.info.shape[1], samples = t.shape[0];
    elementwise cut = {.kernel = CUT_FRAMES, .in = t.in, .samples = (uint32_t)samples};
    cut.hop = (uint32_t)frames->hop;
    cut.frames = (uint32_t)frame_count;
    t.kind = CLFFT_CT_R2C;
    t.shape[0] = t.in_pitch = frames->length;
    t.batch *= frame_count;
    cut.out = t.in = intermediate(p, 0, t.batch * frames->length);
    return t.in && samples + frames->hop <= INT32_MAX && upload_window(p) &&
           add_kernel(p, cut, t.batch, frames->length) && add_spectrum(p, t);
}

static bool add_stages(pipeline *p, bool own_convolution)
{
    const clfft_ct_problem *problem = p->work->problem;
    peer_transform t;
    if (problem->input.format == CLFFT_CT_SPLIT || problem->output.format == CLFFT_CT_SPLIT) return false;
    if (problem->kind == CLFFT_CT_ISTFT || !describe_transform(p, &t)) return false;
    bool convolves = p->work->filter.data, squares = problem->output.format == CLFFT_CT_POWER;
    if (own_convolution && !convolves) return false;
    if (!convolves && !squares && problem->kind != CLFFT_CT_STFT) return add_transform(p, t);

    /* The kernels between transforms know only dense arrays of floats and doubles. */
    if (problem->precision == CLFFT_CT_F16 || problem->input.pitch) return false;
    if (!convolves) return problem->kind == CLFFT_CT_STFT ? add_stft(p, t) : add_spectrum(p, t);
    if (squares || problem->filter.mode != CLFFT_CT_CIRCULAR) return false;
    return own_convolution ? add_own_convolution(p, t) : add_convolution(p, t);
}

bool pipeline_enter(contender *c, const peer *library, bool own_convolution)
{
    pipeline *p = c->plan = allocated(calloc(1, sizeof *p));
    *p = (pipeline){.library = library, .work = c->work, .memory = c->memory};
    c->run = run;
    c->destroy = destroy;
    if (add_stages(p, own_convolution)) return true;
    destroy(c);
    return false;
}
