#define PRECISION CLFFT_CT_F64
#define NAME(name) fftw_##name
#define FORTRAN_NAME(name) dfftw_##name
typedef double real;
#include "interface.h"
