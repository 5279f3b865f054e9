/* A device, a queue, and what has been built for them. */
#ifndef CONTEXT_H
#define CONTEXT_H

#include "runtime/opencl.h"
#include "runtime/pinned.h"
#include "support/platform.h"

#include <stdatomic.h>

/* The latest few of something costly, by key. The oldest makes way for the newest. */
enum { CACHE_ENTRIES = 64 };
typedef struct {
    struct {
        char *key;
        void *value;
    } entries[CACHE_ENTRIES];
    int count;
    void (*retain)(void *), (*release)(void *);
} recent_cache;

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
    pinned_memory pinned;

    mutex lock; /* for the rest */
    device_traits traits;
    recent_cache programs, recipes;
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

/* cache.c. The caller releases what it finds, and keeps its own reference to what it adds. */
void *cache_find(clfft_ct_context *context, recent_cache *cache, const char *key);
void cache_add(clfft_ct_context *context, recent_cache *cache, const char *key, void *value);
void cache_clear(recent_cache *cache);

/* programs.c: from the context's cache, the disk's, or the compiler. The caller releases it. */
clfft_ct_status build_program(clfft_ct_context *context, const device_traits *traits, const char *source,
                              const char *options, cl_program *program);

/* disk_cache.c. Any failure is only a miss. */
unsigned char *disk_cache_find(const char *key, size_t *size);
void disk_cache_add(const char *key, const unsigned char *binary, size_t size);

#endif
