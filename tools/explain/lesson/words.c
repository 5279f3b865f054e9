/* The lesson's sentences. */
#include "words.h"

#include "complain.h"

char *introduction(const lesson *l)
{
    return format_text("The input is %s. Each value was read back from %s, which ran kernels/textbook/radix2.cl one "
                       "kernel at a time in %s precision.",
                       l->input_name, l->device.name, l->is_f64 ? "double" : "single");
}

static char exponent_sign(const lesson *l) { return l->inverse ? '+' : '-'; }

static char *input_caption(const lesson *l)
{
    return format_text(
        "The %sDFT of n numbers x is\n  X[k] = sum over j of x[j] w^(jk),\nwhere w = exp(%c2 pi i / n). %s",
        l->inverse ? "unscaled inverse " : "", exponent_sign(l),
        l->rank == 2 ? "In two dimensions it is a DFT of every row, then a DFT of every column of the result. A place "
                       "is written as row,column."
                     : "The FFT finds the same sums by merging short DFTs into longer ones.");
}

static char *reversal_caption(const axis *along)
{
    return format_text("A DFT splits into the DFTs of its even and its odd samples, and so on down to single samples. "
                       "Each split sorts by one more bit, the lowest first. So place j of %s%s takes the sample whose "
                       "number is j's bits read backwards.",
                       along->noun ? "each " : "the array", along->noun ? along->noun : "");
}

static char *pass_caption(const lesson *l, const stage *pass)
{
    const int span = pass->span;
    return format_text("Merges DFTs of length %d into DFTs of length %d%s. A butterfly takes E and O, which lie %d "
                       "%s%s apart in the array a, and a twiddle factor w^k. It puts back\n  E + w^k O  and  E - w^k "
                       "O.\nNo butterfly needs the result of another in its pass.",
                       span, 2 * span, span == 1 ? " (one sample is its own DFT)" : "", span,
                       pass->along == &l->axes[1] ? "row" : "place", span == 1 ? "" : "s");
}

char *stage_caption(const lesson *l, const stage *s)
{
    return s->kind == INPUT ? input_caption(l) : s->kind == REVERSAL ? reversal_caption(s->along) : pass_caption(l, s);
}

char *twiddle_caption(const lesson *l, const axis *along)
{
    return format_text("Multiplying by w = exp(%c2 pi i / %d) turns a number 1/%d of a circle %sclockwise. Half a "
                       "circle is a change of sign, so only the powers below %d are needed.",
                       exponent_sign(l), along->length, along->length, l->inverse ? "anti" : "", along->length / 2);
}

static label equation(const lesson *l, label name, number value)
{
    return make_label("  %-12s= %s", name.text, value_label(l, value).text);
}

/* The product is the one value that no buffer holds. */
char *worked_butterfly(const lesson *l, const stage *pass)
{
    const butterfly b = telling_butterfly(l, pass);
    const number *before = pass[-1].values, twiddle = pass->along->twiddles[b.power];
    return format_text("The butterfly of a[%s] and a[%s]:\n%s\n%s\n%s\n%s\n%s\n%s", place_label(l, b.top).text,
                       place_label(l, b.bottom).text, equation(l, make_label("E"), before[b.top]).text,
                       equation(l, make_label("O"), before[b.bottom]).text,
                       equation(l, make_label("w^%d", b.power), twiddle).text,
                       equation(l, make_label("w^%d O", b.power), twiddle * before[b.bottom]).text,
                       equation(l, make_label("E + w^%d O", b.power), pass->values[b.top]).text,
                       equation(l, make_label("E - w^%d O", b.power), pass->values[b.bottom]).text);
}

char *result_caption(const lesson *l)
{
    return format_text("The naive DFT is the definition's sum, computed on the host in extended precision. The FFT "
                       "differs from it only by rounding: the relative error is %.1e.",
                       l->error);
}

char *operation_counts(const lesson *l)
{
    const int n = l->points, passes = bits_in(n);
    return format_text("Complex     multiplications  additions\n"
                       "naive DFT   %15d %10d\n"
                       "FFT         %15d %10d",
                       n * n, n * (n - 1), n / 2 * passes, n * passes);
}
