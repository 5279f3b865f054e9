/* Finding devices, and asking them what they are. */
#include "runtime/opencl.h"

#include "support/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PLATFORMS = 32, MAX_DEVICES = 256 };

/* Some drivers start up inside the first of these calls, and not safely from two threads. */
static int list_devices(cl_device_id *devices)
{
    static mutex lock = MUTEX_INITIALIZER;
    cl_platform_id platforms[MAX_PLATFORMS];
    cl_uint platform_count = 0, count = 0;
    if (enter_opencl() != CLFFT_CT_OK) return 0;

    mutex_lock(&lock);
    if (clGetPlatformIDs(MAX_PLATFORMS, platforms, &platform_count) != CL_SUCCESS) platform_count = 0;
    for (cl_uint i = 0; i < platform_count && i < MAX_PLATFORMS && count < MAX_DEVICES; i++) {
        cl_uint found = 0;
        if (clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, MAX_DEVICES - count, devices + count, &found) ==
            CL_SUCCESS)
            count = (cl_uint)smaller(count + found, MAX_DEVICES);
    }
    mutex_unlock(&lock);
    return (int)count;
}

#define ASK(device, name, result)                                                                                      \
    TRY_CL(clGetDeviceInfo(device, name, sizeof(result), &(result), NULL), "describe a device")

clfft_ct_status describe_device(cl_device_id device, clfft_ct_device_info *info)
{
    clfft_ct_device_info found = {0};
    cl_platform_id platform;
    cl_device_type type;
    cl_device_fp_config doubles = 0;
    cl_uint units;
    ASK(device, CL_DEVICE_NAME, found.name);
    ASK(device, CL_DRIVER_VERSION, found.driver);
    ASK(device, CL_DEVICE_PLATFORM, platform);
    ASK(device, CL_DEVICE_TYPE, type);
    ASK(device, CL_DEVICE_MAX_COMPUTE_UNITS, units);
    ASK(device, CL_DEVICE_GLOBAL_MEM_SIZE, found.memory_bytes);
    ASK(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE, found.largest_buffer_bytes);
    ASK(device, CL_DEVICE_DOUBLE_FP_CONFIG, doubles);
    TRY_CL(clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof found.platform, found.platform, NULL),
           "describe a platform");

    found.type = type & CL_DEVICE_TYPE_GPU   ? CLFFT_CT_GPU
                 : type & CL_DEVICE_TYPE_CPU ? CLFFT_CT_CPU
                                             : CLFFT_CT_ACCELERATOR;
    found.compute_units = (int)units;
    found.has_f64 = doubles != 0;
    *info = found;
    return CLFFT_CT_OK;
}

clfft_ct_status read_traits(cl_device_id device, const clfft_ct_device_info *info, device_traits *traits)
{
    size_t group_size, item_sizes[16];
    cl_ulong local_bytes, cache_bytes;
    cl_uint lanes;
    ASK(device, CL_DEVICE_MAX_WORK_GROUP_SIZE, group_size);
    ASK(device, CL_DEVICE_MAX_WORK_ITEM_SIZES, item_sizes);
    ASK(device, CL_DEVICE_LOCAL_MEM_SIZE, local_bytes);
    ASK(device, CL_DEVICE_GLOBAL_MEM_CACHE_SIZE, cache_bytes);
    ASK(device, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, lanes);

    *traits = (device_traits){.gpu_kernels = info->type != CLFFT_CT_CPU,
                              .shares_memory = info->type == CLFFT_CT_CPU,
                              .f64 = info->has_f64,
                              .compute_units = larger(info->compute_units, 1),
                              .group_size = smaller((int64_t)group_size, (int64_t)item_sizes[0]),
                              .lanes = clamped(lanes, 4, 16),
                              .local_bytes = (int64_t)local_bytes,
                              .cache_bytes = (int64_t)cache_bytes,
                              .memory_bytes = (int64_t)info->memory_bytes,
                              .buffer_bytes = (int64_t)info->largest_buffer_bytes};
    traits_for_device(info->name, info->platform, traits);
    return CLFFT_CT_OK;
}

