/* The README's transform, through FFTW's interface. */
#include <fftw3.h>
#include <stdio.h>

int main(void)
{
    fftw_complex signal[8] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}, spectrum[8];
    fftw_plan plan = fftw_plan_dft_1d(8, signal, spectrum, FFTW_FORWARD, FFTW_ESTIMATE);
    if (!plan) return 1;
    fftw_execute(plan);
    fftw_destroy_plan(plan);
    printf("bin 2 is %g\n", spectrum[2][0]);
    return 0;
}
