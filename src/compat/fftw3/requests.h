/* The arguments of each kind of planner, as a request. PRECISION must be defined. */
#include "planners.h"

static array_pair whole(void *in, void *out) { return (array_pair){{{in}, {out}}}; }

static array_pair planes(void *in, void *in_imag, void *out, void *out_imag)
{
    return (array_pair){{{in, in_imag}, {out, out_imag}}};
}

static request dft(void *in, void *out, int sign, unsigned flags)
{
    return (request){PRECISION, CLFFT_CT_C2C, whole(in, out), flags, .sign = sign};
}

static request r2c(void *in, void *out, unsigned flags)
{
    return (request){PRECISION, CLFFT_CT_R2C, whole(in, out), .flags = flags};
}

static request c2r(void *in, void *out, unsigned flags)
{
    return (request){PRECISION, CLFFT_CT_C2R, whole(in, out), .flags = flags};
}

static request r2r(void *in, void *out, const fftw_r2r_kind *kinds, unsigned flags)
{
    return (request){PRECISION, CLFFT_CT_R2R, whole(in, out), flags, .kinds = kinds};
}

static request split(clfft_ct_kind kind, array_pair arrays, unsigned flags)
{
    return (request){PRECISION, kind, arrays, flags, .split = true};
}
