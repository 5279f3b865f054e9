/* What the planner knows of a device, and the choices that suit it. docs/tuning.md explains each. */
#ifndef TRAITS_H
#define TRAITS_H

#include "support/integers.h"
#include "support/text.h"

#define NO_LIMIT ((int64_t)1 << 52)

/* Values of `disk_cache`. */
enum { NO_DISK_CACHE, PROGRAMS_ON_DISK, ONLY_VERDICTS_ON_DISK };

/* Values of `trusted`. */
enum { NO_KERNELS_TRUSTED, ALL_KERNELS_TRUSTED, CPU_KERNELS_TRUSTED };

/* Values of `halves`. */
enum { NEVER_IN_HALVES, IN_HALVES_WHERE_IT_GAINS, ALWAYS_IN_HALVES };

typedef struct {
    /* The device. */
    int64_t gpu_kernels, f64, compute_units, group_size, lanes;
    int64_t local_bytes, cache_bytes, memory_bytes, buffer_bytes, scratch_bytes;
    int64_t shares_memory, disk_cache, trusted, vector_complex, fragile_barriers;
    int64_t wave, unit_items, unit_registers, register_files, item_registers, unit_local_bytes, group_local_bytes,
        bank_bytes;
    int64_t sector_bytes, core_cache_bytes, constant_bytes, largest_prime;
    int64_t host_points, compile_points; /* src/api/routes.c */
    int64_t imitation; /* which GPU these traits are those of, if it is not the device itself; otherwise 0 */
    int64_t is_host;   /* no OpenCL: the kernels of src/host */

    /* Beyond standard OpenCL. `extensions=0` turns these off, and keeps to `standard_local_bytes`. */
    int64_t extensions, standard_local_bytes, ptx, builtins, chain, coherent;

    /* Choices, which measuring may change. */
    int64_t fuse, rader, wide_radix, stream, prefetch, split, first_radix;
    int64_t line_bytes, tile_bytes, column_bytes, run_bytes;
    int64_t group, item_points, max_radix, twiddle_products, halves;
    int64_t unit_bytes, lag_percent, chain_min_bytes;
} device_traits;

/* What a driver says that a device is. */
typedef struct {
    const char *name, *platform, *vendor, *driver;
    int compute_capability; /* NVIDIA's, as 10 * major + minor; otherwise 0 */
} device_identity;

/* known_devices.c: completes the traits of a device whose own numbers are already there. */
void traits_for_device(const device_identity *device, device_traits *traits);

/* Gives a device the traits of a typical GPU of that name. Its memory and its compiler's faults stay its own. */
clfft_ct_status traits_imitate(const char *name, size_t length, device_traits *traits);

/* That name, or NULL if the traits are the device's own. */
const char *imitated_name(const device_traits *traits);

/* As much as is known of where a transform should run, before any device has been opened. */
device_traits traits_of_unopened_device(void);

/* The calling thread. */
device_traits traits_of_host(void);

/* Applies "name=number" pairs: all of them, or none. Wisdom may hold only choices. */
clfft_ct_status traits_parse(const char *pairs, bool choices_only, device_traits *traits);

/* Writes the pairs that turn `from` into `to`, each after a space. */
void traits_difference(const device_traits *from, const device_traits *to, text *pairs);

/* The traits with `extensions=0` carried out, no chain where that would be unsafe, and `trusted` as yes or no. */
device_traits traits_in_effect(const device_traits *traits);

#endif
