/* The functions of one precision. Include fftw3.h, which reads this file once for each. */

/* ---- Planners of one contiguous row-major array. No planner touches the arrays; each fails with NULL. ---- */

CLFFT_CT_PLAN CLFFT_CT_NAME(plan_dft)(int rank, const int *n, CLFFT_CT_COMPLEX *in, CLFFT_CT_COMPLEX *out, int sign,
                                      unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_dft_1d)(int n0, CLFFT_CT_COMPLEX *in, CLFFT_CT_COMPLEX *out, int sign, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_dft_2d)(int n0, int n1, CLFFT_CT_COMPLEX *in, CLFFT_CT_COMPLEX *out, int sign,
                                         unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_dft_3d)(int n0, int n1, int n2, CLFFT_CT_COMPLEX *in, CLFFT_CT_COMPLEX *out, int sign,
                                         unsigned flags);

CLFFT_CT_PLAN CLFFT_CT_NAME(plan_dft_r2c)(int rank, const int *n, CLFFT_CT_REAL *in, CLFFT_CT_COMPLEX *out,
                                          unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_dft_r2c_1d)(int n0, CLFFT_CT_REAL *in, CLFFT_CT_COMPLEX *out, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_dft_r2c_2d)(int n0, int n1, CLFFT_CT_REAL *in, CLFFT_CT_COMPLEX *out, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_dft_r2c_3d)(int n0, int n1, int n2, CLFFT_CT_REAL *in, CLFFT_CT_COMPLEX *out,
                                             unsigned flags);

CLFFT_CT_PLAN CLFFT_CT_NAME(plan_dft_c2r)(int rank, const int *n, CLFFT_CT_COMPLEX *in, CLFFT_CT_REAL *out,
                                          unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_dft_c2r_1d)(int n0, CLFFT_CT_COMPLEX *in, CLFFT_CT_REAL *out, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_dft_c2r_2d)(int n0, int n1, CLFFT_CT_COMPLEX *in, CLFFT_CT_REAL *out, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_dft_c2r_3d)(int n0, int n1, int n2, CLFFT_CT_COMPLEX *in, CLFFT_CT_REAL *out,
                                             unsigned flags);

CLFFT_CT_PLAN CLFFT_CT_NAME(plan_r2r)(int rank, const int *n, CLFFT_CT_REAL *in, CLFFT_CT_REAL *out,
                                      const fftw_r2r_kind *kinds, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_r2r_1d)(int n0, CLFFT_CT_REAL *in, CLFFT_CT_REAL *out, fftw_r2r_kind kind0,
                                         unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_r2r_2d)(int n0, int n1, CLFFT_CT_REAL *in, CLFFT_CT_REAL *out, fftw_r2r_kind kind0,
                                         fftw_r2r_kind kind1, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_r2r_3d)(int n0, int n1, int n2, CLFFT_CT_REAL *in, CLFFT_CT_REAL *out,
                                         fftw_r2r_kind kind0, fftw_r2r_kind kind1, fftw_r2r_kind kind2, unsigned flags);

/* ---- Planners of `count` arrays, each within a larger one whose shape is `in_room` or `out_room` ---- */

CLFFT_CT_PLAN CLFFT_CT_NAME(plan_many_dft)(int rank, const int *n, int count, CLFFT_CT_COMPLEX *in, const int *in_room,
                                           int in_stride, int in_distance, CLFFT_CT_COMPLEX *out, const int *out_room,
                                           int out_stride, int out_distance, int sign, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_many_dft_r2c)(int rank, const int *n, int count, CLFFT_CT_REAL *in, const int *in_room,
                                               int in_stride, int in_distance, CLFFT_CT_COMPLEX *out,
                                               const int *out_room, int out_stride, int out_distance, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_many_dft_c2r)(int rank, const int *n, int count, CLFFT_CT_COMPLEX *in,
                                               const int *in_room, int in_stride, int in_distance, CLFFT_CT_REAL *out,
                                               const int *out_room, int out_stride, int out_distance, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_many_r2r)(int rank, const int *n, int count, CLFFT_CT_REAL *in, const int *in_room,
                                           int in_stride, int in_distance, CLFFT_CT_REAL *out, const int *out_room,
                                           int out_stride, int out_distance, const fftw_r2r_kind *kinds,
                                           unsigned flags);

