/* The core's contexts, which hold its caches of kernels, and its statuses. */
#include "front_plan.h"

#include <stdlib.h>

typedef struct known_device {
    struct known_device *next;
    cl_context context;
    cl_device_id device;
    clfft_ct_context *core;
} known_device;

/* Planning reads the list, and the teardown empties it. Entries are added under the mutex as well. */
static pthread_rwlock_t in_use = PTHREAD_RWLOCK_INITIALIZER;
static pthread_mutex_t list_lock = PTHREAD_MUTEX_INITIALIZER;
static known_device *devices;

clfftStatus status_from_core(clfft_ct_status status, clfftStatus if_invalid)
{
    switch (status) {
    case CLFFT_CT_OK: return CLFFT_SUCCESS;
    case CLFFT_CT_INVALID: return if_invalid;
    case CLFFT_CT_UNSUPPORTED: return CLFFT_NOTIMPLEMENTED;
    case CLFFT_CT_NO_DEVICE: return CLFFT_DEVICE_NOT_AVAILABLE;
    case CLFFT_CT_OUT_OF_MEMORY: return CLFFT_MEM_OBJECT_ALLOCATION_FAILURE;
    case CLFFT_CT_BUILD_FAILED: return CLFFT_BUILD_PROGRAM_FAILURE;
    default: return CLFFT_OUT_OF_RESOURCES;
    }
}

/* It gets a queue of its own, so that it keeps none of the caller's alive. */
static clfftStatus open_core(cl_context context, cl_device_id device, clfft_ct_context **core)
{
    cl_int code;
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &code);
    TRY(code);
    const clfft_ct_status status = clfft_ct_context_adopt(queue, core);
    clReleaseCommandQueue(queue);
    return status_from_core(status, CLFFT_INVALID_VALUE);
}

static clfftStatus find_core(cl_context context, cl_device_id device, clfft_ct_context **core)
{
    for (const known_device *known = devices; known; known = known->next) {
        *core = known->core;
        if (known->context == context && known->device == device) return CLFFT_SUCCESS;
    }
    known_device *added = malloc(sizeof *added);
    const clfftStatus status = added ? open_core(context, device, core) : CLFFT_OUT_OF_HOST_MEMORY;
    if (status != CLFFT_SUCCESS) {
        free(added);
        return status;
    }
    *added = (known_device){devices, context, device, *core};
    devices = added;
    return CLFFT_SUCCESS;
}

static clfftStatus plan_in_core(clfft_ct_context *core, const clfft_ct_problem *problem, clfft_ct_plan **plan)
{
    clfft_ct_device_info info = {0};
    clfft_ct_context_describe(core, &info);
    if (problem->precision == CLFFT_CT_F64 && !info.has_f64) return CLFFT_DEVICE_NO_DOUBLE;
    return status_from_core(clfft_ct_plan_create(core, problem, plan), CLFFT_INVALID_PLAN);
}

clfftStatus plan_on_device(cl_context context, cl_device_id device, const clfft_ct_problem *problem,
                           clfft_ct_plan **plan)
{
    clfft_ct_context *core = NULL;
    pthread_rwlock_rdlock(&in_use);
    pthread_mutex_lock(&list_lock);
    clfftStatus status = find_core(context, device, &core);
    pthread_mutex_unlock(&list_lock);
    if (status == CLFFT_SUCCESS) status = plan_in_core(core, problem, plan);
    pthread_rwlock_unlock(&in_use);
    return status;
}

void forget_devices(void)
{
    pthread_rwlock_wrlock(&in_use);
    for (known_device *known; (known = devices); free(known)) {
        devices = known->next;
        clfft_ct_context_destroy(known->core);
    }
    pthread_rwlock_unlock(&in_use);
}

/* clFFT exports this without declaring it. It tells the least local memory among the plan's devices. */
clfftStatus clfftLocalMemSize(clfftPlanHandle plan, cl_ulong *bytes)
{
    enum { MOST_DEVICES = 256 };
    cl_context context;
    cl_device_id members[MOST_DEVICES];
    size_t list_bytes;
    TRY(clfftGetPlanContext(plan, &context));
    if (!bytes) return CLFFT_INVALID_HOST_PTR;
    TRY(clGetContextInfo(context, CL_CONTEXT_DEVICES, sizeof members, members, &list_bytes));
    for (size_t i = 0; i < list_bytes / sizeof *members; i++) {
        cl_ulong own;
        TRY(clGetDeviceInfo(members[i], CL_DEVICE_LOCAL_MEM_SIZE, sizeof own, &own, NULL));
        if (i == 0 || own < *bytes) *bytes = own;
    }
    return CLFFT_SUCCESS;
}
