/* What we know of devices beyond what their drivers report. docs/devices.md gives the sources. */
#include "planner/traits.h"

#include <string.h>

#define MAX_HOST_BYTES ((int64_t)1 << 40)

/* The sizes of a compute unit are there for a CPU too, which may be told to run the GPU's kernels. */
static const char any_device[] =
    "extensions=1 halves=1 fuse=1 rader=1 wide_radix=127 stream=1 prefetch=1 column_bytes=128 run_bytes=64 "
    "item_points=16 wave=32 "
    "unit_items=2048 unit_registers=65536 register_files=4 item_registers=255 bank_bytes=128 core_cache_bytes=1048576 "
    "largest_prime=31 unit_bytes=4194304";
static const char any_gpu[] = "wave=64 sector_bytes=32 scratch_bytes=268435456 disk_cache=1 line_bytes=131072 "
                              "tile_bytes=32768 max_radix=32 twiddle_products=1 lag_percent=100 wide_radix=0";
static const char any_cpu[] = "sector_bytes=64 coherent=1 scratch_bytes=67108864 builtins=1 line_bytes=262144 "
                              "tile_bytes=32768 max_radix=8";

/* docs/performance.md has the crossovers. The host transforms COMPILE_POINTS in about the second that a compile takes.
 */
enum { LEAST_HOST_POINTS = 1 << 16, HOST_POINTS_FOR_ONE_THREAD = 1 << 19, COMPILE_POINTS = 1 << 29 };

/* A GPU takes the row whose words are part of its vendor's name. A prime's butterfly needs four registers a point. */
static const struct {
    const char *words, *pairs;
} gpu_vendors[] = {
    /* AMD's and Intel's compilers spill in some wide stages. */
    {"NVIDIA", "wave=32 group_local_bytes=1024 wide_radix=127"},
    /* RDNA's waves of 32 divide GCN's and CDNA's of 64. */
    {"Advanced Micro Devices", "wave=64 unit_local_bytes=65536 item_registers=256 tile_bytes=16384"},
    {"AMD", "wave=64 unit_local_bytes=65536 item_registers=256 tile_bytes=16384"},
    /* A hardware thread has 4 KiB of registers for its 8 or 16 work-items. */
    {"Intel", "wave=16 bank_bytes=64 unit_local_bytes=65536 unit_items=896 unit_registers=114688 "
              "register_files=1 item_registers=128 item_points=8 largest_prime=23 max_radix=16 tile_bytes=16384"},
    {"Apple", "wave=32 item_registers=128 largest_prime=23 tile_bytes=16384"},
    /* Its local memory is the cache, so small tiles are best, and halves would only double the barriers. */
    {"ARM", "wave=16 bank_bytes=64 unit_items=1024 unit_registers=32768 item_registers=64 item_points=8 "
            "largest_prime=13 max_radix=8 tile_bytes=8192 halves=0"},
};

/* A row holds from its compute capability up to the next row's. The driver reports 48 KiB of local memory for a group
 * whatever the device has, and no size for the L2 cache. So `unit_cache_bytes` is the least L2 for each compute unit
 * that a product of the generation has, or 0 where that is too little to hold a chain's tiles. */
static const struct nvidia_generation {
    int compute_capability, local_kib, unit_local_kib, unit_items, unit_cache_bytes;
} nvidia_generations[] = {
    {0, 48, 48, 2048, 0},         /* Kepler */
    {50, 48, 64, 2048, 0},        /* Maxwell and Pascal */
    {70, 96, 96, 2048, 0},        /* Volta */
    {75, 64, 64, 1024, 0},        /* Turing */
    {80, 163, 164, 2048, 350000}, /* Ampere: the A100 and A30 */
    {86, 99, 100, 1536, 0},       /* Ampere: the rest */
    {89, 99, 100, 1536, 500000},  /* Ada */
    {90, 227, 228, 2048, 379000}, /* Hopper, and Blackwell for data centres */
    {110, 227, 228, 1536, 0},     /* Blackwell for robots */
    {120, 99, 100, 1536, 500000}, /* Blackwell for desktops */
    {121, 99, 100, 1536, 0},      /* and whatever comes after */
};