/* ---- Planners of any strides: a transform over `dims` at each index of `loops` ---- */

CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru_dft)(int rank, const fftw_iodim *dims, int loop_rank, const fftw_iodim *loops,
                                           CLFFT_CT_COMPLEX *in, CLFFT_CT_COMPLEX *out, int sign, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru_dft_r2c)(int rank, const fftw_iodim *dims, int loop_rank, const fftw_iodim *loops,
                                               CLFFT_CT_REAL *in, CLFFT_CT_COMPLEX *out, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru_dft_c2r)(int rank, const fftw_iodim *dims, int loop_rank, const fftw_iodim *loops,
                                               CLFFT_CT_COMPLEX *in, CLFFT_CT_REAL *out, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru_r2r)(int rank, const fftw_iodim *dims, int loop_rank, const fftw_iodim *loops,
                                           CLFFT_CT_REAL *in, CLFFT_CT_REAL *out, const fftw_r2r_kind *kinds,
                                           unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru_split_dft)(int rank, const fftw_iodim *dims, int loop_rank,
                                                 const fftw_iodim *loops, CLFFT_CT_REAL *in, CLFFT_CT_REAL *in_imag,
                                                 CLFFT_CT_REAL *out, CLFFT_CT_REAL *out_imag, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru_split_dft_r2c)(int rank, const fftw_iodim *dims, int loop_rank,
                                                     const fftw_iodim *loops, CLFFT_CT_REAL *in, CLFFT_CT_REAL *out,
                                                     CLFFT_CT_REAL *out_imag, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru_split_dft_c2r)(int rank, const fftw_iodim *dims, int loop_rank,
                                                     const fftw_iodim *loops, CLFFT_CT_REAL *in, CLFFT_CT_REAL *in_imag,
                                                     CLFFT_CT_REAL *out, unsigned flags);

CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru64_dft)(int rank, const fftw_iodim64 *dims, int loop_rank,
                                             const fftw_iodim64 *loops, CLFFT_CT_COMPLEX *in, CLFFT_CT_COMPLEX *out,
                                             int sign, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru64_dft_r2c)(int rank, const fftw_iodim64 *dims, int loop_rank,
                                                 const fftw_iodim64 *loops, CLFFT_CT_REAL *in, CLFFT_CT_COMPLEX *out,
                                                 unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru64_dft_c2r)(int rank, const fftw_iodim64 *dims, int loop_rank,
                                                 const fftw_iodim64 *loops, CLFFT_CT_COMPLEX *in, CLFFT_CT_REAL *out,
                                                 unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru64_r2r)(int rank, const fftw_iodim64 *dims, int loop_rank,
                                             const fftw_iodim64 *loops, CLFFT_CT_REAL *in, CLFFT_CT_REAL *out,
                                             const fftw_r2r_kind *kinds, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru64_split_dft)(int rank, const fftw_iodim64 *dims, int loop_rank,
                                                   const fftw_iodim64 *loops, CLFFT_CT_REAL *in, CLFFT_CT_REAL *in_imag,
                                                   CLFFT_CT_REAL *out, CLFFT_CT_REAL *out_imag, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru64_split_dft_r2c)(int rank, const fftw_iodim64 *dims, int loop_rank,
                                                       const fftw_iodim64 *loops, CLFFT_CT_REAL *in, CLFFT_CT_REAL *out,
                                                       CLFFT_CT_REAL *out_imag, unsigned flags);
CLFFT_CT_PLAN CLFFT_CT_NAME(plan_guru64_split_dft_c2r)(int rank, const fftw_iodim64 *dims, int loop_rank,
                                                       const fftw_iodim64 *loops, CLFFT_CT_REAL *in,
                                                       CLFFT_CT_REAL *in_imag, CLFFT_CT_REAL *out, unsigned flags);

/* ---- Execution, on the plan's own arrays or on others of the same layout ---- */

