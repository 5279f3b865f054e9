/* Checks the caller's OpenCL objects before anything is enqueued. */
#include "api/checks.h"

/* The driver's own trouble must not be blamed on the caller's object. */
static clfft_ct_status check_answer(cl_int code, const char *name, const char *type)
{
    if (code == CL_SUCCESS || is_shortage(code)) return opencl_status(code, "check an argument");
    return INVALID("`%s` is not an OpenCL %s.", name, type);
}

#define ASK_BUFFER(property, result)                                                                                   \
    TRY(check_answer(clGetMemObjectInfo(buffer, property, sizeof(result), &(result), NULL), name, "buffer"))
#define ASK_QUEUE(property, result)                                                                                    \
    TRY(check_answer(clGetCommandQueueInfo(queue, property, sizeof(result), &(result), NULL), "queue", "queue"))

/* Two handles may be parts of one buffer, so a span is given in terms of that. */
clfft_ct_status check_buffer(const device_plan *plan, cl_mem buffer, const char *name, size_t bytes, bool written,
                             memory_span *span)
{
    cl_context owner;
    cl_mem parent;
    cl_mem_flags flags;
    size_t size, start = 0;
    if (!buffer) return INVALID("`%s` is NULL.", name);
    ASK_BUFFER(CL_MEM_CONTEXT, owner);
    ASK_BUFFER(CL_MEM_SIZE, size);
    ASK_BUFFER(CL_MEM_FLAGS, flags);
    ASK_BUFFER(CL_MEM_ASSOCIATED_MEMOBJECT, parent);
    if (parent) ASK_BUFFER(CL_MEM_OFFSET, start);
    if (owner != plan->context->opencl)
        return INVALID("The buffer `%s` belongs to another OpenCL context than the plan.", name);
    if (size < bytes)
        return INVALID("The buffer `%s` is too small: it has %zu bytes, but the plan reaches %zu.", name, size, bytes);
    if (written && flags & CL_MEM_READ_ONLY) return INVALID("The buffer `%s` is read-only.", name);
    *span = (memory_span){parent ? parent : buffer, start, start + bytes, flags};
    return CLFFT_CT_OK;
}

static clfft_ct_status check_plane(const device_plan *plan, cl_mem buffer, const char *name, int side,
                                   memory_span *span)
{
    const stored_array *array = &plan->problem.arrays[side];
    if (!buffer && array->callback) return CLFFT_CT_OK;
    TRY(check_buffer(plan, buffer, name, array->info.bytes, side == OUT, span));
    if (span->flags & CL_MEM_WRITE_ONLY && side == IN)
        return INVALID("The buffer `%s` is write-only, but the plan reads it.", name);
    span->start += (size_t)array->lowest * array->info.element_bytes;
    return CLFFT_CT_OK;
}

static bool spans_meet(memory_span a, memory_span b)
{
    return a.root && a.root == b.root && a.start < b.end && b.start < a.end;
}

static clfft_ct_status check_queue(const device_plan *plan, cl_command_queue queue)
{
    cl_context owner = NULL;
    cl_device_id device = NULL;
    ASK_QUEUE(CL_QUEUE_CONTEXT, owner);
    ASK_QUEUE(CL_QUEUE_DEVICE, device);
    if (owner == plan->context->opencl && device == plan->context->device) return CLFFT_CT_OK;
    return INVALID("`queue` is not on the plan's OpenCL context and device.");
}

clfft_ct_status check_user_buffers(const device_plan *plan, const cl_mem *user)
{
    static const char *const names[] = {"user[0]", "user[1]", "user[2]", "user[3]"};
    memory_span span;
    for (int i = 0; i < plan->problem.callbacks.buffer_count; i++)
        TRY(check_buffer(plan, user[i], names[i], 0, false, &span));
    return CLFFT_CT_OK;
}

clfft_ct_status check_buffers(const device_plan *plan, const clfft_ct_buffers *buffers, bool *is_output_write_only)
{
    enum { IN_REAL, IN_IMAG, OUT_REAL, OUT_IMAG, SCRATCH, COUNT };
    static const char *const names[] = {"in", "in_imag", "out", "out_imag", "scratch"};
    const cl_mem given[] = {buffers->in, buffers->in_imag, buffers->out, buffers->out_imag};
    memory_span spans[COUNT] = {{0}};
    CHECK_RESERVED(buffers, "buffers");
    for (int i = IN_REAL; i <= OUT_IMAG; i++)
        if (i % 2 < planes_in(plan, i / 2)) TRY(check_plane(plan, given[i], names[i], i / 2, &spans[i]));
    if (buffers->scratch)
        TRY(check_buffer(plan, buffers->scratch, "scratch", scratch_bytes_of(plan), true, &spans[SCRATCH]));
    if (spans[SCRATCH].flags & CL_MEM_WRITE_ONLY) return INVALID("The buffer `scratch` is write-only.");
    *is_output_write_only = (spans[OUT_REAL].flags | spans[OUT_IMAG].flags) & CL_MEM_WRITE_ONLY;
    if (buffers->queue) TRY(check_queue(plan, buffers->queue));

    for (int written = OUT_REAL; written < COUNT; written++) {
        for (int other = 0; other < written; other++) {
            const bool is_own_place = plan->problem.in_place && written != SCRATCH && other == written - OUT_REAL;
            if (is_own_place && spans[other].root && spans[written].root && given[other] != given[written])
                return INVALID("The plan is in place, so `%s` and `%s` must be the same buffer.", names[other],
                               names[written]);
            if (!is_own_place && spans_meet(spans[other], spans[written]))
                return INVALID("The buffers `%s` and `%s` overlap%s.", names[other], names[written],
                               plan->problem.in_place ? "" : ", but the plan is not in place");
        }
    }
    return check_user_buffers(plan, buffers->user);
}

clfft_ct_status check_wait_list(uint32_t count, const cl_event *events)
{
    return count && !events ? INVALID("wait_count is %u, but `wait` is NULL.", count) : CLFFT_CT_OK;
}