/* PTX has had its loads that acquire and stores that release since Volta. From there on NVIDIA's own library CUB lets a
 * block wait with them for an earlier one, as a chain does (cub/agent/single_pass_scan_operators.cuh). */
enum { FIRST_WITH_PTX = 70 };

/* The share of the L2 cache that a chain's units may take, and the share that data must pass to need a chain. */
enum { UNIT_PERCENT = 35, CHAIN_PERCENT = 40 };

/* Every row applies whose words are part of the device's name or its platform's, and whose driver's version starts so.
 */
static const struct {
    const char *words, *driver, *pairs;
    bool only_cpus;
} known_drivers[] = {
    /* PoCL keeps its own cache, and compiles once more when asked for a binary. */
    {"Portable Computing Language", "", "disk_cache=2"},
    {"Oclgrind", "", "disk_cache=0 builtins=0 coherent=1 trusted=1"},
    /* Mesa 25.0 compiles `for (...) x[i] = make(a[i], b[i])` so that only the last struct is kept. */
    {"rusticl", "", "vector_complex=1 builtins=0"},
    /* Its software device can take minutes to compile one tuned kernel. With no local memory, plans are portable. */
    {"llvmpipe", "", "local_bytes=0"},
    /* Intel's 2026 optimiser for CPUs loses values that a work-item holds across a barrier. */
    {"Intel(R) OpenCL", "", "fragile_barriers=1", .only_cpus = true},

    /* The drivers that this release's kernels have been tested on. On any other, each must prove itself. PoCL
     * miscompiles a few of the GPU's, which it runs only if told to. */
    {"NVIDIA H100", "580.", "trusted=1"},
    {"Portable Computing Language", "3.1", "trusted=2", .only_cpus = true},
};

static void apply_nvidia_generation(int compute_capability, device_traits *traits)
{
    const struct nvidia_generation *row = nvidia_generations + COUNT_OF(nvidia_generations) - 1;
    while (row->compute_capability > compute_capability) row--;
    traits->local_bytes = row->local_kib * KIB;
    traits->unit_local_bytes = row->unit_local_kib * KIB;
    traits->unit_items = row->unit_items;
    traits->ptx = traits->chain = compute_capability >= FIRST_WITH_PTX;
    if (row->unit_cache_bytes) traits->cache_bytes = row->unit_cache_bytes * traits->compute_units;

    /* With a small cache, only data so little that its launches are the cost goes in a chain. */
    traits->unit_bytes = traits->cache_bytes * UNIT_PERCENT / 100;
    traits->chain_min_bytes = row->unit_cache_bytes ? traits->cache_bytes * CHAIN_PERCENT / 100 : NO_LIMIT;
}

static void apply_gpu(const device_identity *device, device_traits *traits)
{
    traits_parse(any_gpu, false, traits);
    for (int i = 0; i < COUNT_OF(gpu_vendors); i++)
        if (strstr(device->vendor, gpu_vendors[i].words)) traits_parse(gpu_vendors[i].pairs, false, traits);
    if (device->compute_capability) apply_nvidia_generation(device->compute_capability, traits);
}