void CLFFT_CT_NAME(execute)(CLFFT_CT_PLAN plan);
void CLFFT_CT_NAME(execute_dft)(CLFFT_CT_PLAN plan, CLFFT_CT_COMPLEX *in, CLFFT_CT_COMPLEX *out);
void CLFFT_CT_NAME(execute_dft_r2c)(CLFFT_CT_PLAN plan, CLFFT_CT_REAL *in, CLFFT_CT_COMPLEX *out);
void CLFFT_CT_NAME(execute_dft_c2r)(CLFFT_CT_PLAN plan, CLFFT_CT_COMPLEX *in, CLFFT_CT_REAL *out);
void CLFFT_CT_NAME(execute_r2r)(CLFFT_CT_PLAN plan, CLFFT_CT_REAL *in, CLFFT_CT_REAL *out);
void CLFFT_CT_NAME(execute_split_dft)(CLFFT_CT_PLAN plan, CLFFT_CT_REAL *in, CLFFT_CT_REAL *in_imag, CLFFT_CT_REAL *out,
                                      CLFFT_CT_REAL *out_imag);
void CLFFT_CT_NAME(execute_split_dft_r2c)(CLFFT_CT_PLAN plan, CLFFT_CT_REAL *in, CLFFT_CT_REAL *out,
                                          CLFFT_CT_REAL *out_imag);
void CLFFT_CT_NAME(execute_split_dft_c2r)(CLFFT_CT_PLAN plan, CLFFT_CT_REAL *in, CLFFT_CT_REAL *in_imag,
                                          CLFFT_CT_REAL *out);

/* ---- Plans. The caller passes the text of sprint_plan to free(). ---- */

void CLFFT_CT_NAME(destroy_plan)(CLFFT_CT_PLAN plan);
void CLFFT_CT_NAME(print_plan)(CLFFT_CT_PLAN plan);
void CLFFT_CT_NAME(fprint_plan)(CLFFT_CT_PLAN plan, FILE *file);
char *CLFFT_CT_NAME(sprint_plan)(CLFFT_CT_PLAN plan);
void CLFFT_CT_NAME(flops)(CLFFT_CT_PLAN plan, double *additions, double *multiplications, double *fused);
double CLFFT_CT_NAME(cost)(CLFFT_CT_PLAN plan);
double CLFFT_CT_NAME(estimate_cost)(CLFFT_CT_PLAN plan);
void CLFFT_CT_NAME(set_timelimit)(double seconds);
void CLFFT_CT_NAME(cleanup)(void);

/* ---- Wisdom. A result of 1 is success. The caller passes the exported string to free(). ---- */

void CLFFT_CT_NAME(export_wisdom)(fftw_write_char_func put, void *data);
void CLFFT_CT_NAME(export_wisdom_to_file)(FILE *file);
int CLFFT_CT_NAME(export_wisdom_to_filename)(const char *path);
char *CLFFT_CT_NAME(export_wisdom_to_string)(void);
int CLFFT_CT_NAME(import_wisdom)(fftw_read_char_func get, void *data);
int CLFFT_CT_NAME(import_wisdom_from_file)(FILE *file);
int CLFFT_CT_NAME(import_wisdom_from_filename)(const char *path);
int CLFFT_CT_NAME(import_wisdom_from_string)(const char *text);
int CLFFT_CT_NAME(import_system_wisdom)(void);
void CLFFT_CT_NAME(forget_wisdom)(void);

/* ---- Threads. The device's driver decides how many run, and planning is always thread-safe. ---- */

int CLFFT_CT_NAME(init_threads)(void);
void CLFFT_CT_NAME(cleanup_threads)(void);
void CLFFT_CT_NAME(plan_with_nthreads)(int count);
int CLFFT_CT_NAME(planner_nthreads)(void);
void CLFFT_CT_NAME(make_planner_thread_safe)(void);
void CLFFT_CT_NAME(threads_set_callback)(void (*run_jobs)(void *(*)(char *), char *, size_t, int, void *), void *data);

/* ---- Memory ---- */

void *CLFFT_CT_NAME(malloc)(size_t bytes);
CLFFT_CT_REAL *CLFFT_CT_NAME(alloc_real)(size_t count);
CLFFT_CT_COMPLEX *CLFFT_CT_NAME(alloc_complex)(size_t count);
void CLFFT_CT_NAME(free)(void *memory);
int CLFFT_CT_NAME(alignment_of)(CLFFT_CT_REAL *address);

extern const char CLFFT_CT_NAME(version)[], CLFFT_CT_NAME(cc)[], CLFFT_CT_NAME(codelet_optim)[];

#undef CLFFT_CT_REAL
#undef CLFFT_CT_COMPLEX
#undef CLFFT_CT_PLAN
#undef CLFFT_CT_NAME
