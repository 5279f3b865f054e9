/* Chooses which outputs to compute, and scales and places them. */
#include "definition.h"

#include <math.h>
#include <stdlib.h>

enum { SAMPLE_VALUES = 1024, SAMPLE_BLOCKS = 64, SAMPLE_POINTS = 1 << 22, MOST_ROUNDS = 8 };
#define CHEAP_TERMS 1e7
#define ALL_ROUNDS_TERMS 5e7

/* How many blocks to compute, and how many outputs along each axis of each. */
typedef struct sample {
    int64_t blocks, counts[CLFFT_CT_MAX_RANK];
    uint64_t seed, draws;
} sample;

static int64_t draw_below(sample *chosen, int64_t limit)
{
    return (int64_t)(reference_random(chosen->seed, chosen->draws++) % (uint64_t)limit);
}

/* Number i of `count` distinct numbers spread over [0, limit). */
static int64_t draw_spread(sample *chosen, int64_t i, int64_t count, int64_t limit)
{
    int64_t first = i * limit / count;
    return first + draw_below(chosen, (i + 1) * limit / count - first);
}

static int64_t values_per_block(const geometry *g, const sample *chosen)
{
    int64_t values = 1;
    for (int a = 0; a < g->axis_count; a++) values *= chosen->counts[a];
    return values;
}

static sample everything(const geometry *g)
{
    sample all = {.blocks = 1};
    for (int a = 0; a < g->loop_count; a++) all.blocks *= g->loops[a].length;
    for (int a = 0; a < g->axis_count; a++) all.counts[a] = g->axes[a].out.stored;
    return all;
}

static double terms_per_value(const clfft_ct_problem *problem, const geometry *g)
{
    double lengths = 0, taps = 1;
    for (int a = 0; a < g->axis_count; a++) {
        lengths += (double)g->axes[a].length;
        taps *= (double)g->axes[a].taps;
    }
    if (problem->kind == CLFFT_CT_ISTFT) return lengths * lengths / (double)problem->frames.hop;
    return is_convolution(problem) ? taps : lengths;
}

static sample affordable(const clfft_ct_problem *problem, const geometry *g, uint64_t seed)
{
    sample all = everything(g), chosen = {.seed = seed};
    int64_t outputs = values_per_block(g, &all);
    if ((double)(all.blocks * outputs) * terms_per_value(problem, g) <= CHEAP_TERMS) return all;

    /* A block costs a reading of all its input, however few of its outputs are wanted. */
    int64_t blocks = most(least(SAMPLE_POINTS / outputs, SAMPLE_BLOCKS), 2);
    chosen.blocks = least(most(blocks, divide_up(SAMPLE_VALUES, outputs)), all.blocks);
    int64_t wanted = least(divide_up(SAMPLE_VALUES, chosen.blocks), outputs);
    for (int a = 0; a < g->axis_count; a++) chosen.counts[a] = 1;
    for (int a = 0; values_per_block(g, &chosen) < wanted; a = (a + 1) % g->axis_count)
        chosen.counts[a] = least(chosen.counts[a] + 1, all.counts[a]);
    return chosen;
}

/* The widest spacing that divides the length and still leaves `count` stored outputs to choose from. */
static int64_t comb_spacing(const clfft_ct_problem *problem, const axis *line, int64_t count)
{
    if (line->r2r || is_convolution(problem) || problem->kind == CLFFT_CT_ISTFT) return 1;
    int64_t spacing = line->out.stored / count;
    while (line->length % spacing) spacing--;
    return spacing;
}

/* How many times over a sample can be drawn. */
static int64_t affordable_rounds(const clfft_ct_problem *problem, const geometry *g, const sample *chosen)
{
    sample all = everything(g);
    int64_t values = values_per_block(g, chosen), outputs = values_per_block(g, &all);
    if (chosen->blocks * values == all.blocks * outputs) return 1;
    double spacing = (double)comb_spacing(problem, &g->axes[0], chosen->counts[0]);
    double terms = (double)chosen->blocks * ((double)outputs + (double)values * terms_per_value(problem, g) / spacing);
    return (int64_t)fmax(1, fmin(ALL_ROUNDS_TERMS / terms, MOST_ROUNDS));
}

static selection select_outputs(const clfft_ct_problem *problem, const axis *line, int64_t count, sample *chosen)
{
    int64_t spacing = comb_spacing(problem, line, count), first = draw_below(chosen, spacing);
    int64_t candidates = divide_up(line->out.stored - first, spacing);
    selection wanted = {count, line->length / spacing, reference_allocate(count, sizeof(int64_t))};
    for (int64_t i = 0; i < count; i++) {
        int64_t index = first + spacing * draw_spread(chosen, i, count, candidates);
        wanted.indices[i] = (index + line->out.length - line->out.shift) % line->out.length;
    }
    return wanted;
}

/* The sample's block number b. The ends of the batch are where faults gather, so both are taken. */
static block choose_block(const definition *job, sample *chosen, int64_t b)
{
    const geometry *g = &job->geometry;
    int64_t total = everything(g).blocks, ordinal = 0;
    if (b > 0) ordinal = b == chosen->blocks - 1 ? total - 1 : draw_spread(chosen, b, chosen->blocks, total);
    block part = {.in_place = g->in_offset, .out_place = g->out_offset, .line_start = -g->padding};
    for (int a = g->loop_count - 1; a >= 0; a--) {
        int64_t index = ordinal % g->loops[a].length;
        ordinal /= g->loops[a].length;
        part.in_place += index * g->loops[a].in_stride;
        part.out_place += index * g->loops[a].out_stride;
        part.line_start += index * g->loops[a].hop;
        if (a == 0) part.item = index;
    }
    part.count = values_per_block(g, chosen);
    for (int a = 0; a < g->axis_count; a++)
        part.wanted[a] = select_outputs(job->problem, &g->axes[a], chosen->counts[a], chosen);
    return part;
}

