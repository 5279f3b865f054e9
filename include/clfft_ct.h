/* clfft-ct: fast Fourier transforms on any OpenCL device.
 *
 *     clfft_ct_problem problem = {.rank = 2, .shape = {1080, 1920}};
 *     clfft_ct_context_create(NULL, &context);
 *     clfft_ct_plan_create(context, &problem, &plan);
 *     clfft_ct_execute(plan, CLFFT_CT_FORWARD, in, out);
 *
 * Start every struct from zero: a zero field is the default, and `reserved` fields, which later
 * releases will name, must stay zero. Every call may be made from any thread. A call that fails
 * returns a status, leaves a sentence for clfft_ct_last_error(), and may be tried again. Only two
 * things may have changed: part of an output, and a convolution may have lost its filter.
 */
#ifndef CLFFT_CT_H
#define CLFFT_CT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CLFFT_CT_VERSION "0.1.0"    /* of this header: major.minor.patch */
#define CLFFT_CT_MAX_RANK 8         /* the most axes in a shape, not counting the batch */
#define CLFFT_CT_MAX_USER_BUFFERS 4 /* the most buffers that callbacks can be given */

/* The same handles as in <CL/cl.h>, which a program that uses host arrays never needs. */
typedef struct _cl_command_queue *cl_command_queue;
typedef struct _cl_mem *cl_mem;
typedef struct _cl_event *cl_event;

/* ---- Statuses ---- */

/* What each call that can fail returns. */
typedef enum clfft_ct_status {
    CLFFT_CT_OK,            /* 0: it worked */
    CLFFT_CT_INVALID,       /* an argument or a field is wrong */
    CLFFT_CT_UNSUPPORTED,   /* the device or the chosen algorithm cannot do it */
    CLFFT_CT_NO_DEVICE,     /* no OpenCL device, none of that name, or a forked child */
    CLFFT_CT_OUT_OF_MEMORY, /* on the host or on the device */
    CLFFT_CT_BUILD_FAILED,  /* a kernel or a callback did not compile */
    CLFFT_CT_DEVICE_FAILED  /* an OpenCL call failed */
} clfft_ct_status;

/* Why this thread's latest failed call failed. Valid until its next failure. */
const char *clfft_ct_last_error(void);

/* The version of the library that is running, written as CLFFT_CT_VERSION is. */
const char *clfft_ct_version(void);

/* ---- Devices and contexts ---- */

/* As the driver reports it. */
typedef enum clfft_ct_device_type {
    CLFFT_CT_GPU,         /* integrated or not */
    CLFFT_CT_CPU,         /* through an OpenCL driver, such as PoCL */
    CLFFT_CT_ACCELERATOR, /* any other OpenCL device */
    CLFFT_CT_HOST         /* no OpenCL: kernels that were compiled as C, on the calling thread */
} clfft_ct_device_type;

/* What a device says of itself. A context's traits override `has_f64` and the two sizes. */
typedef struct clfft_ct_device_info {
    char name[256], platform[256], driver[256];  /* its name, its platform's, and its driver's version */
    clfft_ct_device_type type;                   /* GPU, CPU and so on */
    int compute_units;                           /* a GPU's multiprocessors, or a CPU's threads */
    bool has_f64;                                /* it can run CLFFT_CT_F64 */
    uint64_t memory_bytes, largest_buffer_bytes; /* all its memory, and the limit on one buffer */
    uint64_t reserved[8];
} clfft_ct_device_info;

/* How many OpenCL devices there are, across all platforms. The host device is not among them. */
int clfft_ct_device_count(void);

/* Fills `info` for one of those, which are numbered from 0. */
clfft_ct_status clfft_ct_device_describe(int index, clfft_ct_device_info *info);

/* A device, a queue on it, and the caches of kernels and wisdom. Kernels are also kept on disk, in the
 * folder clfft-ct under XDG_CACHE_HOME, else under .cache in HOME; on Windows, under LOCALAPPDATA. */
typedef struct clfft_ct_context clfft_ct_context;

/* Opens a device. `device` is an index, "gpu", "cpu", "accelerator", "host", or part of a device's or a
 * platform's name, in any letter case. NULL means the variable CLFFT_CT_DEVICE or, if that is unset or
 * empty, the best GPU, else an accelerator, else the CPU. */
