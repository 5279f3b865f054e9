/* The planners of one precision, as Fortran 77 calls them. */

static request fortran(request asked)
{
    asked.column_major = true;
    return asked;
}

SUBROUTINE(plan_dft, plan_handle *plan, const int *rank, const int *n, complex_number *in, complex_number *out,
           const int *sign, const unsigned *flags)
{
    *plan = plan_basic(fortran(dft(in, out, *sign, *flags)), *rank, n);
}

SUBROUTINE(plan_dft_1d, plan_handle *plan, const int *n0, complex_number *in, complex_number *out, const int *sign,
           const unsigned *flags)
{
    *plan = plan_basic(fortran(dft(in, out, *sign, *flags)), 1, (int[]){*n0});
}

SUBROUTINE(plan_dft_2d, plan_handle *plan, const int *n0, const int *n1, complex_number *in, complex_number *out,
           const int *sign, const unsigned *flags)
{
    *plan = plan_basic(fortran(dft(in, out, *sign, *flags)), 2, (int[]){*n0, *n1});
}

SUBROUTINE(plan_dft_3d, plan_handle *plan, const int *n0, const int *n1, const int *n2, complex_number *in,
           complex_number *out, const int *sign, const unsigned *flags)
{
    *plan = plan_basic(fortran(dft(in, out, *sign, *flags)), 3, (int[]){*n0, *n1, *n2});
}

SUBROUTINE(plan_dft_r2c, plan_handle *plan, const int *rank, const int *n, real *in, complex_number *out,
           const unsigned *flags)
{
    *plan = plan_basic(fortran(r2c(in, out, *flags)), *rank, n);
}

SUBROUTINE(plan_dft_r2c_1d, plan_handle *plan, const int *n0, real *in, complex_number *out, const unsigned *flags)
{
    *plan = plan_basic(fortran(r2c(in, out, *flags)), 1, (int[]){*n0});
}

SUBROUTINE(plan_dft_r2c_2d, plan_handle *plan, const int *n0, const int *n1, real *in, complex_number *out,
           const unsigned *flags)
{
    *plan = plan_basic(fortran(r2c(in, out, *flags)), 2, (int[]){*n0, *n1});
}

SUBROUTINE(plan_dft_r2c_3d, plan_handle *plan, const int *n0, const int *n1, const int *n2, real *in,
           complex_number *out, const unsigned *flags)
{
    *plan = plan_basic(fortran(r2c(in, out, *flags)), 3, (int[]){*n0, *n1, *n2});
}

SUBROUTINE(plan_dft_c2r, plan_handle *plan, const int *rank, const int *n, complex_number *in, real *out,
           const unsigned *flags)
{
    *plan = plan_basic(fortran(c2r(in, out, *flags)), *rank, n);
}

SUBROUTINE(plan_dft_c2r_1d, plan_handle *plan, const int *n0, complex_number *in, real *out, const unsigned *flags)
{
    *plan = plan_basic(fortran(c2r(in, out, *flags)), 1, (int[]){*n0});
}

SUBROUTINE(plan_dft_c2r_2d, plan_handle *plan, const int *n0, const int *n1, complex_number *in, real *out,
           const unsigned *flags)
{
    *plan = plan_basic(fortran(c2r(in, out, *flags)), 2, (int[]){*n0, *n1});
}

SUBROUTINE(plan_dft_c2r_3d, plan_handle *plan, const int *n0, const int *n1, const int *n2, complex_number *in,
           real *out, const unsigned *flags)
{
    *plan = plan_basic(fortran(c2r(in, out, *flags)), 3, (int[]){*n0, *n1, *n2});
}

SUBROUTINE(plan_r2r, plan_handle *plan, const int *rank, const int *n, real *in, real *out, const fftw_r2r_kind *kinds,
           const unsigned *flags)
{
    *plan = plan_basic(fortran(r2r(in, out, kinds, *flags)), *rank, n);
}

SUBROUTINE(plan_r2r_1d, plan_handle *plan, const int *n0, real *in, real *out, const fftw_r2r_kind *kind0,
           const unsigned *flags)
{
    *plan = plan_basic(fortran(r2r(in, out, (fftw_r2r_kind[]){*kind0}, *flags)), 1, (int[]){*n0});
}

SUBROUTINE(plan_r2r_2d, plan_handle *plan, const int *n0, const int *n1, real *in, real *out,
           const fftw_r2r_kind *kind0, const fftw_r2r_kind *kind1, const unsigned *flags)
{
    *plan = plan_basic(fortran(r2r(in, out, (fftw_r2r_kind[]){*kind0, *kind1}, *flags)), 2, (int[]){*n0, *n1});
}

SUBROUTINE(plan_r2r_3d, plan_handle *plan, const int *n0, const int *n1, const int *n2, real *in, real *out,
           const fftw_r2r_kind *kind0, const fftw_r2r_kind *kind1, const fftw_r2r_kind *kind2, const unsigned *flags)
{
    *plan =
        plan_basic(fortran(r2r(in, out, (fftw_r2r_kind[]){*kind0, *kind1, *kind2}, *flags)), 3, (int[]){*n0, *n1, *n2});
}

