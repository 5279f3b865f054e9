#include "elements.h"

#include <string.h>

static size_t reals_in_element(const transform *shape, int side) { return side_is_complex(shape, side) ? 2 : 1; }
static size_t plane_count(const transform *shape, int side) { return shape->split ? reals_in_element(shape, side) : 1; }

size_t element_bytes(const transform *shape, int side)
{
    return real_bytes(shape) * reals_in_element(shape, side) / plane_count(shape, side);
}

/* The distance from element 0 to the furthest element above it (way 1) or below it (way -1). */
static int64_t reach(const transform *shape, int side, int way)
{
    int64_t elements = 0;
    for (const axis *along = shape->axes; along < shape->axes + shape->axis_count; along++)
        if (way * along->stride[side] > 0)
            elements += way * along->stride[side] * (stored_length(shape, along, side) - 1);
    return elements;
}

int64_t elements_before(const transform *shape, int side) { return reach(shape, side, -1); }

size_t packed_bytes(const transform *shape, int side)
{
    size_t bytes = real_bytes(shape) * reals_in_element(shape, side);
    for (int i = 0; i < shape->axis_count; i++) bytes *= (size_t)stored_length(shape, &shape->axes[i], side);
    return bytes;
}

/* Visits a side's memory in packed order, a run of neighbouring bytes at a time. */
typedef struct walk {
    const transform *shape;
    const array_pair *arrays;
    int side;
    void (*visit)(struct walk *state, char *run, size_t bytes);
    char *to;
    const char *from;
    uint64_t hash;
} walk;

static void walk_from(walk *state, int depth, int64_t offset)
{
    const transform *shape = state->shape;
    const size_t bytes = element_bytes(shape, state->side), planes = plane_count(shape, state->side);
    void *const *starts = state->arrays->planes[state->side];
    if (depth == shape->axis_count) {
        for (size_t part = 0; part < planes; part++)
            state->visit(state, (char *)starts[part] + offset * (int64_t)bytes, bytes);
        return;
    }
    const int64_t length = stored_length(shape, &shape->axes[depth], state->side);
    const int64_t stride = shape->axes[depth].stride[state->side];
    if (depth == shape->axis_count - 1 && stride == 1 && planes == 1)
        state->visit(state, (char *)starts[0] + offset * (int64_t)bytes, bytes * (size_t)length);
    else
        for (int64_t i = 0; i < length; i++) walk_from(state, depth + 1, offset + i * stride);
}

static void pack_run(walk *state, char *run, size_t bytes) { state->to = mempcpy(state->to, run, bytes); }

static void unpack_run(walk *state, char *run, size_t bytes)
{
    memcpy(run, state->from, bytes);
    state->from += bytes;
}

/* Each step is one-to-one, and the shift carries high bits, such as signs, back down. */
static void hash_run(walk *state, char *run, size_t bytes)
{
    uint64_t hash = state->hash;
    for (size_t done = 0; done < bytes; done += sizeof hash) {
        uint64_t word = 0;
        if (bytes - done >= sizeof word) memcpy(&word, run + done, sizeof word);
        else memcpy(&word, run + done, sizeof(float));
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    state->hash = hash;
}

void pack_input(const transform *shape, const array_pair *arrays, char *packed)
{
    walk_from(&(walk){shape, arrays, IN, pack_run, .to = packed}, 0, 0);
}

void unpack_output(const transform *shape, const array_pair *arrays, const char *packed)
{
    walk_from(&(walk){shape, arrays, OUT, unpack_run, .from = packed}, 0, 0);
}

uint64_t input_fingerprint(const transform *shape, const array_pair *arrays)
{
    walk state = {shape, arrays, IN, hash_run, .hash = 1};
    walk_from(&state, 0, 0);
    return state.hash;
}

typedef struct {
    uintptr_t start, end;
} span;

static span span_of(const transform *shape, const array_pair *arrays, int side, size_t part)
{
    const uintptr_t origin = (uintptr_t)arrays->planes[side][part], bytes = element_bytes(shape, side);
    return (span){origin - (uintptr_t)reach(shape, side, -1) * bytes,
                  origin + (uintptr_t)(reach(shape, side, 1) + 1) * bytes};
}

bool sides_overlap(const transform *shape, const array_pair *arrays)
{
    for (size_t i = 0; i < plane_count(shape, IN); i++) {
        for (size_t j = 0; j < plane_count(shape, OUT); j++) {
            const span in = span_of(shape, arrays, IN, i), out = span_of(shape, arrays, OUT, j);
            if (in.start < out.end && out.start < in.end) return true;
        }
    }
    return false;
}
