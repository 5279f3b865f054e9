/* Every exported symbol of one precision. Define PRECISION, NAME, FORTRAN_NAME and `real`, then include this once. */
#include "requests.h"

typedef NAME(plan) plan_handle;
typedef NAME(complex) complex_number;

#include "c_functions.h"
#include "c_planners.h"

#define GURU(name) NAME(plan_guru_##name)
#define IODIM fftw_iodim
#define DIM_LIST(count, dims) ((dim_list){count, .narrow = (dims)})
#include "c_guru_planners.h"

#define GURU(name) NAME(plan_guru64_##name)
#define IODIM fftw_iodim64
#define DIM_LIST(count, dims) ((dim_list){count, .wide = (dims)})
#include "c_guru_planners.h"

/* Fortran compilers end a name with one underscore or with two. */
#define QUOTED(text) #text
#define ALIAS_OF(name) __attribute__((alias(QUOTED(name))))
#define SUBROUTINE(name, ...)                                                                                          \
    void FORTRAN_NAME(name##__)(__VA_ARGS__) ALIAS_OF(FORTRAN_NAME(name##_));                                          \
    void FORTRAN_NAME(name##_)(__VA_ARGS__)

#include "fortran_functions.h"
#include "fortran_planners.h"
