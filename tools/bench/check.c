/* Compares a contender's output with the expected values, reading back as little as it can. */
#include "complain.h"
#include "contender.h"

#include <stdlib.h>
#include <string.h>

/* A separate read costs about as much as moving NEAR_BYTES more. */
enum { NEAR_BYTES = 32 << 10, SPAN_BYTES = 1 << 20 };

typedef struct span {
    size_t low, high; /* in bytes */
    int64_t end;      /* one past its last expected value */
} span;

/* The longest run of expected values from `first` on that lie close enough to be read as one. */
static span span_from(const reference_expected *expected, int64_t first, size_t element_bytes)
{
    size_t start = (size_t)expected->places[first] * element_bytes;
    span s = {start, start + element_bytes, first + 1};
    for (; s.end < expected->count; s.end++) {
        size_t next = (size_t)expected->places[s.end] * element_bytes;
        if (next < s.low || next > s.high + NEAR_BYTES || next + element_bytes > s.low + SPAN_BYTES) break;
        if (next >= s.high) s.high = next + element_bytes;
    }
    return s;
}

static bool gather(const contender *c, const buffer *plane, char *values)
{
    static char staging[SPAN_BYTES];
    const reference_expected *expected = &c->work->expected;
    size_t bytes = c->work->output.info.element_bytes;
    for (int64_t i = 0; i < expected->count;) {
        span s = span_from(expected, i, bytes);
        if (!c->memory->space->read(staging, plane, s.low, s.high - s.low)) return false;
        for (; i < s.end; i++)
            memcpy(values + (size_t)i * bytes, staging + ((size_t)expected->places[i] * bytes - s.low), bytes);
    }
    return true;
}

static bool measure_error(contender *c)
{
    const buffer *planes = workspace_output(c->memory, c->work);
    reference_array gathered = c->work->output;
    size_t bytes = (size_t)c->work->expected.count * gathered.info.element_bytes;
    char *values = allocated(calloc(PLANES, bytes));
    gathered.data = values;
    if (gathered.format == CLFFT_CT_SPLIT) gathered.imag = values + bytes;
    bool ok = gather(c, &planes[0], gathered.data) && (!gathered.imag || gather(c, &planes[1], gathered.imag));
    if (ok) c->measured.error = reference_error_gathered(&c->work->expected, &gathered);
    free(values);
    return ok;
}

/* Otherwise a library that wrote nothing would pass with the previous library's result. */
static bool poison_output(const contender *c)
{
    const buffer *planes = workspace_output(c->memory, c->work);
    size_t bytes = c->work->output.info.bytes;
    return c->memory->space->poison(&planes[0], bytes) &&
           (c->work->output.format != CLFFT_CT_SPLIT || c->memory->space->poison(&planes[1], bytes));
}

void check_contender(contender *c)
{
    const space *where = c->memory->space;
    if (!poison_output(c) || !workspace_restore_input(c->memory, c->work) || !where->finish()) return;
    double start = seconds_now();
    if (!c->run(c) || !where->finish()) return;
    c->measured.first_result_ms = c->measured.plan_ms + 1e3 * (seconds_now() - start);
    c->measured.ran = measure_error(c);
}
