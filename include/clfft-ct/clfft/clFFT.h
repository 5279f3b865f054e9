/* The interface of clFFT 2.12, served by clfft-ct. docs/clfft.md is its manual. */
#ifndef CLFFT_H
#define CLFFT_H

#ifdef __APPLE__
#include <OpenCL/cl.h>
#else
#include <CL/cl.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define clfftVersionMajor 2
#define clfftVersionMinor 12
#define clfftVersionPatch 2

/* OpenCL's codes, and then the library's own. */
typedef enum clfftStatus_ {
    CLFFT_SUCCESS = CL_SUCCESS,
    CLFFT_DEVICE_NOT_FOUND = CL_DEVICE_NOT_FOUND,
    CLFFT_DEVICE_NOT_AVAILABLE = CL_DEVICE_NOT_AVAILABLE,
    CLFFT_COMPILER_NOT_AVAILABLE = CL_COMPILER_NOT_AVAILABLE,
    CLFFT_MEM_OBJECT_ALLOCATION_FAILURE = CL_MEM_OBJECT_ALLOCATION_FAILURE,
    CLFFT_OUT_OF_RESOURCES = CL_OUT_OF_RESOURCES,
    CLFFT_OUT_OF_HOST_MEMORY = CL_OUT_OF_HOST_MEMORY,
    CLFFT_PROFILING_INFO_NOT_AVAILABLE = CL_PROFILING_INFO_NOT_AVAILABLE,
    CLFFT_MEM_COPY_OVERLAP = CL_MEM_COPY_OVERLAP,
    CLFFT_IMAGE_FORMAT_MISMATCH = CL_IMAGE_FORMAT_MISMATCH,
    CLFFT_IMAGE_FORMAT_NOT_SUPPORTED = CL_IMAGE_FORMAT_NOT_SUPPORTED,
    CLFFT_BUILD_PROGRAM_FAILURE = CL_BUILD_PROGRAM_FAILURE,
    CLFFT_MAP_FAILURE = CL_MAP_FAILURE,
    CLFFT_INVALID_VALUE = CL_INVALID_VALUE,
    CLFFT_INVALID_DEVICE_TYPE = CL_INVALID_DEVICE_TYPE,
    CLFFT_INVALID_PLATFORM = CL_INVALID_PLATFORM,
    CLFFT_INVALID_DEVICE = CL_INVALID_DEVICE,
    CLFFT_INVALID_CONTEXT = CL_INVALID_CONTEXT,
    CLFFT_INVALID_QUEUE_PROPERTIES = CL_INVALID_QUEUE_PROPERTIES,
    CLFFT_INVALID_COMMAND_QUEUE = CL_INVALID_COMMAND_QUEUE,
    CLFFT_INVALID_HOST_PTR = CL_INVALID_HOST_PTR,
    CLFFT_INVALID_MEM_OBJECT = CL_INVALID_MEM_OBJECT,
    CLFFT_INVALID_IMAGE_FORMAT_DESCRIPTOR = CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
    CLFFT_INVALID_IMAGE_SIZE = CL_INVALID_IMAGE_SIZE,
    CLFFT_INVALID_SAMPLER = CL_INVALID_SAMPLER,
    CLFFT_INVALID_BINARY = CL_INVALID_BINARY,
    CLFFT_INVALID_BUILD_OPTIONS = CL_INVALID_BUILD_OPTIONS,
    CLFFT_INVALID_PROGRAM = CL_INVALID_PROGRAM,
    CLFFT_INVALID_PROGRAM_EXECUTABLE = CL_INVALID_PROGRAM_EXECUTABLE,
    CLFFT_INVALID_KERNEL_NAME = CL_INVALID_KERNEL_NAME,
    CLFFT_INVALID_KERNEL_DEFINITION = CL_INVALID_KERNEL_DEFINITION,
    CLFFT_INVALID_KERNEL = CL_INVALID_KERNEL,
    CLFFT_INVALID_ARG_INDEX = CL_INVALID_ARG_INDEX,
    CLFFT_INVALID_ARG_VALUE = CL_INVALID_ARG_VALUE,
    CLFFT_INVALID_ARG_SIZE = CL_INVALID_ARG_SIZE,
    CLFFT_INVALID_KERNEL_ARGS = CL_INVALID_KERNEL_ARGS,
    CLFFT_INVALID_WORK_DIMENSION = CL_INVALID_WORK_DIMENSION,
    CLFFT_INVALID_WORK_GROUP_SIZE = CL_INVALID_WORK_GROUP_SIZE,
    CLFFT_INVALID_WORK_ITEM_SIZE = CL_INVALID_WORK_ITEM_SIZE,
    CLFFT_INVALID_GLOBAL_OFFSET = CL_INVALID_GLOBAL_OFFSET,
    CLFFT_INVALID_EVENT_WAIT_LIST = CL_INVALID_EVENT_WAIT_LIST,
    CLFFT_INVALID_EVENT = CL_INVALID_EVENT,
    CLFFT_INVALID_OPERATION = CL_INVALID_OPERATION,
    CLFFT_INVALID_GL_OBJECT = CL_INVALID_GL_OBJECT,
    CLFFT_INVALID_BUFFER_SIZE = CL_INVALID_BUFFER_SIZE,
    CLFFT_INVALID_MIP_LEVEL = CL_INVALID_MIP_LEVEL,
    CLFFT_INVALID_GLOBAL_WORK_SIZE = CL_INVALID_GLOBAL_WORK_SIZE,

    CLFFT_BUGCHECK = 4096,
    CLFFT_NOTIMPLEMENTED,
    CLFFT_TRANSPOSED_NOTIMPLEMENTED,
    CLFFT_FILE_NOT_FOUND,
    CLFFT_FILE_CREATE_FAILURE,
    CLFFT_VERSION_MISMATCH,
    CLFFT_INVALID_PLAN,
    CLFFT_DEVICE_NO_DOUBLE,
    CLFFT_DEVICE_MISMATCH,
    CLFFT_ENDSTATUS
} clfftStatus;