clfft_ct_status clfft_ct_context_create(const char *device, clfft_ct_context **context);

/* Works on the caller's queue, in order or out of order, and retains it. */
clfft_ct_status clfft_ct_context_adopt(cl_command_queue queue, clfft_ct_context **context);

/* Its plans, and work in flight, stay valid. NULL does nothing. */
void clfft_ct_context_destroy(clfft_ct_context *context);

/* The queue that its plans run on. The context keeps its reference. NULL on the host device. */
cl_command_queue clfft_ct_context_queue(const clfft_ct_context *context);

/* Fills `info` for the context's device. */
clfft_ct_status clfft_ct_context_describe(const clfft_ct_context *context, clfft_ct_device_info *info);

/* Overrides what later plans assume of the device, as "name=number" pairs parted by spaces or
 * commas: "extensions=0" keeps to standard OpenCL, and "imitate=amd" plans as for that vendor's GPU, on
 * any device. The variable CLFFT_CT_TRAITS does the same to each new context on an OpenCL device. */
clfft_ct_status clfft_ct_context_set_traits(clfft_ct_context *context, const char *traits);

/* ---- Problems ---- */

/* What is computed, and the direction that it must be executed in. */
typedef enum clfft_ct_kind {
    CLFFT_CT_C2C,       /* complex to complex, in either direction */
    CLFFT_CT_R2C,       /* real to bins 0..n/2 of the last transformed axis; forward */
    CLFFT_CT_C2R,       /* those bins to real, `shape` being the real array's; inverse */
    CLFFT_CT_R2R,       /* real to real, as `r2r` says for each axis; forward */
    CLFFT_CT_CONV,      /* complex convolution with `filter`; forward */
    CLFFT_CT_REAL_CONV, /* real convolution with a real `filter`; forward */
    CLFFT_CT_STFT,      /* a real signal of shape[0] samples to [frame][bin]; forward */
    CLFFT_CT_ISTFT      /* [frame][bin] to a real signal of shape[0] samples; inverse */
} clfft_ct_kind;

/* FFTW's definitions, unnormalised. */
typedef enum clfft_ct_r2r_kind {
    CLFFT_CT_DCT1 = 1, /* REDFT00, its own inverse; needs a length of at least 2 */
    CLFFT_CT_DCT2,     /* REDFT10, "the" DCT */
    CLFFT_CT_DCT3,     /* REDFT01, the inverse of DCT2 */
    CLFFT_CT_DCT4,     /* REDFT11, its own inverse */
    CLFFT_CT_DST1,     /* RODFT00, its own inverse */
    CLFFT_CT_DST2,     /* RODFT10 */
    CLFFT_CT_DST3,     /* RODFT01, the inverse of DST2 */
    CLFFT_CT_DST4,     /* RODFT11, its own inverse */
    CLFFT_CT_DHT,      /* Hartley's transform, its own inverse */
    CLFFT_CT_R2HC,     /* the DFT, stored as Re X[k] up to n/2 and Im X[n-k] above */
    CLFFT_CT_HC2R      /* the inverse of R2HC */
} clfft_ct_r2r_kind;

/* The type of each real number in the arrays. */
typedef enum clfft_ct_precision {
    CLFFT_CT_F32, /* float */
    CLFFT_CT_F64, /* double, on a device with `has_f64` */
    CLFFT_CT_F16  /* stored as IEEE half, computed in f32 */
} clfft_ct_precision;

/* The sign of the exponent: forward is X[k] = the sum over j of x[j] * exp(-2 pi i jk/n). */
typedef enum clfft_ct_direction { CLFFT_CT_FORWARD = -1, CLFFT_CT_INVERSE = 1 } clfft_ct_direction;

/* N is the product of the transformed lengths. A cosine or sine axis counts as the length of the DFT
 * that it stands for: 2(n-1) for DCT-I, 2(n+1) for DST-I, and 2n for the others. Convolutions and the
 * inverse STFT are already exact, and take no normalisation. */
typedef enum clfft_ct_normalization {
    CLFFT_CT_SCALE_NONE,    /* a round trip multiplies by N, as in FFTW */
    CLFFT_CT_SCALE_INVERSE, /* 1/N on the inverse, as NumPy does */
    CLFFT_CT_SCALE_FORWARD, /* 1/N on the forward transform */
    CLFFT_CT_SCALE_UNITARY  /* 1/sqrt(N) on both */
} clfft_ct_normalization;

