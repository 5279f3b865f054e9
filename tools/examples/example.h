/* The examples' error handling: say why, and stop. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <clfft_ct.h>
#include <err.h>
#include <stdlib.h>

static inline void check(clfft_ct_status status)
{
    if (status != CLFFT_CT_OK) errx(EXIT_FAILURE, "%s", clfft_ct_last_error());
}

/* Zeroed memory. */
static inline void *allocate(int64_t count, size_t element_bytes)
{
    void *memory = calloc((size_t)count, element_bytes);
    if (!memory) errx(EXIT_FAILURE, "out of memory");
    return memory;
}

#endif