void traits_for_device(const device_identity *device, device_traits *traits)
{
    traits->standard_local_bytes = traits->local_bytes;
    traits_parse(any_device, false, traits);
    traits->host_points = traits->gpu_kernels
                              ? LEAST_HOST_POINTS
                              : larger(HOST_POINTS_FOR_ONE_THREAD / traits->compute_units, LEAST_HOST_POINTS);
    traits->compile_points = COMPILE_POINTS;
    if (traits->gpu_kernels) apply_gpu(device, traits);
    else traits_parse(any_cpu, false, traits);

    for (int i = 0; i < COUNT_OF(known_drivers); i++) {
        const char *words = known_drivers[i].words, *version = known_drivers[i].driver;
        const bool is_named = strstr(device->name, words) || strstr(device->platform, words);
        const bool has_version = strncmp(device->driver, version, strlen(version)) == 0;
        if (is_named && has_version && !(known_drivers[i].only_cpus && traits->gpu_kernels))
            traits_parse(known_drivers[i].pairs, false, traits);
    }
}

/* What the drivers report of an A100, a Radeon VII, an Iris Xe, an M1 and a Mali-G78. */
static const struct {
    const char *name, *vendor, *reported;
    int compute_capability;
} imitations[] = {
    {"nvidia-ampere", "NVIDIA", "compute_units=108 group_size=1024 local_bytes=49152 f64=1", 80},
    {"amd", "AMD", "compute_units=60 group_size=256 local_bytes=65536 f64=1"},
    {"intel", "Intel", "compute_units=96 group_size=512 local_bytes=65536"},
    {"apple", "Apple", "compute_units=8 group_size=256 local_bytes=32768"},
    {"mali", "ARM", "compute_units=20 group_size=256 local_bytes=32768"},
};

static void keep_own_traits(const device_traits *own, device_traits *imitated)
{
    imitated->memory_bytes = own->memory_bytes, imitated->buffer_bytes = own->buffer_bytes;
    imitated->constant_bytes = own->constant_bytes, imitated->lanes = own->lanes;
    imitated->disk_cache = own->disk_cache, imitated->trusted = own->trusted, imitated->coherent = own->coherent;
    imitated->vector_complex = own->vector_complex, imitated->fragile_barriers = own->fragile_barriers;
    imitated->host_points = own->host_points, imitated->compile_points = own->compile_points;
    imitated->f64 &= own->f64;
    imitated->ptx &= own->ptx;
}

clfft_ct_status traits_imitate(const char *name, size_t length, device_traits *traits)
{
    if (traits->is_host) return INVALID("The host device cannot imitate a GPU.");
    for (int i = 0; i < COUNT_OF(imitations); i++) {
        if (strlen(imitations[i].name) != length || memcmp(imitations[i].name, name, length) != 0) continue;
        device_traits imitated = {.gpu_kernels = true, .imitation = i + 1};
        traits_parse(imitations[i].reported, false, &imitated);
        traits_for_device(&(device_identity){"", "", imitations[i].vendor, "", imitations[i].compute_capability},
                          &imitated);
        keep_own_traits(traits, &imitated);
        *traits = imitated;
        return CLFFT_CT_OK;
    }
    return INVALID("There is no GPU \"%.*s\" to imitate: there are nvidia-ampere, amd, intel, apple and mali.",
                   (int)smaller((int64_t)length, 80), name);
}

const char *imitated_name(const device_traits *traits)
{
    return traits->imitation ? imitations[traits->imitation - 1].name : NULL;
}

device_traits traits_of_unopened_device(void)
{
    return (device_traits){.host_points = LEAST_HOST_POINTS, .compile_points = COMPILE_POINTS};
}

device_traits traits_of_host(void)
{
    return (device_traits){.is_host = 1,
                           .f64 = 1,
                           .trusted = 1,
                           .extensions = 1,
                           .compute_units = 1,
                           .group_size = 1,
                           .lanes = 16,
                           .max_radix = 16,
                           .memory_bytes = MAX_HOST_BYTES,
                           .buffer_bytes = MAX_HOST_BYTES,
                           .scratch_bytes = 64 * KIB,
                           .shares_memory = 1,
                           .largest_prime = 31,
                           .wide_radix = 127,
                           .cache_bytes = 4 * MIB,
                           .line_bytes = 128 * KIB,
                           .tile_bytes = KIB};
}