/* Which kernels run a plan. */
typedef enum clfft_ct_algorithm {
    CLFFT_CT_TUNED,    /* kernels compiled for the problem */
    CLFFT_CT_PORTABLE, /* one set of kernels for every problem: plans at once, runs slower */
    CLFFT_CT_TEXTBOOK, /* radix 2: contiguous interleaved C2C, f32 or f64, powers of two */
    CLFFT_CT_ADAPTIVE  /* for many shapes: plans at once, and compiles when a shape has done enough work to repay it */
} clfft_ct_algorithm;

/* How one element is stored. */
typedef enum clfft_ct_format {
    CLFFT_CT_NATIVE,    /* real, or complex as (re, im) side by side */
    CLFFT_CT_SPLIT,     /* complex, with real and imaginary parts in two arrays */
    CLFFT_CT_INT16,     /* input only: as NATIVE, but 16-bit integers, taken at face value */
    CLFFT_CT_MAGNITUDE, /* complex output only: one real, |y| */
    CLFFT_CT_POWER      /* complex output only: one real, |y|^2 */
} clfft_ct_format;

/* Where an array's elements lie. Everything counts elements of that array: an interleaved complex
 * number is one. Element (item, i0, i1, ...) is at offset + item*distance + i0*strides[0] + ...
 * What lies between elements is never read or written.
 *
 * The default is row-major and contiguous, except that the real rows of an in-place R2C or C2R
 * have room for the bins: 2*(n/2+1) reals. */
typedef struct clfft_ct_layout {
    int64_t pitch;                      /* from the start of one row to the next; or give `strides` */
    int64_t strides[CLFFT_CT_MAX_RANK]; /* if any is non-zero, all count as given, 0 and below too */
    int64_t distance;                   /* between batch items; 0 is just past the item before */
    int64_t offset;                     /* where the first element is */
    /* The stored length of a transformed axis, where it differs from the transform's. Input is cut
     * or padded with zeros at its end. Output is cut, or its surplus is left alone. */
    int64_t extent[CLFFT_CT_MAX_RANK];
    clfft_ct_format format; /* of each element */
    bool centered;          /* on each transformed axis but one of bins 0..n/2, index 0 is stored at n/2 */
    uint64_t reserved[4];
} clfft_ct_layout;

/* Which results a convolution gives, along an axis where the signal has n values. */
typedef enum clfft_ct_conv_mode {
    CLFFT_CT_CIRCULAR, /* n results; the filter is no longer than the signal */
    CLFFT_CT_FULL,     /* n + m - 1 results, for a filter of m */
    CLFFT_CT_SAME,     /* the n results of FULL from index (m-1)/2 on */
    CLFFT_CT_VALID     /* the n - m + 1 results of FULL from index m-1 on */
} clfft_ct_conv_mode;

/* The filter of a convolution: contiguous, row-major, of the signal's type and precision. Its values
 * come from clfft_ct_set_filter or clfft_ct_enqueue_filter. */
typedef struct clfft_ct_filter {
    int rank;                         /* the number of transformed axes; 0 is the signal's shape */
    int64_t shape[CLFFT_CT_MAX_RANK]; /* in the order of `axes` */
    clfft_ct_conv_mode mode;          /* the same on every axis */
    /* Linear modes: convolve with the filter reversed and conjugated, as scipy.signal.correlate
     * does. Circular: y[k] is the sum over j of x[k + j] * conj(h[j]). */
    bool correlate;
    bool per_item; /* `batch` filters, one after another, instead of one */
    bool spectrum; /* given as its own forward C2C transform, or R2C for a real convolution */
    uint64_t reserved[4];
} clfft_ct_filter;

/* The frames of an STFT. As in scipy.signal.stft, frame f starts at sample f*hop - length/2, zeros
 * lie outside the signal, and there are 1 + ceil((n + 2*(length/2) - length) / hop) frames. */
typedef struct clfft_ct_frames {
    int64_t length, hop; /* samples in a frame, and from the start of one to the next */
    bool unpadded;       /* frame f starts at f*hop, and only the 1 + (n - length)/hop whole ones exist */
    uint64_t reserved[4];
} clfft_ct_frames;

