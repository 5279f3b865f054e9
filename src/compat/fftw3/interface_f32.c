#define PRECISION CLFFT_CT_F32
#define NAME(name) fftwf_##name
#define FORTRAN_NAME(name) sfftw_##name
typedef float real;
#include "interface.h"
