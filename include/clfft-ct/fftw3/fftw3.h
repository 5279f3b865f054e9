/* The interface of FFTW 3.3.10, in double (fftw_) and single (fftwf_) precision, as clfft-ct serves it.
 *
 *     cc program.c $(pkg-config --cflags --libs clfft-ct-fftw3)
 *
 * Names, values and layouts are those of FFTW's binary interface, so a program compiled with either
 * header runs on either library. docs/fftw.md says where the behaviour differs.
 */
#ifndef FFTW3_H
#define FFTW3_H

#include <stddef.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The sign of the exponent. */
#define FFTW_FORWARD (-1)
#define FFTW_BACKWARD 1

/* How hard to plan, from least to most. */
#define FFTW_ESTIMATE 0x40U
#define FFTW_MEASURE 0x00U
#define FFTW_PATIENT 0x20U
#define FFTW_EXHAUSTIVE 0x08U
#define FFTW_WISDOM_ONLY 0x200000U

/* Here, an out-of-place transform always keeps its input, and any alignment will do. */
#define FFTW_DESTROY_INPUT 0x01U
#define FFTW_PRESERVE_INPUT 0x10U
#define FFTW_UNALIGNED 0x02U
#define FFTW_CONSERVE_MEMORY 0x04U

/* Hints to FFTW's own algorithms, which mean nothing here. */
#define FFTW_ESTIMATE_PATIENT 0x80U
#define FFTW_BELIEVE_PCOST 0x100U
#define FFTW_NO_DFT_R2HC 0x200U
#define FFTW_NO_NONTHREADED 0x400U
#define FFTW_NO_BUFFERING 0x800U
#define FFTW_NO_INDIRECT_OP 0x1000U
#define FFTW_ALLOW_LARGE_GENERIC 0x2000U
#define FFTW_NO_RANK_SPLITS 0x4000U
#define FFTW_NO_VRANK_SPLITS 0x8000U
#define FFTW_NO_VRECURSE 0x10000U
#define FFTW_NO_SIMD 0x20000U
#define FFTW_NO_SLOW 0x40000U
#define FFTW_NO_FIXED_RADIX_LARGE_N 0x80000U
#define FFTW_ALLOW_PRUNING 0x100000U

#define FFTW_NO_TIMELIMIT (-1.0)

/* The tag is FFTW's, because C++ puts it into the names of a program's own functions. */
typedef enum fftw_r2r_kind_do_not_use_me {
    FFTW_R2HC,    /* real to halfcomplex */
    FFTW_HC2R,    /* halfcomplex to real */
    FFTW_DHT,     /* Hartley */
    FFTW_REDFT00, /* DCT-I */
    FFTW_REDFT01, /* DCT-III */
    FFTW_REDFT10, /* DCT-II */
    FFTW_REDFT11, /* DCT-IV */
    FFTW_RODFT00, /* DST-I */
    FFTW_RODFT01, /* DST-III */
    FFTW_RODFT10, /* DST-II */
    FFTW_RODFT11  /* DST-IV */
} fftw_r2r_kind,
    fftwf_r2r_kind;

/* A length, with its strides in the input and the output. The tags are FFTW's, as above. */
typedef struct fftw_iodim_do_not_use_me {
    int n, is, os;
} fftw_iodim, fftwf_iodim;

typedef struct fftw_iodim64_do_not_use_me {
    ptrdiff_t n, is, os;
} fftw_iodim64, fftwf_iodim64;

typedef void (*fftw_write_char_func)(char character, void *data);
typedef int (*fftw_read_char_func)(void *data);
typedef fftw_write_char_func fftwf_write_char_func;
typedef fftw_read_char_func fftwf_read_char_func;

/* C's own complex types, for a program that included <complex.h> first. */
#if defined(_Complex_I) && defined(complex) && defined(I) && !defined(__cplusplus) && !defined(FFTW_NO_Complex)
typedef double _Complex fftw_complex;
typedef float _Complex fftwf_complex;
#else
typedef double fftw_complex[2];
typedef float fftwf_complex[2];
#endif

typedef struct fftw_plan_s *fftw_plan;
typedef struct fftwf_plan_s *fftwf_plan;

#define CLFFT_CT_REAL double
#define CLFFT_CT_COMPLEX fftw_complex
#define CLFFT_CT_PLAN fftw_plan
#define CLFFT_CT_NAME(name) fftw_##name
#include "fftw3_functions.h"

#define CLFFT_CT_REAL float
#define CLFFT_CT_COMPLEX fftwf_complex
#define CLFFT_CT_PLAN fftwf_plan
#define CLFFT_CT_NAME(name) fftwf_##name
#include "fftw3_functions.h" /* NOLINT(readability-duplicate-include) */

#ifdef __cplusplus
}
#endif

#endif
