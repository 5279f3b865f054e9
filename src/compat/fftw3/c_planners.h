/* The basic and advanced planners of one precision. */

plan_handle NAME(plan_dft)(int rank, const int *n, complex_number *in, complex_number *out, int sign, unsigned flags)
{
    return plan_basic(dft(in, out, sign, flags), rank, n);
}

plan_handle NAME(plan_dft_1d)(int n0, complex_number *in, complex_number *out, int sign, unsigned flags)
{
    return plan_basic(dft(in, out, sign, flags), 1, (int[]){n0});
}

plan_handle NAME(plan_dft_2d)(int n0, int n1, complex_number *in, complex_number *out, int sign, unsigned flags)
{
    return plan_basic(dft(in, out, sign, flags), 2, (int[]){n0, n1});
}

plan_handle NAME(plan_dft_3d)(int n0, int n1, int n2, complex_number *in, complex_number *out, int sign, unsigned flags)
{
    return plan_basic(dft(in, out, sign, flags), 3, (int[]){n0, n1, n2});
}

plan_handle NAME(plan_dft_r2c)(int rank, const int *n, real *in, complex_number *out, unsigned flags)
{
    return plan_basic(r2c(in, out, flags), rank, n);
}

plan_handle NAME(plan_dft_r2c_1d)(int n0, real *in, complex_number *out, unsigned flags)
{
    return plan_basic(r2c(in, out, flags), 1, (int[]){n0});
}

plan_handle NAME(plan_dft_r2c_2d)(int n0, int n1, real *in, complex_number *out, unsigned flags)
{
    return plan_basic(r2c(in, out, flags), 2, (int[]){n0, n1});
}

plan_handle NAME(plan_dft_r2c_3d)(int n0, int n1, int n2, real *in, complex_number *out, unsigned flags)
{
    return plan_basic(r2c(in, out, flags), 3, (int[]){n0, n1, n2});
}

plan_handle NAME(plan_dft_c2r)(int rank, const int *n, complex_number *in, real *out, unsigned flags)
{
    return plan_basic(c2r(in, out, flags), rank, n);
}

plan_handle NAME(plan_dft_c2r_1d)(int n0, complex_number *in, real *out, unsigned flags)
{
    return plan_basic(c2r(in, out, flags), 1, (int[]){n0});
}

plan_handle NAME(plan_dft_c2r_2d)(int n0, int n1, complex_number *in, real *out, unsigned flags)
{
    return plan_basic(c2r(in, out, flags), 2, (int[]){n0, n1});
}

plan_handle NAME(plan_dft_c2r_3d)(int n0, int n1, int n2, complex_number *in, real *out, unsigned flags)
{
    return plan_basic(c2r(in, out, flags), 3, (int[]){n0, n1, n2});
}

plan_handle NAME(plan_r2r)(int rank, const int *n, real *in, real *out, const fftw_r2r_kind *kinds, unsigned flags)
{
    return plan_basic(r2r(in, out, kinds, flags), rank, n);
}

plan_handle NAME(plan_r2r_1d)(int n0, real *in, real *out, fftw_r2r_kind kind0, unsigned flags)
{
    return plan_basic(r2r(in, out, (fftw_r2r_kind[]){kind0}, flags), 1, (int[]){n0});
}

plan_handle NAME(plan_r2r_2d)(int n0, int n1, real *in, real *out, fftw_r2r_kind kind0, fftw_r2r_kind kind1,
                              unsigned flags)
{
    return plan_basic(r2r(in, out, (fftw_r2r_kind[]){kind0, kind1}, flags), 2, (int[]){n0, n1});
}

plan_handle NAME(plan_r2r_3d)(int n0, int n1, int n2, real *in, real *out, fftw_r2r_kind kind0, fftw_r2r_kind kind1,
                              fftw_r2r_kind kind2, unsigned flags)
{
    return plan_basic(r2r(in, out, (fftw_r2r_kind[]){kind0, kind1, kind2}, flags), 3, (int[]){n0, n1, n2});
}

plan_handle NAME(plan_many_dft)(int rank, const int *n, int count, complex_number *in, const int *in_room,
                                int in_stride, int in_distance, complex_number *out, const int *out_room,
                                int out_stride, int out_distance, int sign, unsigned flags)
{
    return plan_many(dft(in, out, sign, flags), rank, n, count, (embedding){in_room, in_stride, in_distance},
                     (embedding){out_room, out_stride, out_distance});
}

plan_handle NAME(plan_many_dft_r2c)(int rank, const int *n, int count, real *in, const int *in_room, int in_stride,
                                    int in_distance, complex_number *out, const int *out_room, int out_stride,
                                    int out_distance, unsigned flags)
{
    return plan_many(r2c(in, out, flags), rank, n, count, (embedding){in_room, in_stride, in_distance},
                     (embedding){out_room, out_stride, out_distance});
}

plan_handle NAME(plan_many_dft_c2r)(int rank, const int *n, int count, complex_number *in, const int *in_room,
                                    int in_stride, int in_distance, real *out, const int *out_room, int out_stride,
                                    int out_distance, unsigned flags)
{
    return plan_many(c2r(in, out, flags), rank, n, count, (embedding){in_room, in_stride, in_distance},
                     (embedding){out_room, out_stride, out_distance});
}

plan_handle NAME(plan_many_r2r)(int rank, const int *n, int count, real *in, const int *in_room, int in_stride,
                                int in_distance, real *out, const int *out_room, int out_stride, int out_distance,
                                const fftw_r2r_kind *kinds, unsigned flags)
{
    return plan_many(r2r(in, out, kinds, flags), rank, n, count, (embedding){in_room, in_stride, in_distance},
                     (embedding){out_room, out_stride, out_distance});
}
