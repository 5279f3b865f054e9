#include "naive.h"

#include "complain.h"

#include <CL/cl.h>
#include <complex.h>
#include <math.h>
#include <stdlib.h>

/* A launch adds up about this many terms at most: a display's driver stops kernels that run for seconds. */
static const double gpu_terms = 0x1p31, cpu_terms = 0x1p27;
enum { LEAST_TERMS = 32 };

static const char source[] = {
#include "naive.cl.inc"
};

static bool upload_roots(const workbench *w, int64_t n, buffer *roots)
{
    const size_t bytes = (size_t)n * w->input.info.element_bytes;
    reference_array table = w->input;
    table.data = allocated(malloc(bytes));
    for (int64_t m = 0; m < n; m++)
        reference_set(&table, m, cexpl(2 * M_PIl * I * (long double)(w->direction * m) / (long double)n));
    const bool ok = opencl_space.allocate(roots, bytes) && opencl_space.write(roots, table.data, bytes);
    free(table.data);
    return ok;
}

static int64_t terms_for(const naive_dft *naive, int64_t n) { return n < naive->most_terms ? n : naive->most_terms; }

bool naive_open(naive_dft *naive, const workbench *w)
{
    const double budget = w->device.type == CLFFT_CT_GPU ? gpu_terms : cpu_terms;
    *naive = (naive_dft){w, .most_terms = (int64_t)fmax(LEAST_TERMS, budget / (double)reference_count(&w->input))};
    int64_t added = 0, all = 0;
    for (int axis = 0; axis < w->problem.rank; axis++) {
        if (!upload_roots(w, w->problem.shape[axis], &naive->roots[axis])) return false;
        added += terms_for(naive, w->problem.shape[axis]);
        all += w->problem.shape[axis];
    }
    naive->share = (double)added / (double)all;
    const char *options = w->problem.precision == CLFFT_CT_F64 ? "-w -Dreal2=double2" : "-w -Dreal2=float2";
    return (w->problem.rank == 1 || opencl_space.allocate(&naive->between, w->input.info.bytes)) &&
           opencl_space_build(source, options, "naive_dft", &naive->kernel);
}

void naive_close(naive_dft *naive)
{
    for (int axis = 0; axis < CLFFT_CT_MAX_RANK; axis++)
        if (naive->roots[axis].handle) opencl_space.release(&naive->roots[axis]);
    if (naive->between.handle) opencl_space.release(&naive->between);
    if (naive->kernel) clReleaseKernel(naive->kernel);
}

static bool launch(const naive_dft *naive, int axis, const buffer *from, const buffer *to)
{
    const workbench *w = naive->w;
    const cl_mem buffers[] = {from->handle, to->handle, naive->roots[axis].handle};
    const cl_long n = w->problem.shape[axis], numbers[] = {n, w->input.info.strides[axis + 1], terms_for(naive, n)};
    const size_t bins = (size_t)reference_count(&w->input);
    for (cl_uint i = 0; i < 3; i++) {
        clSetKernelArg(naive->kernel, i, sizeof *buffers, &buffers[i]);
        clSetKernelArg(naive->kernel, 3 + i, sizeof *numbers, &numbers[i]);
    }
    return opencl_ok(
        clEnqueueNDRangeKernel(clfft_ct_context_queue(w->context), naive->kernel, 1, NULL, &bins, NULL, 0, NULL, NULL),
        "run the naive DFT");
}

/* The data goes back and forth so that axis 0, which is last, lands in the output. */
static bool run(const void *subject)
{
    const naive_dft *naive = subject;
    const buffer *from = naive->w->in;
    for (int axis = naive->w->problem.rank; axis-- > 0;) {
        const buffer *to = axis % 2 ? &naive->between : naive->w->out;
        if (!launch(naive, axis, from, to)) return false;
        from = to;
    }
    return true;
}

timed_task naive_task(const naive_dft *naive) { return (timed_task){&opencl_space, naive, run, .ok = true}; }
