/* Finds the other FFT libraries' adapters at run time. */
#ifndef BENCH_PEER_LOADER_H
#define BENCH_PEER_LOADER_H

#include "peers/peer.h"

/* Those after MKL run only when they are named, and the last two are our own front ends. */
enum {
    PEER_CUFFT,
    PEER_VKFFT,
    PEER_CLFFT,
    PEER_FFTW,
    PEER_MKL,
    PEER_CUFFTW,
    PEER_OUR_CLFFT,
    PEER_OUR_FFTW,
    PEER_COUNT
};

/* As modules and options are named, ending in NULL; and as their makers write them. */
extern const char *const peer_names[], *const peer_titles[];

/* NULL if it is missing or not for this device; `explain` then says which on stderr. Where
 * nothing is timed, a library for the host runs beside any device. */
const peer *peer_load(int index, const clfft_ct_device_info *device, cl_command_queue queue, bool untimed,
                      bool explain);

#endif
