/* A peer as a contender: the transforms, and the kernels between them, that its user would write. */
#ifndef BENCH_PIPELINE_H
#define BENCH_PIPELINE_H

#include "contender.h"
#include "peers/peer.h"

/* Makes `c`, whose work and memory are set, run the peer. With `own_convolution` the peer convolves by
 * itself, and any other case is refused. After a refusal there is nothing to destroy. */
bool pipeline_enter(contender *c, const peer *library, bool own_convolution);

#endif
