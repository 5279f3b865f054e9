/* One context for each distinct text of traits, all on one queue so that they share buffers. */
#ifndef BENCH_CONTEXTS_H
#define BENCH_CONTEXTS_H

#include <clfft_ct.h>

typedef struct variant_context {
    const char *traits;
    clfft_ct_context *context;
} variant_context;

typedef struct context_set {
    const char *imitated; /* a trait for every context, or NULL */
    bool stays_on_device; /* even small host arrays go to the device */
    clfft_ct_context *plain;
    clfft_ct_device_info device;
    cl_command_queue queue; /* NULL on the host device */
    variant_context *variants;
    int variant_count;
} context_set;

/* `wisdom` is a file to load, or NULL. Close the set even if this fails. */
bool contexts_open(context_set *set, const char *device, const char *imitated, bool stays_on_device,
                   const char *wisdom);
void contexts_close(context_set *set);

/* `traits` may be NULL, and must outlive the set. Returns NULL after a complaint. */
clfft_ct_context *contexts_get(context_set *set, const char *traits);

/* Adds what `learner` has measured to the set's wisdom, and all of that to the file. */
bool contexts_save_wisdom(const context_set *set, clfft_ct_context *learner, const char *path);

#endif
