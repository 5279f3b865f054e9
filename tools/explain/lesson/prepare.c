/* A lesson's shape and input. */
#include "complain.h"
#include "lesson.h"
#include "numbers.h"
#include "parse.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static bool check_shape(const problem_options *problem)
{
    const shape_text shape = format_shape(problem->rank, problem->shape);
    double points = 1;
    for (int i = 0; i < problem->rank; i++) {
        const int64_t length = problem->shape[i];
        if (length & (length - 1))
            return complain("%" PRId64 " is not a power of two, which a lesson needs.\n"
                            "To see how the library transforms it, run: clfft-explain --plan %s",
                            length, shape.text);
        if (length == 1) return complain("a length of 1 has nothing to transform: a lesson needs at least 2");
        points *= (double)length;
    }
    return (problem->rank <= MOST_AXES && points <= MOST_POINTS) ||
           complain("%s is too large to show: a lesson has at most %d points and %d axes.\n"
                    "For larger shapes, run: clfft-explain --plan %s",
                    shape.text, MOST_POINTS, MOST_AXES, shape.text);
}

static double wave_value(const lesson *l, const settings *s, int point)
{
    double square = 1, impulse = 1, turns = 0;
    for (const axis *along = l->axes; along < l->axes + l->rank; along++) {
        const int j = coordinate(along, point);
        square *= 2 * j < along->length ? 1 : -1;
        impulse *= j == 1;
        turns += fmod(s->cycles, along->length) * j / along->length;
    }
    return s->wave == SQUARE ? square : s->wave == IMPULSE ? impulse : cos(2 * M_PI * turns);
}

static char *input_name(const settings *s)
{
    if (s->values) return format_text("your own numbers");
    if (s->file) return format_text("the numbers in %s", strcmp(s->file, "-") == 0 ? "standard input" : s->file);
    if (s->wave == TONE) return format_text("a tone of %g cycle%s", s->cycles, s->cycles == 1 ? "" : "s");
    return format_text(s->wave == SQUARE ? "a square wave" : "an impulse");
}

static bool fill_input(lesson *l, const settings *s)
{
    number *input = l->stages[0].values;
    if (s->values) return numbers_from_text("--values", s->values, input, l->points);
    if (s->file) return numbers_from_file(s->file, input, l->points);
    for (int point = 0; point < l->points; point++) input[point] = wave_value(l, s, point);
    return true;
}

bool lesson_prepare(lesson *l, const settings *s)
{
    const problem_options *problem = &s->problem;
    if (!check_shape(problem)) return false;
    l->rank = problem->rank;
    l->rows = l->rank == 2 ? (int)problem->shape[0] : 1;
    l->columns = (int)problem->shape[l->rank - 1];
    l->points = l->rows * l->columns;
    l->inverse = problem->inverse;
    l->is_f64 = problem->precision == CLFFT_CT_F64;
    l->axes[0] = (axis){.noun = l->rank == 2 ? "row" : NULL, .length = l->columns, .stride = 1};
    l->axes[1] = (axis){.noun = "column", .length = l->rows, .stride = l->columns};
    l->input_name = input_name(s);
    l->stage_count = 1;
    if (!fill_input(l, s)) return false;
    l->largest_input = largest_magnitude(l->stages[0].values, l->points);
    return true;
}
