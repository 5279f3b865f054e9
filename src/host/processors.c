/* Which of the host's kernels this processor can run. */
#include "host/host.h"

int host_instruction_set(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl")) return AVX512;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return AVX2;
#endif
    return BASELINE;
}

const host_kernels *const *host_kernels_for(int instruction_set, bool is_double)
{
    static const host_kernels *const lists[][2][4] = {
        [BASELINE] = {{&f32_baseline_kernels}, {&f64_baseline_kernels}},
#ifdef __x86_64__
        [AVX2] = {{&f32_avx2_kernels, &f32_baseline_kernels}, {&f64_avx2_kernels, &f64_baseline_kernels}},
        [AVX512] = {{&f32_avx512_kernels, &f32_avx512_narrow_kernels, &f32_baseline_kernels},
                    {&f64_avx512_kernels, &f64_avx512_narrow_kernels, &f64_baseline_kernels}},
#endif
    };
    return lists[instruction_set][is_double];
}
