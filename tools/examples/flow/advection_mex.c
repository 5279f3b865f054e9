/* clfft.internal.advection(vorticity, grid): the nonlinear term of clfft.flow, in one visit to the device. */
#include "advection.h"
#include "session.h"

static flow_device device;
static advection term;
static cl_mem modes;

static void release(void) { device_close(&device); }

static void prepare(clfft_ct_context *context, int64_t grid, clfft_ct_precision precision)
{
    if (!device.status && device.sizes.grid == grid && device.precision == precision) return;
    device_close(&device);
    device_open(&device, context, grid, precision);
    term = advection_create(&device, true);
    modes = device_buffer(&device, 2 * device.sizes.stored);
}

static flow_sizes read_sizes(const mxArray *vorticity, const mxArray *grid)
{
    const double points = mxIsNumeric(grid) && mxGetNumberOfElements(grid) == 1 ? mxGetScalar(grid) : 0;
    if (!(points >= SMALLEST_GRID && points <= LARGEST_GRID) || points != (int)points)
        RAISE("badSize", "The grid must be a whole number from %d to %d.", SMALLEST_GRID, LARGEST_GRID);
    const flow_sizes sizes = flow_sizes_for((int64_t)points);
    if (mxGetM(vorticity) != (size_t)sizes.side || mxGetNumberOfElements(vorticity) != (size_t)sizes.stored)
        RAISE("badSize", "On that grid the vorticity must have %d by %d modes.", (int)sizes.side, (int)sizes.limit + 1);
    return sizes;
}

void mexFunction(int result_count, mxArray *results[], int count, const mxArray *arguments[])
{
    if (count != 2 || result_count > 1) RAISE("argumentCount", "Expected the vorticity and the grid's size.");
    const mxArray *vorticity = arguments[0];
    clfft_ct_context *context = session_context(release);
    const clfft_ct_precision precision = precision_on(context, vorticity);
    const flow_sizes sizes = read_sizes(vorticity, arguments[1]);
    prepare(context, sizes.grid, precision);

    results[0] = new_result(vorticity, 2, (mwSize[]){(mwSize)sizes.side, (mwSize)sizes.limit + 1}, true);
    advection_of_host(&term, modes, (const void *[]){mxGetData(vorticity), imaginary_or_zeros(vorticity)},
                      (void *[]){mxGetData(results[0]), mxGetImagData(results[0])});
    raise_unless_ok(device.status, device.failure);
}
