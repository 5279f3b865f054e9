/* A 2D array whose rows are further apart than they are long.
 *
 * The shape says what is transformed, and the pitch says where each row starts. Here the padding
 * between rows holds NaN, which would spread to every bin if it were read. */
#include "example.h"

#include <complex.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { HEIGHT = 256, WIDTH = 256, CYCLES_DOWN = 3, CYCLES_ACROSS = 5, OWN_PITCH = 300 };

/* One plane wave, whose spectrum is a single bin of HEIGHT * WIDTH. */
static void draw_wave(float complex *image, int64_t pitch)
{
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < pitch; column++) {
            double turns = (double)(CYCLES_DOWN * row) / HEIGHT + (double)(CYCLES_ACROSS * column) / WIDTH;
            image[row * pitch + column] = column < WIDTH ? (float complex)cexp(2 * M_PI * I * turns) : NAN;
        }
    }
}

static void transform_with_pitch(clfft_ct_context *context, int64_t pitch)
{
    float complex *image = allocate(HEIGHT * pitch, sizeof *image);
    draw_wave(image, pitch);

    /* The pitch counts elements, not bytes. */
    clfft_ct_problem problem = {
        .rank = 2, .shape = {HEIGHT, WIDTH}, .in_place = true, .input.pitch = pitch, .output.pitch = pitch};
    clfft_ct_plan *plan;
    check(clfft_ct_plan_create(context, &problem, &plan));
    check(clfft_ct_execute(plan, CLFFT_CT_FORWARD, image, image));
    clfft_ct_plan_destroy(plan);

    printf("pitch %" PRId64 ": bin (%d, %d) is %.0f\n", pitch, CYCLES_DOWN, CYCLES_ACROSS,
           cabsf(image[CYCLES_DOWN * pitch + CYCLES_ACROSS]));
    free(image);
}

int main(void)
{
    clfft_ct_context *context;
    check(clfft_ct_context_create(NULL, &context));
    puts("Rows that something else has laid out:");
    transform_with_pitch(context, OWN_PITCH);
    puts("Rows laid out as this device likes them:");
    transform_with_pitch(context, clfft_ct_recommended_pitch(context, WIDTH, sizeof(float complex)));
    clfft_ct_context_destroy(context);
    return EXIT_SUCCESS;
}
