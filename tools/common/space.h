/* A place where arrays live and work runs: an OpenCL device, a CUDA device or the host. Everything
 * that is not a transform is written once against this interface. */
#ifndef TOOLS_SPACE_H
#define TOOLS_SPACE_H

#include <clfft_ct.h>

typedef struct buffer {
    void *handle; /* a cl_mem, a CUDA pointer or a host pointer */
    void *host;   /* where the CPU sees the same bytes, or NULL */
    size_t bytes;
} buffer;

/* The kernels of kernels/elementwise.cl. */
typedef enum elementwise_kernel { MULTIPLY, CUT_FRAMES, POWER, ELEMENTWISE_KERNELS } elementwise_kernel;
enum { GROUP_SIZE = 256, PER_ITEM = 4 };

typedef struct elementwise {
    elementwise_kernel kernel;
    bool is_f64;
    const buffer *out, *in, *table; /* the table is a filter's spectrum or a window */
    uint32_t rows, columns;         /* of `out` */
    uint32_t samples, hop, frames;  /* of one signal, for CUT_FRAMES */
} elementwise;

static inline const char *elementwise_name(elementwise_kernel kernel)
{
    static const char *const names[] = {"multiply", "cut_frames", "power"};
    return names[kernel];
}

static inline size_t elementwise_groups(const elementwise *work)
{
    return ((size_t)work->rows * work->columns - 1) / ((size_t)GROUP_SIZE * PER_ITEM) + 1;
}

/* Calls run in order. `read`, `write` and `finish` wait. One that fails has said why on stderr. */
typedef struct space {
    bool (*allocate)(buffer *memory, size_t bytes);
    void (*release)(buffer *memory);
    bool (*write)(const buffer *to, const void *from, size_t bytes);
    bool (*read)(void *to, const buffer *from, size_t offset, size_t bytes);
    bool (*copy)(const buffer *to, const buffer *from, size_t offset, size_t bytes);
    bool (*poison)(const buffer *memory, size_t bytes); /* sets every bit, which is a NaN in every precision */
    bool (*plain_copy)(const buffer *to, const buffer *from, size_t bytes); /* the one that is timed */
    bool (*launch)(const elementwise *work);
    bool (*finish)(void);
} space;

extern const space host_space, opencl_space;

void opencl_space_open(cl_command_queue queue, const clfft_ct_device_info *device);
void opencl_space_close(void);

/* For a tool's own kernels. Both complain when they fail. */
struct _cl_kernel;
bool opencl_space_build(const char *source, const char *options, const char *name, struct _cl_kernel **kernel);
bool opencl_ok(int32_t error, const char *action);

#endif
