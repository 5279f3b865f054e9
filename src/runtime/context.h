/* A device, a queue, and what has been built for them. */
#ifndef CONTEXT_H
#define CONTEXT_H

#include "runtime/cache.h"
#include "runtime/opencl.h"
#include "runtime/pinned.h"
#include "support/forks.h"

typedef struct {
    char **lines;
    int count;
} wisdom_list;

struct clfft_ct_context {
    atomic_int references; /* the caller's, and one for each plan */
    clfft_ct_device_info info;
    cl_device_id device; /* this and the next two are NULL on the host device */
    cl_context opencl;
    cl_command_queue queue;
    clfft_ct_context *host; /* for the transforms that are quicker there; NULL on the host device itself */
    atomic_int_least64_t adaptive_points; /* that its ADAPTIVE plans have transformed */
    pinned_memory pinned;
    fork_guard lock_guard, pinned_guard;

    mutex lock; /* for the rest */
    device_traits traits;
    recent_cache programs, recipes, verdicts, shape_counts;
    wisdom_list wisdom;
};

static inline bool is_host(const clfft_ct_context *context) { return context->info.type == CLFFT_CT_HOST; }

static inline device_traits context_traits(clfft_ct_context *context)
{
    mutex_lock(&context->lock);
    const device_traits traits = context->traits;
    mutex_unlock(&context->lock);
    return traits;
}

/* buffers.c. NULL is released as nothing. */
clfft_ct_status create_buffer(const clfft_ct_context *context, size_t bytes, cl_mem *buffer);
void release_buffer(cl_mem buffer);

clfft_ct_status create_copied_buffer(const clfft_ct_context *context, const void *contents, size_t bytes,
                                     cl_mem *buffer);

/* A new buffer, which `fill` writes in place, so that a large one is never held twice. Waits for `queue`. */
typedef clfft_ct_status buffer_filler(void *contents, const void *argument);
clfft_ct_status create_filled_buffer(const clfft_ct_context *context, cl_command_queue queue, size_t bytes,
                                     buffer_filler *fill, const void *argument, cl_mem *buffer);

/* programs.c: from the context's cache, the disk's, or the compiler. The caller releases it. On a driver that is not
 * trusted, `hash` receives a name for this build of it. */
clfft_ct_status build_program(clfft_ct_context *context, const device_traits *traits, const char *source,
                              const char *options, cl_program *program, uint64_t *hash);

/* disk_cache.c. Any failure is only a miss. */
uint64_t hash_of(const void *data, size_t size);
unsigned char *disk_cache_find(const char *key, size_t *size);
void disk_cache_add(const char *key, const unsigned char *binary, size_t size);

#endif
