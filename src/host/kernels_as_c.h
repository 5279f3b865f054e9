/* All of the host's kernels, for one precision and one width of vector. Define DOUBLE, LANES, INSTRUCTION_SET and
 * KERNELS first. */

/* The kernels walk their pointers and keep their branches, where GCC would fill the stack with offsets and copy each
 * loop. Whether it fuses a multiplication with an addition must not depend on the C standard that a parent asks for. */
#if defined __OPTIMIZE__ && !defined __clang__
#pragma GCC optimize("no-ivopts", "no-unswitch-loops", "no-split-loops", "no-tree-loop-vectorize",                     \
                     "no-tree-slp-vectorize", "fp-contract=fast")
#endif

#include "host/host.h"

#include <string.h>
#if INSTRUCTION_SET != BASELINE
#include <immintrin.h>
#endif

// clang-format off
#include "host/dialect_as_c.h"

/* GCC also unrolls a loop of unknown length by the count that it is given, so each file gets the least that serves. */
#define unrolled_for UNROLLED_FOR(6)
#include "common/complex.cl"
#include "radix/even.cl"
#include "radix/odd.cl"
#include "radix/wide.cl"
#undef unrolled_for
#define unrolled_for for
#include "common/arguments.cl"
#undef unrolled_for
#define unrolled_for UNROLLED_FOR(16)
#include "radix/butterfly.cl"
#include "host/instructions_as_c.h"
#include "ops/values.cl"
#include "ops/filter.cl"
#include "portable/overlap_add.cl"

#include "host/stages_as_c.h"
#include "host/numbers_as_c.h"
#include "host/lines_as_c.h"
#include "host/bundles_as_c.h"
// clang-format on

APART void add_up_frames(const fft_pass *pass, const host_step *step, const host_call *call, index_t first_item,
                         index_t lines)
{
    const memory mem = memory_of(call, first_item);
    (void)step;
    for (count_t number = 0; number < (count_t)lines; number++) add_up_samples(pass, &mem, number);
}

const host_kernels KERNELS = {LANES,
                              REGISTERS,
                              HAS_MASKS,
                              transform_bundles,
                              transform_lines,
                              transform_plain_lines,
                              transform_short_plain_lines,
                              add_up_frames,
                              TWIDDLED_STAGES,
                              LAST_STAGES};