static long double scale_of(const definition *job)
{
    const clfft_ct_problem *problem = job->problem;
    long double scale = problem->scale != 0 ? problem->scale : 1, points = 1;
    if (is_convolution(problem) || problem->kind == CLFFT_CT_ISTFT) return scale;
    for (int a = 0; a < job->geometry.axis_count; a++) points *= (long double)job->geometry.axes[a].period;
    if (problem->normalization == CLFFT_CT_SCALE_UNITARY) return scale / sqrtl(points);
    clfft_ct_normalization divided =
        job->direction == CLFFT_CT_FORWARD ? CLFFT_CT_SCALE_FORWARD : CLFFT_CT_SCALE_INVERSE;
    return problem->normalization == divided ? scale / points : scale;
}

static reference_value as_stored(clfft_ct_format format, reference_value y)
{
    if (format == CLFFT_CT_MAGNITUDE) return cabsl(y);
    return format == CLFFT_CT_POWER ? creall(y * conjl(y)) : y;
}

static void append_block(const definition *job, const block *part, long double scale, reference_expected *expected)
{
    const geometry *g = &job->geometry;
    reference_value *values = expected->values + expected->count;
    if (is_convolution(job->problem)) reference_convolve_block(job, part, values);
    else if (job->problem->kind == CLFFT_CT_ISTFT) reference_istft_block(job, part, values);
    else reference_transform_block(job, part, values);
    for (int64_t i = 0; i < part->count; i++) {
        int64_t k[CLFFT_CT_MAX_RANK], place = part->out_place;
        selected_indices(part, g->axis_count, i, k);
        for (int a = 0; a < g->axis_count; a++) place += stored_index(&g->axes[a].out, k[a]) * g->axes[a].out.stride;
        expected->places[expected->count++] = place;
        values[i] = as_stored(job->problem->output.format, scale * values[i]);
    }
}

static clfft_ct_direction direction_of(const clfft_ct_problem *problem, clfft_ct_direction asked)
{
    if (problem->kind == CLFFT_CT_C2C) return asked;
    return problem->kind == CLFFT_CT_C2R || problem->kind == CLFFT_CT_ISTFT ? CLFFT_CT_INVERSE : CLFFT_CT_FORWARD;
}

static definition define(const clfft_ct_problem *problem, clfft_ct_direction direction, const reference_array *input,
                         const reference_array *filter)
{
    definition job = {.problem = problem, .input = input, .geometry = reference_geometry(problem)};
    job.direction = direction_of(problem, direction);
    job.sign = problem->kind == CLFFT_CT_R2R ? 1 : job.direction;
    if (is_convolution(problem)) job.taps = reference_taps(problem, filter);
    for (int a = 0; a < job.geometry.axis_count; a++) job.roots[a] = reference_roots(4 * job.geometry.axes[a].period);
    return job;
}

static void release(definition *job)
{
    for (int a = 0; a < job->geometry.axis_count; a++) reference_roots_free(&job->roots[a]);
    free(job->taps);
}

static reference_expected evaluate(const definition *job, sample chosen, int64_t rounds)
{
    int64_t count = rounds * chosen.blocks * values_per_block(&job->geometry, &chosen);
    reference_expected expected = {0, reference_allocate(count, sizeof(int64_t)),
                                   reference_allocate(count, sizeof(reference_value))};
    for (int64_t b = 0; b < rounds * chosen.blocks; b++) {
        block part = choose_block(job, &chosen, b % chosen.blocks);
        append_block(job, &part, scale_of(job), &expected);
        for (int a = 0; a < job->geometry.axis_count; a++) free(part.wanted[a].indices);
    }
    return expected;
}

void reference_expect(const clfft_ct_problem *problem, clfft_ct_direction direction, const reference_array *input,
                      const reference_array *filter, uint64_t seed, reference_expected *expected)
{
    definition job = define(problem, direction, input, filter);
    *expected = evaluate(&job, affordable(problem, &job.geometry, seed), 1);
    release(&job);
}

void reference_expect_widely(const clfft_ct_problem *problem, clfft_ct_direction direction,
                             const reference_array *input, const reference_array *filter, uint64_t seed,
                             reference_expected *expected)
{
    definition job = define(problem, direction, input, filter);
    sample chosen = affordable(problem, &job.geometry, seed);
    *expected = evaluate(&job, chosen, affordable_rounds(problem, &job.geometry, &chosen));
    release(&job);
}

void reference_expect_all(const clfft_ct_problem *problem, clfft_ct_direction direction, const reference_array *input,
                          const reference_array *filter, reference_expected *expected)
{
    definition job = define(problem, direction, input, filter);
    *expected = evaluate(&job, everything(&job.geometry), 1);
    release(&job);
}

void reference_expected_free(reference_expected *expected)
{
    free(expected->places);
    free(expected->values);
    *expected = (reference_expected){0};
}