typedef enum clfftDim_ { CLFFT_1D = 1, CLFFT_2D, CLFFT_3D, ENDDIMENSION } clfftDim;

/* A planar array is two buffers. A Hermitian one has bins 0..n/2 of the first axis. */
typedef enum clfftLayout_ {
    CLFFT_COMPLEX_INTERLEAVED = 1,
    CLFFT_COMPLEX_PLANAR,
    CLFFT_HERMITIAN_INTERLEAVED,
    CLFFT_HERMITIAN_PLANAR,
    CLFFT_REAL,
    ENDLAYOUT
} clfftLayout;

/* The fast precisions are only names: setting one is refused. */
typedef enum clfftPrecision_ {
    CLFFT_SINGLE = 1,
    CLFFT_DOUBLE,
    CLFFT_SINGLE_FAST,
    CLFFT_DOUBLE_FAST,
    ENDPRECISION
} clfftPrecision;

typedef enum clfftDirection_ {
    CLFFT_FORWARD = -1,
    CLFFT_MINUS = -1,
    CLFFT_BACKWARD = 1,
    CLFFT_PLUS = 1,
    ENDDIRECTION
} clfftDirection;

typedef enum clfftResultLocation_ { CLFFT_INPLACE = 1, CLFFT_OUTOFPLACE, ENDPLACE } clfftResultLocation;
typedef enum clfftResultTransposed_ { CLFFT_NOTRANSPOSE = 1, CLFFT_TRANSPOSED, ENDTRANSPOSED } clfftResultTransposed;
typedef enum clfftCallbackType_ { PRECALLBACK, POSTCALLBACK } clfftCallbackType;

typedef size_t clfftPlanHandle;

/* ---- The library ---- */

#define CLFFT_DUMP_PROGRAMS 1 /* accepted in debugFlags, and ignored */

typedef struct clfftSetupData_ {
    cl_uint major, minor, patch;
    cl_ulong debugFlags;
} clfftSetupData;

clfftStatus clfftInitSetupData(clfftSetupData *setup);
clfftStatus clfftSetup(const clfftSetupData *setup);
clfftStatus clfftGetVersion(cl_uint *major, cl_uint *minor, cl_uint *patch);

/* Destroys every plan, and lets go of their OpenCL contexts. */
clfftStatus clfftTeardown(void);

/* ---- Plans ---- */

/* lengths[0] is the fastest axis. The plan starts as one contiguous, interleaved, single-precision
 * transform in place, with a backward scale of 1/N. */
