/* The allocator, threads, the clock and abort. */
#include "parts.h"

#include <errno.h>
#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* New and freed blocks start with this much rubbish, so that any use of it shows. */
enum { SPOILT_BYTES = 1 << 14 };

static void *spoil(void *memory, size_t bytes)
{
    if (memory) memset(memory, 0xdb, bytes < SPOILT_BYTES ? bytes : SPOILT_BYTES);
    __asm__ volatile("" : : "r"(memory) : "memory"); /* or the compiler drops a store that free() follows */
    return memory;
}

static void *no_memory(void)
{
    errno = ENOMEM;
    return NULL;
}

void *WRAPPED(malloc)(size_t bytes)
{
    return FAILS(ALLOCATIONS) ? no_memory() : HOLD(spoil(malloc(bytes), bytes), .host_bytes = bytes);
}

void *WRAPPED(calloc)(size_t count, size_t size)
{
    return FAILS(ALLOCATIONS) ? no_memory() : HOLD(calloc(count, size), .host_bytes = count * size);
}

int WRAPPED(posix_memalign)(void **memory, size_t alignment, size_t bytes)
{
    if (FAILS(ALLOCATIONS) || posix_memalign(memory, alignment, bytes) != 0) return ENOMEM;
    HOLD(*memory, .host_bytes = bytes);
    return 0;
}

void *WRAPPED(realloc)(void *memory, size_t bytes)
{
    if (FAILS(ALLOCATIONS)) return no_memory();
    let_go(memory);
    return HOLD(realloc(memory, bytes), .host_bytes = bytes);
}

char *WRAPPED(strdup)(const char *text) { return FAILS(ALLOCATIONS) ? no_memory() : HOLD(strdup(text)); }

void *WRAPPED(tsearch)(const void *key, void **root, int (*compare)(const void *, const void *))
{
    return FAILS(ALLOCATIONS) ? no_memory() : tsearch(key, root, compare);
}

void layer_free(void *memory) { free(spoil(memory, let_go(memory).host_bytes)); }
void WRAPPED(free)(void *memory) { layer_free(memory); }

int WRAPPED(pthread_create)(pthread_t *thread, const pthread_attr_t *attributes, void *(*work)(void *), void *argument)
{
    return FAILS(THREAD_STARTS) ? EAGAIN : pthread_create(thread, attributes, work, argument);
}

static atomic_long milliseconds_passed;

void pass_time(long milliseconds) { milliseconds_passed += milliseconds; }

int WRAPPED(clock_gettime)(clockid_t clock, struct timespec *now)
{
    (void)clock;
    const long milliseconds = milliseconds_passed;
    *now = (struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000};
    return 0;
}

jmp_buf *layer_abort_landing;

_Noreturn void WRAPPED(abort)(void)
{
    if (layer_abort_landing) longjmp(*layer_abort_landing, 1);
    abort();
}