/* OpenCL C that loads the input or stores the output in the library's place, once for each element:
 *
 *     T load(global const E *in, long index, BUFFERS...)
 *     void store(global E *out, long index, T value, BUFFERS...)
 *
 * T is float or double for real data, and float2 or double2 for complex. E is any type, but `in` and
 * `out` are checked and copied at the size that the layout gives them. `index` is
 * the element's place by the layout, offset included. A SPLIT array adds its imaginary plane after
 * `in` or `out`. BUFFERS are `buffer_count` global pointers, of any type, given at execution. `value`
 * is already scaled. An array that its callback does not touch may be NULL at execution. */
typedef struct clfft_ct_callbacks {
    const char *source;       /* defines the functions; NULL for no callbacks */
    const char *load, *store; /* the names of the functions; NULL for none */
    int buffer_count;         /* up to CLFFT_CT_MAX_USER_BUFFERS */
    /* Above 0: both callbacks end with one more parameter, a `local void *` to this much for each work-group.
     * They then run in passes of their own, in whole groups of at most 64, and may use barriers. */
    int64_t local_bytes;
    uint64_t reserved[3];
} clfft_ct_callbacks;

/* One transform, whole. Only `rank` and `shape` have no default. */
typedef struct clfft_ct_problem {
    clfft_ct_kind kind;               /* C2C by default */
    clfft_ct_precision precision;     /* F32 by default */
    int rank;                         /* the number of axes, from 1 to CLFFT_CT_MAX_RANK */
    int64_t shape[CLFFT_CT_MAX_RANK]; /* their lengths, slowest first */
    int64_t batch;                    /* that many arrays of `shape`; 0 is 1 */

    /* The axes to transform; negative ones count from the end. A count of 0 means all, in order. */
    int axis_count;
    int axes[CLFFT_CT_MAX_RANK];
    clfft_ct_r2r_kind r2r[CLFFT_CT_MAX_RANK]; /* by axis of `shape` */

    clfft_ct_normalization normalization; /* none by default */
    double scale;                         /* one more factor on the result; 0 is 1, and DBL_TRUE_MIN is 0 */

    bool in_place;                 /* the output overwrites the input; otherwise the input is preserved */
    clfft_ct_layout input, output; /* contiguous by default */

    /* By axis of `shape`: weights for the input along a transformed axis, as many as its length; not
     * for C2R, R2R or convolutions. An STFT and its inverse take frames.length weights in window[0].
     * Copied while planning. */
    const double *window[CLFFT_CT_MAX_RANK];
    clfft_ct_filter filter;       /* for CONV and REAL_CONV */
    clfft_ct_frames frames;       /* for STFT and ISTFT */
    clfft_ct_callbacks callbacks; /* not on the host device */

    clfft_ct_algorithm algorithm; /* TUNED by default */
    bool host_only;               /* never enqueued, only run on host arrays: it may be larger than the device */
    double measure_seconds;       /* above 0: time other plans for about this long, and keep the best as wisdom */
    uint64_t reserved[16];
} clfft_ct_problem;

/* One of a problem's arrays with every default filled in. The batch is axis 0. */
typedef struct clfft_ct_array_info {
    int rank;                                                             /* the number of axes, counting the batch */
    int64_t shape[CLFFT_CT_MAX_RANK + 1], strides[CLFFT_CT_MAX_RANK + 1]; /* as stored, in elements */
    int64_t offset;                                                       /* where the first element is */
    bool is_complex;      /* an element has a real and an imaginary part */
    size_t element_bytes; /* in each plane, if split */
    size_t bytes;         /* of a buffer, or each plane, that reaches the last element */
    uint64_t reserved[4];
} clfft_ct_array_info;

/* Checks a problem, with no device, and tells what to allocate. Either result may be NULL. The
 * spectrum of an STFT has three axes, and its layout speaks of [frame][bin]. */
clfft_ct_status clfft_ct_problem_arrays(const clfft_ct_problem *problem, clfft_ct_array_info *input,
                                        clfft_ct_array_info *output);

/* The pitch, in elements, at which 2D arrays with such rows transform fastest on this device. It is
 * `row_length` itself where nothing is gained, or an argument is out of range. */
int64_t clfft_ct_recommended_pitch(const clfft_ct_context *context, int64_t row_length, size_t element_bytes);

/* ---- Plans ---- */

/* A problem made ready for a context. Several threads may execute one at once. */
typedef struct clfft_ct_plan clfft_ct_plan;

