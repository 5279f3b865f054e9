#include "peer_loader.h"

#include "complain.h"

#include <dlfcn.h>
#include <libgen.h>
#include <stdlib.h>

const char *const peer_names[] = {"cufft", "vkfft", "clfft", "fftw", "mkl", "cufftw", "our-clfft", "our-fftw", NULL};
const char *const peer_titles[] = {"cuFFT", "VkFFT", "clFFT", "FFTW", "MKL", "cuFFTW", "our clFFT", "our FFTW"};

/* RTLD_DEEPBIND makes the module prefer its own libraries to preloaded ones that export the same names.
 * Modules stay loaded, since their libraries leave threads running. */
static void *open_module(const char *name)
{
    char *program = allocated(realpath("/proc/self/exe", NULL));
    char *path = format_text("%s/" PEERS_FROM_PROGRAM "/%s.so", dirname(program), name);
    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_DEEPBIND);
    free(path);
    free(program);
    return module;
}

const peer *peer_load(int index, const clfft_ct_device_info *device, cl_command_queue queue, bool untimed, bool explain)
{
    const char *title = peer_titles[index];
    void *module = open_module(peer_names[index]);
    const peer *library = module ? dlsym(module, "bench_peer") : NULL;
    if (!library) {
        if (explain) complain("%s is left out: %s", title, dlerror());
        return NULL;
    }
    /* A drop-in that is first on the library path answers to the peer's file name, and brings us with it. */
    if (index < PEER_OUR_CLFFT && dlsym(module, "clfft_ct_version")) {
        complain("%s is left out: the library found under its name is clfft-ct's own drop-in", title);
        return NULL;
    }
    /* The host device has one thread. With one, a peer's plans, and so its errors, do not depend on the cores. */
    const clfft_ct_device_info host = {.type = CLFFT_CT_CPU, .compute_units = 1};
    const bool on_one_thread = library->needs_no_device && (untimed || !queue);
    if (on_one_thread ? library->open(&host, NULL) : queue && library->open(device, queue)) return library;
    if (explain) complain("%s is left out: it does not run on %s", title, device->name);
    return NULL;
}
