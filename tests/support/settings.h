/* The ways in which a problem can be run: a device, its traits and an algorithm. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include <clfft_ct.h>

typedef enum setting {
    HOST = 1 << 0,
    PORTABLE = 1 << 1,
    TEXTBOOK = 1 << 2,
    TUNED = 1 << 3,     /* with the device's own traits; the rest are tuned too */
    GPU = 1 << 4,       /* a GPU's kernels, in standard OpenCL */
    GPU_SPLIT = 1 << 5, /* the same, so short of room that small sizes are split and chained */
    CPU_SPLIT = 1 << 6, /* a CPU's kernels, likewise */
    UNFUSED = 1 << 7,
    CHUNKED = 1 << 8,
    NO_F64 = 1 << 9,
    HALVES = 1 << 10, /* a GPU's kernels, which exchange real parts and then imaginary parts */
    STANDARD = 1 << 11,
    HOST_AVX2 = 1 << 12, /* the host, as on processors with narrower vectors */
    HOST_BASELINE = 1 << 13,
    SETTINGS_END = 1 << 14,

    HOSTS = HOST | HOST_AVX2 | HOST_BASELINE,
    UNTUNED = HOSTS | PORTABLE, /* which compile nothing for a new problem */
    WHOLE = TUNED | GPU,
    SPLITS = GPU_SPLIT | CPU_SPLIT
} setting;

/* Loops over each setting in a set of them. */
#define FOR_SETTINGS(each, set)                                                                                        \
    for (setting each = next_setting(set, 0); (each) != SETTINGS_END; (each) = next_setting(set, each))
setting next_setting(unsigned set, unsigned previous);

const char *setting_name(setting which);
const char *setting_traits(setting which);
clfft_ct_algorithm setting_algorithm(setting which);

/* The settings named in CLFFT_CT_TEST_SETTINGS, parted by commas, or `otherwise` if it is unset. */
unsigned settings_from_environment(unsigned otherwise);

/* Whether the problem is meant to run so, on the device under test. */
bool setting_suits(setting which, const clfft_ct_problem *problem);

/* Made on first use, and kept until the program ends. */
clfft_ct_context *context_for(setting which);

clfft_ct_device_info device_of(const clfft_ct_context *context);

#endif
