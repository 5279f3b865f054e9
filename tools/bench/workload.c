#include "workload.h"

#include "complain.h"
#include "contexts.h"

#include <complex.h>
#include <stdlib.h>

enum { INPUT_SEED = 1, FILTER_SEED, SAMPLE_SEED };

void buffer_release(const space *where, buffer *memory)
{
    if (memory->handle) where->release(memory);
    *memory = (buffer){0};
}

/* Large sizes are rounded coarsely, so that cases of about one size share their buffers. */
bool buffer_reserve(const space *where, buffer *memory, size_t bytes)
{
    if (bytes <= memory->bytes) return true;
    size_t unit = (size_t)(bytes > (256 << 20) ? 32 : 1) << 20;
    buffer_release(where, memory);
    return where->allocate(memory, (bytes + unit - 1) / unit * unit);
}

static size_t planes(const reference_array *array) { return array->format == CLFFT_CT_SPLIT ? 2 : 1; }

static size_t element_total(const reference_array *array)
{
    return (size_t)reference_count(array) * array->info.element_bytes * planes(array);
}

static bool grow_pool(input_pool *pool, clfft_ct_precision precision, size_t bytes)
{
    if (bytes <= pool->numbers.bytes) return true;
    if (!buffer_reserve(&host_space, &pool->numbers, bytes)) return false;
    reference_array all = {.info = {.bytes = pool->numbers.bytes}, .precision = precision, .data = pool->numbers.host};
    reference_fill(&all, INPUT_SEED);
    pool->edition++;
    return true;
}

static bool is_transformed(const clfft_ct_problem *problem, int axis)
{
    for (int i = 0; i < problem->axis_count; i++)
        if ((problem->axes[i] + problem->rank) % problem->rank == axis) return true;
    return problem->axis_count == 0;
}

/* Gives element `ordinal` of a plane of bins the conjugate of its mirror image: X[-k] = conj(X[k]). */
static void mirror_element(const workload *work, int halved, int64_t bin, int64_t ordinal)
{
    const clfft_ct_array_info *info = &work->input.info;
    int64_t place = info->offset + bin * info->strides[halved], mirror = place;
    for (int axis = info->rank - 1; axis >= 0; axis--) {
        if (axis == halved) continue;
        int64_t length = info->shape[axis], index = ordinal % length;
        bool reverses = axis > 0 && is_transformed(work->problem, axis - 1);
        place += index * info->strides[axis];
        mirror += (reverses ? (length - index) % length : index) * info->strides[axis];
        ordinal /= length;
    }
    if (mirror > place) return;
    reference_value value = reference_get(&work->input, mirror);
    reference_set(&work->input, place, mirror == place ? creall(value) : conjl(value));
}

/* Libraries disagree on what C2R makes of bins that no real signal has, so the input gets none. */
static void make_hermitian(const workload *work)
{
    const clfft_ct_problem *problem = work->problem;
    int last = problem->axis_count ? problem->axes[problem->axis_count - 1] : -1;
    int halved = (last + problem->rank) % problem->rank;
    int64_t length = problem->shape[halved], plane = reference_count(&work->input) / (length / 2 + 1);
    for (int64_t ordinal = 0; ordinal < plane; ordinal++) {
        mirror_element(work, halved + 1, 0, ordinal);
        if (length % 2 == 0) mirror_element(work, halved + 1, length / 2, ordinal);
    }
    work->pool->edition++;
}

static void make_filter(workload *work)
{
    work->filter = reference_describe_filter(work->problem);
    work->filter.data = allocated(malloc(work->filter.info.bytes));
    reference_fill(&work->filter, FILTER_SEED);
    /* With one tap of 1 some frequency has a gain of at least 1, so repeats never fade into denormals. */
    if (work->problem->in_place) reference_set(&work->filter, 0, 1);
}

bool workload_prepare(workload *work, const bench_case *c, input_pool pools[PRECISIONS], bool untimed)
{
    const clfft_ct_problem *problem = &c->problem;
    *work =
        (workload){.problem = problem, .direction = direction_from_options(&c->options.problem), .untimed = untimed};
    work->pool = &pools[problem->precision];
    if (!library_ok(reference_describe(problem, &work->input, &work->output))) return false;
    if (!grow_pool(work->pool, problem->precision, work->input.info.bytes * planes(&work->input))) return false;
    work->input.data = work->pool->numbers.host;
    if (planes(&work->input) == 2) work->input.imag = (char *)work->input.data + work->input.info.bytes;
    work->moved_bytes = element_total(&work->input) + element_total(&work->output);

    if (problem->kind == CLFFT_CT_C2R) make_hermitian(work);
    if (problem->kind == CLFFT_CT_CONV || problem->kind == CLFFT_CT_REAL_CONV) make_filter(work);
    const reference_array *filter = work->filter.data ? &work->filter : NULL;
    if (untimed) reference_expect_widely(problem, work->direction, &work->input, filter, SAMPLE_SEED, &work->expected);
    else reference_expect(problem, work->direction, &work->input, filter, SAMPLE_SEED, &work->expected);
    return true;
}

void workload_free(workload *work)
{
    free(work->filter.data);
    reference_expected_free(&work->expected);
}
