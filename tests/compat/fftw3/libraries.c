#include "libraries.h"

#include "reference.h"

#include <dlfcn.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

void *library_symbol(library which, bool is_double, const char *name)
{
    static void *handles[2][2];
    void **handle = &handles[which][is_double];
    const char *path = which == OURS ? OUR_LIBRARY : is_double ? "libfftw3.so.3" : "libfftw3f.so.3";
    if (!*handle) {
        *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
        if (!*handle && which == THEIRS) skip();
        require(*handle);
        const char *version = library_symbol(which, is_double, "version");
        require((strstr(version, "clfft-ct") != NULL) == (which == OURS));
    }
    char whole_name[64];
    snprintf(whole_name, sizeof whole_name, "%s_%s", is_double ? "fftw" : "fftwf", name);
    void *symbol = dlsym(*handle, whole_name);
    require(symbol);
    return symbol;
}

void *arena_address(const arena *memory, int64_t place) { return memory->bytes + place * (memory->is_double ? 8 : 4); }

double arena_get(const arena *memory, int64_t place)
{
    const void *at = arena_address(memory, place);
    return memory->is_double ? *(const double *)at : *(const float *)at;
}

static size_t arena_bytes(const arena *memory) { return (size_t)memory->count * (memory->is_double ? 8 : 4); }

arena arena_create(bool is_double, int64_t count, uint64_t seed)
{
    arena memory = {.is_double = is_double, .count = count};
    memory.bytes = mmap(NULL, arena_bytes(&memory), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(memory.bytes != MAP_FAILED);
    const reference_array array = {
        .info.bytes = arena_bytes(&memory), .precision = is_double ? CLFFT_CT_F64 : CLFFT_CT_F32, .data = memory.bytes};
    reference_fill(&array, seed);
    return memory;
}

void arena_free(const arena *memory) { munmap(memory->bytes, arena_bytes(memory)); }

/* Each library may be 1.2 eps sqrt(1 + log2 N) from the truth. A few sums can cancel by chance, so the
 * error is measured against no less than their expected size, which is N/12 in mean square. */
bool results_agree(const arena results[2], const bool *compared, double points)
{
    double error = 0, size = 0, expected_size = 0;
    for (int64_t place = 0; place < results[OURS].count; place++) {
        if (!compared[place]) continue;
        const double theirs = arena_get(&results[THEIRS], place);
        error += pow(arena_get(&results[OURS], place) - theirs, 2);
        size += theirs * theirs;
        expected_size += points / 12;
    }
    const double bound = 2 * 1.2 * (results[OURS].is_double ? DBL_EPSILON : FLT_EPSILON) * sqrt(1 + log2(points));
    if (sqrt(error) <= bound * sqrt(fmax(size, expected_size))) return true;
    printf("The results differ by %g, where %g is allowed.\n", sqrt(error / size), bound);
    return false;
}
