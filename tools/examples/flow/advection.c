#include "advection.h"

advection advection_create(flow_device *device, bool fused)
{
    /* The extents do the dealiasing: modes outside the square are never loaded, and never stored. */
    const int64_t grid = device->sizes.grid, side = device->sizes.side;
    clfft_ct_problem to_grid = {.input.extent = {side, side}};
    clfft_ct_problem to_modes = {.output.extent = {side, side}, .normalization = CLFFT_CT_SCALE_FORWARD};
    if (fused) {
        to_grid.callbacks = (clfft_ct_callbacks){.load = "load_velocity", .buffer_count = 1};
        to_modes.callbacks =
            (clfft_ct_callbacks){.load = "load_square", .store = "store_derivative", .buffer_count = 1};
    }

    advection self = {.device = device, .fused = fused};
    self.velocity = device_buffer(device, 2 * grid * grid);
    self.term = device_buffer(device, 2 * side * side);
    self.unshift = device_buffer(device, 2 * (2 * grid));
    self.to_grid = device_plan(device, to_grid);
    self.to_modes = device_plan(device, to_modes);
    device_launch(device, FILL_UNSHIFT, 2 * grid, (cl_mem[]){self.unshift, NULL});
    return self;
}

static void enqueue_fused(const advection *self, cl_mem vorticity)
{
    device_transform(self->device, self->to_grid, CLFFT_CT_INVERSE,
                     (clfft_ct_buffers){.out = self->velocity, .user = {vorticity}});
    device_transform(self->device, self->to_modes, CLFFT_CT_FORWARD,
                     (clfft_ct_buffers){.in = self->velocity, .out = self->term, .user = {self->unshift}});
}

static void enqueue_in_passes(const advection *self, cl_mem vorticity)
{
    flow_device *device = self->device;
    const int64_t modes = device->sizes.side * device->sizes.side, points = device->sizes.grid * device->sizes.grid;
    device_launch(device, VELOCITY_PASS, modes, (cl_mem[]){vorticity, self->term, NULL});
    device_transform(device, self->to_grid, CLFFT_CT_INVERSE,
                     (clfft_ct_buffers){.in = self->term, .out = self->velocity});
    device_launch(device, SQUARE_PASS, points, (cl_mem[]){self->velocity, self->unshift, NULL});
    device_transform(device, self->to_modes, CLFFT_CT_FORWARD,
                     (clfft_ct_buffers){.in = self->velocity, .out = self->term});
    device_launch(device, DERIVATIVE_PASS, modes, (cl_mem[]){self->term, NULL});
}

void advection_enqueue(const advection *self, cl_mem vorticity)
{
    if (self->fused) enqueue_fused(self, vorticity);
    else enqueue_in_passes(self, vorticity);
}

void advection_of_host(const advection *self, cl_mem modes, const void *const vorticity[2], void *const result[2])
{
    flow_device *device = self->device;
    const size_t plane = (size_t)device->sizes.stored * device->real_bytes;
    for (size_t part = 0; part < 2; part++) device_write(device, modes, part * plane, plane, vorticity[part]);
    advection_enqueue(self, modes);
    device_launch(device, TAKE_REAL_PART, device->sizes.stored, (cl_mem[]){self->term, modes, NULL});
    for (size_t part = 0; part < 2; part++) device_read(device, modes, part * plane, plane, result[part]);
}
