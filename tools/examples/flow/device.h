/* A flow's grid on a device: its kernels, its buffers, and the first thing that went wrong.
 *
 * After a failure every function here does nothing, so callers check `status` once, at the end. */
#ifndef FLOW_DEVICE_H
#define FLOW_DEVICE_H

#include <CL/cl.h>
#include <clfft_ct.h>

enum { SMALLEST_GRID = 4, LARGEST_GRID = 32768, MOST_BUFFERS = 8, MOST_PLANS = 3 };

/* The sizes that modes.cl explains. */
typedef struct {
    int64_t grid, limit, side, stored;
} flow_sizes;

flow_sizes flow_sizes_for(int64_t grid);

typedef enum {
    FILL_UNSHIFT,
    TAKE_REAL_PART,
    RUNGE_KUTTA,
    VELOCITY_PASS,
    SQUARE_PASS,
    DERIVATIVE_PASS,
    KERNEL_COUNT
} flow_kernel;

typedef struct {
    flow_sizes sizes;
    clfft_ct_precision precision;
    size_t real_bytes;
    clfft_ct_status status;
    char failure[1024];

    clfft_ct_context *context;
    cl_context opencl;
    cl_command_queue queue;
    char *callbacks;
    cl_kernel kernels[KERNEL_COUNT];
    cl_mem buffers[MOST_BUFFERS];
    clfft_ct_plan *plans[MOST_PLANS];
    int buffer_count, plan_count;
} flow_device;

/* The context must outlast the device. Close it even if it failed to open. */
void device_open(flow_device *device, clfft_ct_context *context, int64_t grid, clfft_ct_precision precision);
void device_close(flow_device *device);

/* Both last until the device is closed. The plan is a transform of the grid, with the layouts, the
 * scale and the names of callbacks in `problem`. */
cl_mem device_buffer(flow_device *device, int64_t reals);
clfft_ct_plan *device_plan(flow_device *device, clfft_ct_problem problem);

/* These two return at once. A kernel's first arguments are `buffers`, which ends in NULL. */
void device_transform(flow_device *device, clfft_ct_plan *plan, clfft_ct_direction direction, clfft_ct_buffers buffers);
void device_launch(flow_device *device, flow_kernel kernel, int64_t items, const cl_mem buffers[]);
void device_set_argument(flow_device *device, flow_kernel kernel, cl_uint index, size_t bytes, const void *value);

/* These three wait for all earlier work. */
void device_finish(flow_device *device);
void device_write(flow_device *device, cl_mem buffer, size_t offset, size_t bytes, const void *from);
void device_read(flow_device *device, cl_mem buffer, size_t offset, size_t bytes, void *to);

#endif
