/* Arrays in ordinary host memory. */
#include "complain.h"
#include "space.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_BYTES = 4096 };

static bool allocate(buffer *memory, size_t bytes)
{
    void *pages;
    if (posix_memalign(&pages, PAGE_BYTES, bytes)) return complain("the host has no room for %zu bytes", bytes);
    *memory = (buffer){pages, pages, bytes};
    return true;
}

static void release(buffer *memory) { free(memory->host); }

static bool write_bytes(const buffer *to, const void *from, size_t bytes) { return memcpy(to->host, from, bytes); }

static bool read_bytes(void *to, const buffer *from, size_t offset, size_t bytes)
{
    return memcpy(to, (const char *)from->host + offset, bytes);
}

static bool copy(const buffer *to, const buffer *from, size_t offset, size_t bytes)
{
    return read_bytes(to->host, from, offset, bytes);
}

static bool poison(const buffer *memory, size_t bytes) { return memset(memory->host, 0xff, bytes); }

static bool plain_copy(const buffer *to, const buffer *from, size_t bytes) { return copy(to, from, 0, bytes); }

static bool finish(void) { return true; }

const space host_space = {allocate, release, write_bytes, read_bytes, copy, poison, plain_copy, NULL, finish};
