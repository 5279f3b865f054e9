/* Host arrays on a device with its own memory: upload, transform, download. */
#include "host/arrays.h"

#include <stdlib.h>

static clfft_ct_status find_buffers(clfft_ct_plan *plan, operands *on)
{
    const stored_array *arrays = plan->problem.arrays;
    for (int side = IN; side <= OUT; side++) {
        for (int part = 0; part < planes_in(plan, side); part++) {
            if (!on->planes[side][part].host) continue;
            const bool shared = plan->problem.in_place;
            const size_t bytes = shared
                                     ? (size_t)larger((int64_t)arrays[IN].info.bytes, (int64_t)arrays[OUT].info.bytes)
                                     : arrays[side].info.bytes;
            cl_mem *buffer = &plan->transfer_buffers[shared ? IN : side][part];
            if (!*buffer) TRY(create_buffer(plan->context, bytes, buffer));
            on->planes[side][part].buffer = *buffer;
        }
    }
    return CLFFT_CT_OK;
}

/* An array with gaps goes by way of a copy, so that the caller's gaps are neither read nor written. */
static clfft_ct_status transfer(cl_command_queue queue, const stored_array *array, plane data, bool upload)
{
    const size_t start = first_byte(array), bytes = array->info.bytes - start;
    char *copy = has_no_gaps(array) ? NULL : calloc(array->info.bytes, 1);
    if (!copy && !has_no_gaps(array)) return NO_HOST_MEMORY();
    char *image = copy ? copy : data.host;

    if (copy && upload) copy_elements(array, copy, data.host);
    cl_event done;
    cl_int code = upload
                      ? clEnqueueWriteBuffer(queue, data.buffer, CL_FALSE, start, bytes, image + start, 0, NULL, &done)
                      : clEnqueueReadBuffer(queue, data.buffer, CL_FALSE, start, bytes, image + start, 0, NULL, &done);
    const clfft_ct_status status = code == CL_SUCCESS ? wait_and_release(done) : opencl_status(code, "copy an array");
    if (copy && !upload && status == CLFFT_CT_OK) copy_elements(array, data.host, copy);
    free(copy);
    return status;
}

static clfft_ct_status transfer_side(clfft_ct_plan *plan, const operands *on, int side, bool upload)
{
    for (int part = 0; part < planes_in(plan, side); part++)
        if (on->planes[side][part].host)
            TRY(transfer(plan->context->queue, &plan->problem.arrays[side], on->planes[side][part], upload));
    return CLFFT_CT_OK;
}

/* A store callback may read the output, or leave some of it as it was. */
static clfft_ct_status copy_and_run(clfft_ct_plan *plan, operands on)
{
    cl_event done;
    TRY(find_buffers(plan, &on));
    if (plan->problem.arrays[OUT].callback) TRY(transfer_side(plan, &on, OUT, true));
    TRY(transfer_side(plan, &on, IN, true));
    TRY(plan_enqueue(plan, on, (wait_list){0}, &done));
    TRY(wait_and_release(done));
    return transfer_side(plan, &on, OUT, false);
}

clfft_ct_status execute_by_copying(clfft_ct_plan *plan, operands on)
{
    mutex_lock(&plan->transfer_lock);
    const clfft_ct_status status = copy_and_run(plan, on);
    mutex_unlock(&plan->transfer_lock);
    return status;
}
