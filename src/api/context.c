#include "runtime/recipe.h"

#include <stdlib.h>

const char *clfft_ct_version(void) { return CLFFT_CT_VERSION; }

static clfft_ct_status open_device(clfft_ct_context *context, const char *wanted)
{
    cl_int code;
    TRY(find_device(wanted, &context->device));
    context->opencl = clCreateContext(NULL, 1, &context->device, NULL, NULL, &code);
    TRY_CL(code, "create a context");
    context->queue = clCreateCommandQueue(context->opencl, context->device, 0, &code);
    return opencl_status(code, "create a queue");
}

static clfft_ct_status adopt_queue(clfft_ct_context *context, cl_command_queue queue)
{
    cl_context opencl;
    TRY(enter_opencl());
    TRY_CL(clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof context->device, &context->device, NULL),
           "describe the queue");
    TRY_CL(clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof opencl, &opencl, NULL), "describe the queue");
    TRY_CL(clRetainContext(opencl), "keep the queue's context");
    context->opencl = opencl;
    TRY_CL(clRetainCommandQueue(queue), "keep the queue");
    context->queue = queue;
    return CLFFT_CT_OK;
}

static clfft_ct_status set_up(clfft_ct_context *context, const char *wanted, cl_command_queue queue)
{
    if (wanted && same_ignoring_case(wanted, "host")) {
        guard_against_forks(&context->pinned_guard, &context->pinned.lock);
        context->traits = traits_of_host();
        context->info = (clfft_ct_device_info){"host", "clfft-ct", CLFFT_CT_VERSION, CLFFT_CT_HOST, .compute_units = 1};
        return CLFFT_CT_OK;
    }
    TRY(clfft_ct_context_create("host", &context->host));
    TRY(queue ? adopt_queue(context, queue) : open_device(context, wanted));
    TRY(describe_device(context->device, &context->info));
    TRY(read_traits(context->device, &context->info, &context->traits));
    const char *overrides = getenv("CLFFT_CT_TRAITS");
    return overrides ? traits_parse(overrides, false, &context->traits) : CLFFT_CT_OK;
}

static clfft_ct_status create(const char *wanted, cl_command_queue queue, clfft_ct_context **context)
{
    REQUIRE(context);
    clfft_ct_context *made = calloc(1, sizeof *made);
    if (!made) return NO_HOST_MEMORY();
    made->references = 1;
    mutex_create(&made->lock);
    guard_against_forks(&made->lock_guard, &made->lock);
    made->programs.lock = made->verdicts.lock = made->recipes.lock = made->shape_counts.lock = &made->lock;
    pinned_create(&made->pinned);

    const clfft_ct_status status = set_up(made, wanted, queue);
    if (status == CLFFT_CT_OK) *context = made;
    else clfft_ct_context_destroy(made);
    return status;
}

clfft_ct_status clfft_ct_context_create(const char *device, clfft_ct_context **context)
{
    if (!device) device = getenv("CLFFT_CT_DEVICE");
    return create(device && device[0] ? device : NULL, NULL, context);
}

clfft_ct_status clfft_ct_context_adopt(cl_command_queue queue, clfft_ct_context **context)
{
    REQUIRE(queue);
    return create(NULL, queue, context);
}

/* A forked child leaves its parent's OpenCL objects alone. */
void clfft_ct_context_destroy(clfft_ct_context *context)
{
    if (!context || (context->opencl && in_forked_child()) || --context->references > 0) return;
    cache_clear(&context->recipes);
    cache_clear(&context->programs);
    cache_clear(&context->verdicts);
    cache_clear(&context->shape_counts);
    clfft_ct_context_destroy(context->host);
    clfft_ct_wisdom_forget(context);
    stop_guarding(&context->lock_guard);
    stop_guarding(&context->pinned_guard);
    pinned_destroy(&context->pinned);
    if (context->queue) clReleaseCommandQueue(context->queue);
    if (context->opencl) clReleaseContext(context->opencl);
    mutex_destroy(&context->lock);
    free(context);
}

cl_command_queue clfft_ct_context_queue(const clfft_ct_context *context) { return context ? context->queue : NULL; }

clfft_ct_status clfft_ct_context_describe(const clfft_ct_context *context, clfft_ct_device_info *info)
{
    REQUIRE(context);
    REQUIRE(info);
    const device_traits traits = context_traits((clfft_ct_context *)context);
    *info = context->info;
    info->has_f64 = traits.f64;
    info->memory_bytes = (uint64_t)traits.memory_bytes;
    info->largest_buffer_bytes = (uint64_t)traits.buffer_bytes;
    return CLFFT_CT_OK;
}

clfft_ct_status clfft_ct_context_set_traits(clfft_ct_context *context, const char *traits)
{
    REQUIRE(context);
    REQUIRE(traits);
    mutex_lock(&context->lock);
    const clfft_ct_status status = traits_parse(traits, false, &context->traits);
    mutex_unlock(&context->lock);
    return status;
}

/* docs/layouts.md has the measurements behind this. */
int64_t clfft_ct_recommended_pitch(const clfft_ct_context *context, int64_t row_length, size_t element_bytes)
{
    const int64_t line_bytes = 128;
    if (!context || row_length < 1 || row_length > MAX_ELEMENTS || !element_bytes ||
        line_bytes % (int64_t)element_bytes)
        return row_length;
    const int64_t line = line_bytes / (int64_t)element_bytes;
    if (row_length < 4 * line) return row_length;

    /* Rows that start on cache lines; on a CPU, never a multiple of 8 of them, which would keep a column to few cache
     * sets. */
    const int64_t lines = divide_up(row_length, line);
    return line * (context->info.type == CLFFT_CT_CPU && lines % 8 == 0 ? lines + 1 : lines);
}
