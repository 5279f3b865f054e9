/* Which values each stage combines. */
#include "lesson.h"

#include <math.h>

butterfly butterfly_at(const stage *pass, int point)
{
    const axis *along = pass->along;
    const int j = coordinate(along, point), top = point - (j & pass->span) * along->stride;
    return (butterfly){top, top + pass->span * along->stride, j % pass->span * (along->length / (2 * pass->span))};
}

static int interest(const lesson *l, const stage *pass, butterfly b)
{
    const number *before = pass[-1].values;
    const double noise = 1e-4 * l->largest_input;
    return 4 * (cabs(before[b.bottom]) > noise) + 2 * (b.power != 0) + (cabs(before[b.top]) > noise);
}

butterfly telling_butterfly(const lesson *l, const stage *pass)
{
    butterfly best = butterfly_at(pass, 0);
    for (int point = 1; point < l->points; point++) {
        const butterfly other = butterfly_at(pass, point);
        if (interest(l, pass, other) > interest(l, pass, best)) best = other;
    }
    return best;
}

int reversal_source(const stage *reversal, int point)
{
    const int j = coordinate(reversal->along, point);
    return point + (reversal->along->source[j] - j) * reversal->along->stride;
}

double largest_magnitude(const number *values, int count)
{
    double largest = 0;
    for (int i = 0; i < count; i++) largest = fmax(largest, cabs(values[i]));
    return largest;
}
