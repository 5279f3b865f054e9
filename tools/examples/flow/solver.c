#include "solver.h"

#include "example.h"

enum { STEPS_IN_FLIGHT = 64 }; /* a queue holds memory for each command that it has not yet run */

static void stop_on_failure(const flow_device *device)
{
    if (device->status) errx(EXIT_FAILURE, "%s", device->failure);
}

void solver_open(flow_solver *solver, clfft_ct_context *context, int64_t grid, clfft_ct_precision precision, bool fused)
{
    flow_device *device = &solver->device;
    device_open(device, context, grid, precision);
    solver->advection = advection_create(device, fused);
    solver->state = device_buffer(device, 2 * device->sizes.stored);
    solver->trial = device_buffer(device, 2 * device->sizes.stored);
    solver->sum = device_buffer(device, 2 * device->sizes.stored);
    solver->to_pixels = NULL;
    stop_on_failure(device);
}

void solver_close(flow_solver *solver) { device_close(&solver->device); }

void solver_set(flow_solver *solver, const double *modes)
{
    flow_device *device = &solver->device;
    const int64_t count = 2 * device->sizes.stored;
    float *singles = device->precision == CLFFT_CT_F32 ? allocate(count, sizeof *singles) : NULL;
    for (int64_t i = 0; singles && i < count; i++) singles[i] = (float)modes[i];
    device_write(device, solver->state, 0, (size_t)count * device->real_bytes, singles ? (void *)singles : modes);
    free(singles);
    stop_on_failure(device);
}

void solver_get(flow_solver *solver, double *modes)
{
    flow_device *device = &solver->device;
    const int64_t count = 2 * device->sizes.stored;
    float *singles = device->precision == CLFFT_CT_F32 ? allocate(count, sizeof *singles) : NULL;
    device_read(device, solver->state, 0, (size_t)count * device->real_bytes, singles ? (void *)singles : modes);
    for (int64_t i = 0; singles && i < count; i++) modes[i] = singles[i];
    free(singles);
    stop_on_failure(device);
}

static void set_real_argument(flow_device *device, cl_uint index, double value)
{
    const float single = (float)value;
    device_set_argument(device, RUNGE_KUTTA, index, device->real_bytes,
                        device->precision == CLFFT_CT_F32 ? (const void *)&single : &value);
}

static void enqueue_step(flow_solver *solver)
{
    flow_device *device = &solver->device;
    for (cl_int stage = 0; stage < 4; stage++) {
        advection_enqueue(&solver->advection, stage == 0 ? solver->state : solver->trial);
        device_set_argument(device, RUNGE_KUTTA, 4, sizeof stage, &stage);
        device_launch(device, RUNGE_KUTTA, device->sizes.stored,
                      (cl_mem[]){solver->advection.term, solver->state, solver->trial, solver->sum, NULL});
    }
}

void solver_advance(flow_solver *solver, int64_t steps, double dt, double viscosity)
{
    set_real_argument(&solver->device, 5, dt);
    set_real_argument(&solver->device, 6, viscosity);
    for (int64_t step = 1; step <= steps; step++) {
        enqueue_step(solver);
        if (step % STEPS_IN_FLIGHT == 0 || step == steps) device_finish(&solver->device);
        stop_on_failure(&solver->device);
    }
}

/* Between steps the velocity's buffer is free to hold the pixels. */
void solver_draw(flow_solver *solver, float *pixels)
{
    flow_device *device = &solver->device;
    const int64_t grid = device->sizes.grid, side = device->sizes.side;
    const clfft_ct_problem problem = {
        .input.extent = {side, side},
        .callbacks = {.load = "load_vorticity", .store = "store_pixel", .buffer_count = 2}};
    if (!solver->to_pixels) solver->to_pixels = device_plan(device, problem);
    const clfft_ct_buffers buffers = {.out = solver->advection.velocity,
                                      .user = {solver->advection.unshift, solver->state}};
    device_transform(device, solver->to_pixels, CLFFT_CT_INVERSE, buffers);
    device_read(device, buffers.out, 0, (size_t)(grid * grid) * sizeof *pixels, pixels);
    stop_on_failure(device);
}
