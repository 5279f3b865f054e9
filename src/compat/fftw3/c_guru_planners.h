/* The guru planners of one precision, for one width of index. Define GURU, IODIM and DIM_LIST first. */

plan_handle GURU(dft)(int rank, const IODIM *dims, int loop_rank, const IODIM *loops, complex_number *in,
                      complex_number *out, int sign, unsigned flags)
{
    return plan_guru(dft(in, out, sign, flags), DIM_LIST(rank, dims), DIM_LIST(loop_rank, loops));
}

plan_handle GURU(dft_r2c)(int rank, const IODIM *dims, int loop_rank, const IODIM *loops, real *in, complex_number *out,
                          unsigned flags)
{
    return plan_guru(r2c(in, out, flags), DIM_LIST(rank, dims), DIM_LIST(loop_rank, loops));
}

plan_handle GURU(dft_c2r)(int rank, const IODIM *dims, int loop_rank, const IODIM *loops, complex_number *in, real *out,
                          unsigned flags)
{
    return plan_guru(c2r(in, out, flags), DIM_LIST(rank, dims), DIM_LIST(loop_rank, loops));
}

plan_handle GURU(r2r)(int rank, const IODIM *dims, int loop_rank, const IODIM *loops, real *in, real *out,
                      const fftw_r2r_kind *kinds, unsigned flags)
{
    return plan_guru(r2r(in, out, kinds, flags), DIM_LIST(rank, dims), DIM_LIST(loop_rank, loops));
}

plan_handle GURU(split_dft)(int rank, const IODIM *dims, int loop_rank, const IODIM *loops, real *in, real *in_imag,
                            real *out, real *out_imag, unsigned flags)
{
    return plan_guru(split(CLFFT_CT_C2C, planes(in, in_imag, out, out_imag), flags), DIM_LIST(rank, dims),
                     DIM_LIST(loop_rank, loops));
}

plan_handle GURU(split_dft_r2c)(int rank, const IODIM *dims, int loop_rank, const IODIM *loops, real *in, real *out,
                                real *out_imag, unsigned flags)
{
    return plan_guru(split(CLFFT_CT_R2C, planes(in, NULL, out, out_imag), flags), DIM_LIST(rank, dims),
                     DIM_LIST(loop_rank, loops));
}

plan_handle GURU(split_dft_c2r)(int rank, const IODIM *dims, int loop_rank, const IODIM *loops, real *in, real *in_imag,
                                real *out, unsigned flags)
{
    return plan_guru(split(CLFFT_CT_C2R, planes(in, in_imag, out, NULL), flags), DIM_LIST(rank, dims),
                     DIM_LIST(loop_rank, loops));
}

#undef GURU
#undef IODIM
#undef DIM_LIST
