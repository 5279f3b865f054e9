/* Numbers and titles as short pieces of text. */
#include "words.h"

#include <math.h>
#include <stdarg.h>

label make_label(const char *format, ...)
{
    label made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

label place_label(const lesson *l, int point)
{
    return l->rank == 1 ? make_label("%d", point) : make_label("%d,%d", point / l->columns, point % l->columns);
}

label binary_label(int value, int length)
{
    label bits = {""};
    for (int i = 0, bit = length / 2; bit; i++, bit /= 2) bits.text[i] = value & bit ? '1' : '0';
    return bits;
}

/* No value of any stage can be larger. */
static double value_bound(const lesson *l) { return l->largest_input * l->points; }

static bool needs_exponents(const lesson *l)
{
    return l->largest_input > 0 && (l->largest_input < 0.1 || value_bound(l) >= 1e6);
}

/* Adding zero turns -0 into 0. */
static double rounded(double x, int decimals) { return round(x * pow(10, decimals)) / pow(10, decimals) + 0.0; }

static char sign_of(double x) { return x < 0 ? '-' : '+'; }

static label fixed_label(number value, int width)
{
    const double re = rounded(creal(value), 3), im = rounded(cimag(value), 3);
    return make_label("%*.3f %c %*.3fi", width + 1, re, sign_of(im), width, fabs(im));
}

label value_label(const lesson *l, number value)
{
    if (!needs_exponents(l)) return fixed_label(value, snprintf(NULL, 0, "%.3f", value_bound(l)));
    return make_label("%10.3e %c %.3ei", creal(value) + 0.0, sign_of(cimag(value)), fabs(cimag(value)));
}

label twiddle_label(number twiddle) { return fixed_label(twiddle, 5); }

label short_value_label(const lesson *l, number value)
{
    const bool exponents = needs_exponents(l);
    const int digits = exponents ? 3 : 8;
    const double re = exponents ? creal(value) + 0.0 : rounded(creal(value), 2);
    const double im = exponents ? cimag(value) : rounded(cimag(value), 2);
    if (im == 0) return make_label("%.*g", digits, re);
    return re == 0 ? make_label("%.*gi", digits, im) : make_label("%.*g%+.*gi", digits, re, digits, im);
}

label lesson_title(const lesson *l)
{
    const char *name = l->inverse ? "inverse FFT" : "FFT";
    return l->rank == 1 ? make_label("The %s of %d points", name, l->points)
                        : make_label("The %s of %dx%d points", name, l->rows, l->columns);
}

label stage_title(const stage *s)
{
    if (s->kind == INPUT) return make_label("Input");
    const label name = s->kind == PASS ? make_label("Pass %d", bits_in(s->span) + 1) : make_label("Bit reversal");
    return s->along->noun ? make_label("%s, %ss", name.text, s->along->noun) : name;
}
