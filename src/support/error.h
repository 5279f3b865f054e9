/* Statuses, and the sentence that goes with each. */
#ifndef ERROR_H
#define ERROR_H

#include "clfft_ct.h"

/* On Windows, gcc takes "printf" to mean Microsoft's formats, and we use MinGW's C99 ones. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_FORMATS gnu_printf
#else
#define PRINTF_FORMATS printf
#endif
#define PRINTF_LIKE(format_index) __attribute__((format(PRINTF_FORMATS, format_index, (format_index) + 1)))

PRINTF_LIKE(1) void set_error(const char *format, ...);

/* Leaves the sentence for clfft_ct_last_error(), and is the status. */
#define FAIL(status, ...) (set_error(__VA_ARGS__), (clfft_ct_status)(status))
#define INVALID(...) FAIL(CLFFT_CT_INVALID, __VA_ARGS__)
#define NO_HOST_MEMORY() FAIL(CLFFT_CT_OUT_OF_MEMORY, "The host is out of memory.")

#define TRY(call)                                                                                                      \
    do {                                                                                                               \
        const clfft_ct_status tried = (call);                                                                          \
        if (tried != CLFFT_CT_OK) return tried;                                                                        \
    } while (0)

#define REQUIRE(pointer)                                                                                               \
    do {                                                                                                               \
        if (!(pointer)) return INVALID("`%s` is NULL.", #pointer);                                                     \
    } while (0)

/* Refuses a public struct in which a field from a later release is set. */
clfft_ct_status check_reserved(const uint64_t *reserved, size_t bytes, const char *name);
#define CHECK_RESERVED(object, name) TRY(check_reserved((object)->reserved, sizeof(object)->reserved, name))

#endif