SUBROUTINE(plan_many_dft, plan_handle *plan, const int *rank, const int *n, const int *count, complex_number *in,
           const int *in_room, const int *in_stride, const int *in_distance, complex_number *out, const int *out_room,
           const int *out_stride, const int *out_distance, const int *sign, const unsigned *flags)
{
    *plan =
        plan_many(fortran(dft(in, out, *sign, *flags)), *rank, n, *count,
                  (embedding){in_room, *in_stride, *in_distance}, (embedding){out_room, *out_stride, *out_distance});
}

SUBROUTINE(plan_many_dft_r2c, plan_handle *plan, const int *rank, const int *n, const int *count, real *in,
           const int *in_room, const int *in_stride, const int *in_distance, complex_number *out, const int *out_room,
           const int *out_stride, const int *out_distance, const unsigned *flags)
{
    *plan = plan_many(fortran(r2c(in, out, *flags)), *rank, n, *count, (embedding){in_room, *in_stride, *in_distance},
                      (embedding){out_room, *out_stride, *out_distance});
}

SUBROUTINE(plan_many_dft_c2r, plan_handle *plan, const int *rank, const int *n, const int *count, complex_number *in,
           const int *in_room, const int *in_stride, const int *in_distance, real *out, const int *out_room,
           const int *out_stride, const int *out_distance, const unsigned *flags)
{
    *plan = plan_many(fortran(c2r(in, out, *flags)), *rank, n, *count, (embedding){in_room, *in_stride, *in_distance},
                      (embedding){out_room, *out_stride, *out_distance});
}

SUBROUTINE(plan_many_r2r, plan_handle *plan, const int *rank, const int *n, const int *count, real *in,
           const int *in_room, const int *in_stride, const int *in_distance, real *out, const int *out_room,
           const int *out_stride, const int *out_distance, const fftw_r2r_kind *kinds, const unsigned *flags)
{
    *plan =
        plan_many(fortran(r2r(in, out, kinds, *flags)), *rank, n, *count,
                  (embedding){in_room, *in_stride, *in_distance}, (embedding){out_room, *out_stride, *out_distance});
}

/* As in FFTW, these take their dimensions in C's order, yet their kinds in Fortran's. */
#define GURU_PARAMETERS                                                                                                \
    const int *rank, const int *n, const int *is, const int *os, const int *loop_rank, const int *loop_n,              \
        const int *loop_is, const int *loop_os
#define GURU_LISTS                                                                                                     \
    (dim_list){*rank, .n = n, is, os}, (dim_list) { *loop_rank, .n = loop_n, loop_is, loop_os }

SUBROUTINE(plan_guru_dft, plan_handle *plan, GURU_PARAMETERS, complex_number *in, complex_number *out, const int *sign,
           const unsigned *flags)
{
    *plan = plan_guru(fortran(dft(in, out, *sign, *flags)), GURU_LISTS);
}

SUBROUTINE(plan_guru_dft_r2c, plan_handle *plan, GURU_PARAMETERS, real *in, complex_number *out, const unsigned *flags)
{
    *plan = plan_guru(fortran(r2c(in, out, *flags)), GURU_LISTS);
}

SUBROUTINE(plan_guru_dft_c2r, plan_handle *plan, GURU_PARAMETERS, complex_number *in, real *out, const unsigned *flags)
{
    *plan = plan_guru(fortran(c2r(in, out, *flags)), GURU_LISTS);
}

SUBROUTINE(plan_guru_r2r, plan_handle *plan, GURU_PARAMETERS, real *in, real *out, const fftw_r2r_kind *kinds,
           const unsigned *flags)
{
    *plan = plan_guru(fortran(r2r(in, out, kinds, *flags)), GURU_LISTS);
}

SUBROUTINE(plan_guru_split_dft, plan_handle *plan, GURU_PARAMETERS, real *in, real *in_imag, real *out, real *out_imag,
           const unsigned *flags)
{
    *plan = plan_guru(split(CLFFT_CT_C2C, planes(in, in_imag, out, out_imag), *flags), GURU_LISTS);
}

SUBROUTINE(plan_guru_split_dft_r2c, plan_handle *plan, GURU_PARAMETERS, real *in, real *out, real *out_imag,
           const unsigned *flags)
{
    *plan = plan_guru(split(CLFFT_CT_R2C, planes(in, NULL, out, out_imag), *flags), GURU_LISTS);
}

SUBROUTINE(plan_guru_split_dft_c2r, plan_handle *plan, GURU_PARAMETERS, real *in, real *in_imag, real *out,
           const unsigned *flags)
{
    *plan = plan_guru(split(CLFFT_CT_C2R, planes(in, in_imag, out, NULL), *flags), GURU_LISTS);
}