/* Checks the problem, and compiles its kernels unless they are cached. */
clfft_ct_status clfft_ct_plan_create(clfft_ct_context *context, const clfft_ct_problem *problem, clfft_ct_plan **plan);

/* Work in flight finishes safely. NULL does nothing. */
void clfft_ct_plan_destroy(clfft_ct_plan *plan);

/* Device memory that an execution needs beside the input and the output. The plan owns it. */
size_t clfft_ct_plan_scratch_bytes(const clfft_ct_plan *plan);

/* What the planner chose and why, as text. It lives as long as the plan. */
const char *clfft_ct_plan_description(const clfft_ct_plan *plan);

/* A plan is a list of steps, each one kernel. Strings live as long as the plan. */
typedef struct clfft_ct_step_info {
    const char *kernel;                         /* the name of the kernel function */
    const char *summary;                        /* what it does, a line for each pass */
    const char *source;                         /* the OpenCL C that was compiled; empty on the host */
    size_t work_items, group_size, local_bytes; /* a group size of 0 is the driver's choice */
    uint64_t reserved[8];
} clfft_ct_step_info;

/* How many steps there are. */
int clfft_ct_plan_step_count(const clfft_ct_plan *plan);

/* Fills `info` for one of them, numbered from 0. */
clfft_ct_status clfft_ct_plan_step(const clfft_ct_plan *plan, int step, clfft_ct_step_info *info);

/* ---- Execution on host arrays: returns when the result is there ---- */

/* A transform that would take less time than the trip to the device runs on the calling thread instead, unless the
 * context has the trait "host_points=0". `out` may be `in`, or overlap it, whether or not the plan is in place. If the
 * device fails, part of `out` may have been written. */
clfft_ct_status clfft_ct_execute(clfft_ct_plan *plan, clfft_ct_direction direction, const void *in, void *out);

/* The host arrays of one execution. */
typedef struct clfft_ct_arrays {
    const void *in, *in_imag;               /* the input, and its imaginary plane if it is SPLIT */
    void *out, *out_imag;                   /* the output, likewise */
    cl_mem user[CLFFT_CT_MAX_USER_BUFFERS]; /* for the callbacks */
    uint64_t reserved[8];
} clfft_ct_arrays;

/* The same, for split planes and callbacks. */
clfft_ct_status clfft_ct_execute_arrays(clfft_ct_plan *plan, clfft_ct_direction direction,
                                        const clfft_ct_arrays *arrays);

/* Gives a convolution its filter, or replaces it. */
clfft_ct_status clfft_ct_set_filter(clfft_ct_plan *plan, const void *filter);

/* Page-aligned host memory that the context's device reads and writes directly, which saves a copy each
 * way. To any other context it is ordinary memory. It may outlive the context. Freeing NULL does nothing. */
clfft_ct_status clfft_ct_pinned_alloc(clfft_ct_context *context, size_t bytes, void **memory);
void clfft_ct_pinned_free(void *memory);

/* ---- Execution on device buffers: returns at once ---- */

/* Starts after the events in `wait`. If `done` is not NULL it receives an event, which the caller
 * releases. `in` and `out` are the same buffer exactly when the plan is in place. */
clfft_ct_status clfft_ct_enqueue(clfft_ct_plan *plan, clfft_ct_direction direction, cl_mem in, cl_mem out,
                                 uint32_t wait_count, const cl_event *wait, cl_event *done);

/* The device buffers of one execution. */
typedef struct clfft_ct_buffers {
    cl_mem in, in_imag, out, out_imag;      /* the arrays, and the imaginary plane of each that is SPLIT */
    cl_mem user[CLFFT_CT_MAX_USER_BUFFERS]; /* for the callbacks */
    cl_mem scratch;                         /* instead of the plan's own */
    cl_command_queue queue;                 /* instead of the context's: same cl_context and device */
    int first_step, step_count;             /* only these steps, to study or time them; 0 is all the rest */
    uint64_t reserved[8];
} clfft_ct_buffers;

/* The same, for split planes, callbacks, and the caller's own queue or scratch. */
clfft_ct_status clfft_ct_enqueue_buffers(clfft_ct_plan *plan, clfft_ct_direction direction,
                                         const clfft_ct_buffers *buffers, uint32_t wait_count, const cl_event *wait,
                                         cl_event *done);