clfftStatus clfftCreateDefaultPlan(clfftPlanHandle *plan, cl_context context, clfftDim dim, const size_t *lengths);

/* Copies everything but the callbacks. */
clfftStatus clfftCopyPlan(clfftPlanHandle *copy, cl_context context, clfftPlanHandle original);

clfftStatus clfftDestroyPlan(clfftPlanHandle *plan);

/* ---- Settings. Each setter changes only what it names: new lengths keep the old strides and scale. ---- */

clfftStatus clfftGetPlanContext(clfftPlanHandle plan, cl_context *context);
clfftStatus clfftGetPlanPrecision(clfftPlanHandle plan, clfftPrecision *precision);
clfftStatus clfftSetPlanPrecision(clfftPlanHandle plan, clfftPrecision precision);
clfftStatus clfftGetPlanScale(clfftPlanHandle plan, clfftDirection direction, cl_float *scale);
clfftStatus clfftSetPlanScale(clfftPlanHandle plan, clfftDirection direction, cl_float scale);
clfftStatus clfftGetPlanBatchSize(clfftPlanHandle plan, size_t *batch);
clfftStatus clfftSetPlanBatchSize(clfftPlanHandle plan, size_t batch);
clfftStatus clfftGetPlanDim(clfftPlanHandle plan, clfftDim *dim, cl_uint *length_count);
clfftStatus clfftSetPlanDim(clfftPlanHandle plan, clfftDim dim);
clfftStatus clfftGetPlanLength(clfftPlanHandle plan, clfftDim dim, size_t *lengths);
clfftStatus clfftSetPlanLength(clfftPlanHandle plan, clfftDim dim, const size_t *lengths);
clfftStatus clfftGetPlanInStride(clfftPlanHandle plan, clfftDim dim, size_t *strides);
clfftStatus clfftSetPlanInStride(clfftPlanHandle plan, clfftDim dim, size_t *strides);
clfftStatus clfftGetPlanOutStride(clfftPlanHandle plan, clfftDim dim, size_t *strides);
clfftStatus clfftSetPlanOutStride(clfftPlanHandle plan, clfftDim dim, size_t *strides);
clfftStatus clfftGetPlanDistance(clfftPlanHandle plan, size_t *in, size_t *out);
clfftStatus clfftSetPlanDistance(clfftPlanHandle plan, size_t in, size_t out);
clfftStatus clfftGetLayout(clfftPlanHandle plan, clfftLayout *in, clfftLayout *out);
clfftStatus clfftSetLayout(clfftPlanHandle plan, clfftLayout in, clfftLayout out);
clfftStatus clfftGetResultLocation(clfftPlanHandle plan, clfftResultLocation *location);
clfftStatus clfftSetResultLocation(clfftPlanHandle plan, clfftResultLocation location);
clfftStatus clfftGetPlanTransposeResult(clfftPlanHandle plan, clfftResultTransposed *transposed);
clfftStatus clfftSetPlanTransposeResult(clfftPlanHandle plan, clfftResultTransposed transposed);

/* `source` is OpenCL C that defines the function `name`. Both are copied. `local_bytes` must be 0, and
 * `user_buffer_count` 0 or 1. */
clfftStatus clfftSetPlanCallback(clfftPlanHandle plan, const char *name, const char *source, int local_bytes,
                                 clfftCallbackType type, cl_mem *user_buffers, int user_buffer_count);

/* ---- Running. There is always exactly one queue. ---- */

/* Compiles now, and not at the first transform. `notify` and `user_data` must be NULL. */
clfftStatus clfftBakePlan(clfftPlanHandle plan, cl_uint queue_count, cl_command_queue *queues,
                          void(CL_CALLBACK *notify)(clfftPlanHandle plan, void *user_data), void *user_data);

/* Of a baked plan. */
clfftStatus clfftGetTmpBufSize(clfftPlanHandle plan, size_t *bytes);

/* Real layouts imply their direction. `out` is ignored in place, and `done` and `scratch` may be NULL. */
clfftStatus clfftEnqueueTransform(clfftPlanHandle plan, clfftDirection direction, cl_uint queue_count,
                                  cl_command_queue *queues, cl_uint wait_count, const cl_event *wait, cl_event *done,
                                  cl_mem *in, cl_mem *out, cl_mem scratch);

#ifdef __cplusplus
}
#endif

#endif