int clfft_ct_device_count(void)
{
    cl_device_id devices[MAX_DEVICES];
    return list_devices(devices);
}

static clfft_ct_status no_such_index(long index, int count)
{
    return FAIL(CLFFT_CT_NO_DEVICE, "There is no OpenCL device %ld: there are %d, numbered from 0.", index, count);
}

clfft_ct_status clfft_ct_device_describe(int index, clfft_ct_device_info *info)
{
    cl_device_id devices[MAX_DEVICES];
    REQUIRE(info);
    TRY(enter_opencl());
    const int count = list_devices(devices);
    return index >= 0 && index < count ? describe_device(devices[index], info) : no_such_index(index, count);
}

/* Not tolower, whose answer depends on the locale. */
static int lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

static bool starts_ignoring_case(const char *whole, const char *start)
{
    while (*start && lower(*whole) == lower(*start)) whole++, start++;
    return !*start;
}

bool same_ignoring_case(const char *a, const char *b) { return strlen(a) == strlen(b) && starts_ignoring_case(a, b); }

static bool contains_ignoring_case(const char *whole, const char *part)
{
    while (*whole && !starts_ignoring_case(whole, part)) whole++;
    return *whole;
}

static bool matches(const clfft_ct_device_info *info, const char *wanted)
{
    static const char *const types[] = {"gpu", "cpu", "accelerator"};
    for (int type = 0; type < COUNT_OF(types); type++)
        if (same_ignoring_case(wanted, types[type])) return (int)info->type == type;
    return contains_ignoring_case(info->name, wanted) || contains_ignoring_case(info->platform, wanted);
}

/* A GPU with its own memory, then any GPU, an accelerator, a CPU; among equals, by units times clock. */
static double merit_of(cl_device_id device, const clfft_ct_device_info *info)
{
    cl_bool integrated = CL_FALSE;
    cl_uint megahertz = 1;
    clGetDeviceInfo(device, CL_DEVICE_HOST_UNIFIED_MEMORY, sizeof integrated, &integrated, NULL);
    clGetDeviceInfo(device, CL_DEVICE_MAX_CLOCK_FREQUENCY, sizeof megahertz, &megahertz, NULL);
    const int tier = info->type == CLFFT_CT_GPU ? (integrated ? 2 : 3) : info->type == CLFFT_CT_ACCELERATOR;
    return 1e12 * tier + (double)info->compute_units * megahertz;
}

clfft_ct_status find_device(const char *wanted, cl_device_id *device)
{
    cl_device_id devices[MAX_DEVICES];
    TRY(enter_opencl());
    const int count = list_devices(devices);
    if (!count)
        return FAIL(CLFFT_CT_NO_DEVICE,
                    "No OpenCL platform offers a device: install a GPU driver, or PoCL for the CPU.");

    char *end = NULL;
    const long index = wanted ? strtol(wanted, &end, 10) : -1;
    const bool is_number = wanted && end != wanted && !*end;
    if (is_number && index >= 0 && index < count) {
        *device = devices[index];
        return CLFFT_CT_OK;
    }
    /* A longer number may be a model's. */
    if (is_number && index < 100) return no_such_index(index, count);

    double best = -1;
    for (int i = 0; i < count; i++) {
        clfft_ct_device_info info;
        if (describe_device(devices[i], &info) != CLFFT_CT_OK || (wanted && !matches(&info, wanted))) continue;
        const double merit = merit_of(devices[i], &info);
        if (merit > best) best = merit, *device = devices[i];
    }
    return best >= 0 ? CLFFT_CT_OK
                     : FAIL(CLFFT_CT_NO_DEVICE, "No OpenCL device matches \"%.200s\".", wanted ? wanted : "");
}
