/* All of one precision's C interface but its planners. */
#include "host.h"
#include "plan.h"
#include "wisdom.h"

#include <stdlib.h>

/* A program linked with FFTW keeps room for exactly as long a version as Debian's, which this is. */
const char NAME(version)[] = "fftw-3.3.10-clfft-ct";
const char NAME(cc)[] = "cc";
const char NAME(codelet_optim)[] = "";

/* ---- Execution ---- */

static compat_plan *opened(plan_handle plan) { return (compat_plan *)plan; }
static void run(plan_handle plan, array_pair arrays) { plan_execute(opened(plan), &arrays); }

void NAME(execute)(plan_handle plan) { plan_execute(opened(plan), NULL); }
void NAME(execute_dft)(plan_handle plan, complex_number *in, complex_number *out) { run(plan, whole(in, out)); }
void NAME(execute_dft_r2c)(plan_handle plan, real *in, complex_number *out) { run(plan, whole(in, out)); }
void NAME(execute_dft_c2r)(plan_handle plan, complex_number *in, real *out) { run(plan, whole(in, out)); }
void NAME(execute_r2r)(plan_handle plan, real *in, real *out) { run(plan, whole(in, out)); }

void NAME(execute_split_dft)(plan_handle plan, real *in, real *in_imag, real *out, real *out_imag)
{
    run(plan, planes(in, in_imag, out, out_imag));
}

void NAME(execute_split_dft_r2c)(plan_handle plan, real *in, real *out, real *out_imag)
{
    run(plan, planes(in, NULL, out, out_imag));
}

void NAME(execute_split_dft_c2r)(plan_handle plan, real *in, real *in_imag, real *out)
{
    run(plan, planes(in, in_imag, out, NULL));
}

/* ---- Plans ---- */

void NAME(destroy_plan)(plan_handle plan) { plan_destroy(opened(plan)); }
void NAME(print_plan)(plan_handle plan) { plan_print(opened(plan), stdout); }
void NAME(fprint_plan)(plan_handle plan, FILE *file) { plan_print(opened(plan), file); }
char *NAME(sprint_plan)(plan_handle plan) { return plan_to_string(opened(plan)); }

void NAME(flops)(plan_handle plan, double *additions, double *multiplications, double *fused)
{
    const operation_counts counts = plan_operations(opened(plan));
    *additions = counts.additions;
    *multiplications = counts.multiplications;
    *fused = 0;
}

double NAME(estimate_cost)(plan_handle plan)
{
    const operation_counts counts = plan_operations(opened(plan));
    return counts.additions + counts.multiplications;
}

double NAME(cost)(plan_handle plan) { return NAME(estimate_cost)(plan); }

void NAME(set_timelimit)(double seconds)
{
    host_lock(PRECISION)->time_limit = seconds;
    host_unlock();
}

/* The device stays open: some programs clean up after every transform. */
void NAME(cleanup)(void)
{
    wisdom_forget(PRECISION);
    host_reset(PRECISION);
}

/* ---- Wisdom ---- */

void NAME(export_wisdom)(fftw_write_char_func put, void *data) { wisdom_export(PRECISION, put, data); }
void NAME(export_wisdom_to_file)(FILE *file) { wisdom_to_file(PRECISION, file); }
int NAME(export_wisdom_to_filename)(const char *path) { return wisdom_to_path(PRECISION, path); }
char *NAME(export_wisdom_to_string)(void) { return wisdom_to_string(PRECISION); }
int NAME(import_wisdom)(fftw_read_char_func get, void *data) { return wisdom_import(PRECISION, get, data); }
int NAME(import_wisdom_from_file)(FILE *file) { return wisdom_from_file(PRECISION, file); }
int NAME(import_wisdom_from_filename)(const char *path) { return wisdom_from_path(PRECISION, path); }
int NAME(import_wisdom_from_string)(const char *text) { return wisdom_from_string(PRECISION, text); }
int NAME(import_system_wisdom)(void) { return wisdom_from_system(PRECISION); }
void NAME(forget_wisdom)(void) { wisdom_forget(PRECISION); }

/* ---- Threads: the count is only kept to be read back, since the device's driver owns the threads ---- */

int NAME(init_threads)(void) { return 1; }
void NAME(cleanup_threads)(void) { NAME(cleanup)(); }

void NAME(plan_with_nthreads)(int count)
{
    host_lock(PRECISION)->thread_count = count > 1 ? count : 1;
    host_unlock();
}

int NAME(planner_nthreads)(void)
{
    const int count = host_lock(PRECISION)->thread_count;
    host_unlock();
    return count;
}

/* It always is. */
void NAME(make_planner_thread_safe)(void) {}

/* There are no parallel loops on the host to hand over. */
void NAME(threads_set_callback)(void (*run_jobs)(void *(*)(char *), char *, size_t, int, void *), void *data)
{
    (void)run_jobs, (void)data;
}

/* ---- Memory ---- */

/* Aligned as OpenCL's buffers are, so that a CPU device's vectors never straddle cache lines. */
static void *allocate(size_t count, size_t size)
{
    void *memory;
    size_t bytes;
    return !__builtin_mul_overflow(count, size, &bytes) && posix_memalign(&memory, 128, bytes ? bytes : 1) == 0 ? memory
                                                                                                                : NULL;
}

void *NAME(malloc)(size_t bytes) { return allocate(bytes, 1); }
real *NAME(alloc_real)(size_t count) { return allocate(count, sizeof(real)); }
complex_number *NAME(alloc_complex)(size_t count) { return allocate(count, sizeof(complex_number)); }
void NAME(free)(void *memory) { free(memory); }
int NAME(alignment_of)(real *address) { return (int)((uintptr_t)address % 16); }
