#include "libraries.h"

#include "suite.h"

#include <dlfcn.h>

#define LINK(name) clfft##name,
const library ours = {EACH_FUNCTION(LINK)};

/* RTLD_DEEPBIND keeps its calls to its own functions away from ours. */
bool load_real_clfft(library *real)
{
    void *module = dlopen("libclFFT.so.2", RTLD_NOW | RTLD_LOCAL | RTLD_DEEPBIND);
    if (!module || dlsym(module, "clfft_ct_version")) return false;
#define LOAD(name) require((real->name = dlsym(module, "clfft" #name)) && real->name != ours.name);
    EACH_FUNCTION(LOAD)
    return true;
}