/* As clfft_ct_set_filter. Executions enqueued earlier use the old filter, and later ones the new. */
clfft_ct_status clfft_ct_enqueue_filter(clfft_ct_plan *plan, cl_mem filter, uint32_t wait_count, const cl_event *wait,
                                        cl_event *done);

/* ---- The rule of CLFFT_CT_ADAPTIVE, for a program that must open the device and make each plan itself ---- */

/* Where host arrays are transformed, from the cheapest to prepare to the fastest to run. */
typedef enum clfft_ct_route {
    CLFFT_CT_ROUTE_HOST,     /* on the "host" device */
    CLFFT_CT_ROUTE_PORTABLE, /* on the OpenCL device, by CLFFT_CT_PORTABLE */
    CLFFT_CT_ROUTE_TUNED     /* on the OpenCL device, by CLFFT_CT_TUNED */
} clfft_ct_route;

/* Work, as a count of points: the product of an execution's lengths and its batch. */
typedef struct clfft_ct_usage {
    double points;       /* of the next execution */
    double shape_points; /* of all its shape's earlier executions; INFINITY for a shape that is sure to run often */
    double all_points;   /* of the earlier executions of every shape that could leave the host */
    uint64_t reserved[4];
} clfft_ct_usage;

/* The route that such work has earned on the context's device. A NULL context stands for a device that has yet to be
 * opened: any answer but the host then means that it is time to open it, and to ask again. */
clfft_ct_route clfft_ct_adaptive_route(const clfft_ct_context *context, const clfft_ct_usage *usage);

/* ---- An FFT inside your own kernel ---- */

/* OpenCL C in which one work-group does one transform, with no trip to device memory. Put `source` before your own.
 * For the name "fft" in f32, it defines the four constants below, such as fft_group_size, and these functions:
 *
 *     void fft_forward(float2 *x, local float2 *scratch);   and fft_inverse
 *     void fft_forward_local(local float2 *data, local float2 *scratch);   and fft_inverse_local
 *
 * They work in place on a row-major array of `points` float2. Work-item t = get_local_id(0) holds
 * element t + p * group_size of it in x[p]. For real data, a row of n has n/2 + 1 elements: its bins, or its
 * samples two to an element. Every work-item of the group must make the call, which waits at barriers. */
typedef struct clfft_ct_group_fft {
    char *source;          /* the caller passes it to free() */
    size_t group_size;     /* work-items that share the transform, along dimension 0 */
    size_t points;         /* elements in the whole array */
    size_t item_points;    /* elements in each work-item's x */
    size_t scratch_points; /* elements in `scratch` */
    size_t local_bytes;    /* the size of `scratch` */
    uint64_t reserved[8];
} clfft_ct_group_fft;

/* Fills `fft` for a C2C, R2C or C2R problem in f32 or f64, of which only `rank`, `shape`, `normalization` and `scale`
 * may also be set. No length may have a prime factor above 31. A `group_size` of 0 lets the library choose. */
clfft_ct_status clfft_ct_group_fft_source(clfft_ct_context *context, const clfft_ct_problem *problem, const char *name,
                                          size_t group_size, clfft_ct_group_fft *fft);

/* ---- Wisdom: the winners of measuring, as versioned text keyed by device ---- */

/* Times a spread of problems for about this long, and keeps the choices that suit the device in general as wisdom.
 * A few minutes try them all. Unless `report` is NULL, it receives a line for each choice, to pass to free(). */
clfft_ct_status clfft_ct_context_tune(clfft_ct_context *context, double seconds, char **report);

/* All of the context's wisdom. The caller passes `*text` to free(). */
clfft_ct_status clfft_ct_wisdom_export(clfft_ct_context *context, char **text);

/* Adds to the context's wisdom. Damaged text is refused whole, with its line named. */
clfft_ct_status clfft_ct_wisdom_import(clfft_ct_context *context, const char *text);

/* The same on files. Saving replaces the file in one step, so it is never seen half written. */
clfft_ct_status clfft_ct_wisdom_save(clfft_ct_context *context, const char *path);
clfft_ct_status clfft_ct_wisdom_load(clfft_ct_context *context, const char *path);

/* Empties the context's wisdom. Plans that exist do not change. */
void clfft_ct_wisdom_forget(clfft_ct_context *context);

#ifdef __cplusplus
}
#endif

#endif
