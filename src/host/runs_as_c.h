/* Loads and stores the host's lines. The rules (kernels/ops/rules.cl) give each position's place, and asking them
 * costs more than the transform. So they are asked only where a run of evenly spaced numbers starts and ends. */

INLINE void multiply_line(work_line line, const real2 *factors, index_t count, real sign)
{
    independent_for (index_t j = 0; j < count; j++)
        put_point(line, j, multiply(make(line.re[j], line.im[j] * sign), spread(factors[j])));
}

INLINE index_t stored_positions(const pass_side *side, index_t count)
{
    return side->axes[0].end && side->axes[0].end < count ? side->axes[0].end : count;
}

/* ---- The usual line: one run of complex numbers ---- */

INLINE bool is_one_run(const pass_side *side)
{
    return is_plain(side) && side->storage == STORAGE_REAL && side->element == ELEMENT_COMPLEX &&
           side->factors == NO_TABLE;
}

INLINE real *run_start(const pass_side *side, const memory *mem, const cursor *line)
{
    return (real *)plane_of(side, mem, false) + 2 * (line->address + line->slide * side->axes[0].stride);
}

/* A choice, not a product: a part that a C2R ignores may hold a NaN that traps. */
INLINE real signed_as(real value, real sign) { return sign < 0 ? -value : value; }

INLINE cplx read_point(const real *start, index_t i, real sign)
{
    return make(start[2 * i], signed_as(start[2 * i + 1], sign));
}

INLINE void write_point(real *start, index_t i, cplx value, real scale, real sign)
{
    start[2 * i] = value.re * scale, start[2 * i + 1] = value.im * (scale * sign);
}

INLINE void read_run(const real *start, index_t stride, work_line to, index_t count, real sign)
{
    independent_for (index_t j = 0; j < count; j++) put_point(to, j, read_point(start, j * stride, sign));
}

INLINE void write_run(real *start, index_t stride, work_line from, index_t count, real scale, real sign)
{
    independent_for (index_t k = 0; k < count; k++) write_point(start, k * stride, point_at(from, k), scale, sign);
}

/* With a stride of 1 spelled out, that loop moves whole vectors. */
INLINE void load_run(const pass_side *side, const memory *mem, const cursor *line, work_line to, index_t points)
{
    const real sign = conjugating_sign(side) * directing_sign(side, mem);
    if (side->axes[0].stride == 1) read_run(run_start(side, mem, line), 1, to, points, sign);
    else read_run(run_start(side, mem, line), side->axes[0].stride, to, points, sign);
}

INLINE void store_run(const pass_side *side, const memory *mem, const cursor *line, work_line from, index_t points)
{
    const real scale = scale_of(side, mem), sign = conjugating_sign(side) * directing_sign(side, mem);
    if (side->axes[0].stride == 1) write_run(run_start(side, mem, line), 1, from, points, scale, sign);
    else write_run(run_start(side, mem, line), side->axes[0].stride, from, points, scale, sign);
}

/* ---- Any other line: a few runs, whose real and imaginary parts lie each in their own way ---- */

typedef struct {
    index_t count;
    struct strand {
        index_t first, step; /* in reals */
        int sign;
    } parts[2];
} run;

/* The run of at most `most` positions that lie `apart`, from `position` on. */
APART run find_run(const pass_side *side, const cursor *line, index_t position, index_t apart, index_t most)
{
    const place first = locate(side, *line, position);
    place last = first;
    index_t count = 1;

    /* A run is often all the rest, or else one position. After those two guesses, the search halves. */
    for (index_t too_many = most + 1, guess = most; count + 1 < too_many;
         guess = guess == most ? 2 : (count + too_many) / 2) {
        const place there = locate(side, *line, position + (guess - 1) * apart);
        const bool alternates = side->alternating && guess > 1 && (there.re - first.re) / (guess - 1) % 2;
        if (there.piece == first.piece && !alternates) count = guess, last = there;
        else too_many = guess;
    }

    const index_t width = side->element == ELEMENT_COMPLEX ? 2 : 1, stride = width * side->axes[0].stride;
    const index_t steps = count > 1 ? count - 1 : 1, start = width * line->address;
    return (run){count,
                 {{start + first.re * stride, (last.re - first.re) / steps * stride, first.re_sign},
                  {start + first.im * stride + width - 1, (last.im - first.im) / steps * stride, first.im_sign}}};
}

/* Moves the points' parts to or from the positions that lie `apart`, from `position` on. With no `points.im`, only
 * the real parts. Each is multiplied by its own factor, which on loading is 1 or -1. */
APART void move_runs(const pass_side *side, const memory *mem, const cursor *line, index_t position, index_t apart,
                     work_line points, index_t count, real2 factors, bool stores)
{
    for (index_t j = 0; j < count;) {
        const run next = find_run(side, line, position + j * apart, apart, count - j);
        for (int part = 0; part < (points.im ? 2 : 1); part++) {
            const struct strand at = next.parts[part];
            const real factor = (real)at.sign * (part ? factors.y : factors.x);
            real *numbers = (part ? points.im : points.re) + j;
            real *array = (real *)plane_of(side, mem, part && side->element == ELEMENT_SPLIT);
            if (!stores && at.sign)
                for (index_t i = 0; i < next.count; i++) numbers[i] = signed_as(array[at.first + i * at.step], factor);
            else if (!stores)
                for (index_t i = 0; i < next.count; i++) numbers[i] = 0;
            else if (at.sign)
                for (index_t i = 0; i < next.count; i++) array[at.first + i * at.step] = numbers[i] * factor;
            else if (side->element != ELEMENT_REAL && next.parts[0].sign)
                for (index_t i = 0; i < next.count; i++) array[at.first + i * at.step] = 0;
        }
        j += next.count;
    }
}

INLINE void move_line(const pass_side *side, const memory *mem, const cursor *line, work_line points, index_t count,
                      bool samples, real2 factors, bool stores)
{
    if (!samples) move_runs(side, mem, line, 0, 1, points, count, factors, stores);
    for (int odd = 0; samples && odd < 2; odd++)
        move_runs(side, mem, line, odd, 2, (work_line){odd ? points.im : points.re}, count, factors, stores);
}

/* Conversions, and windows on packed samples, go point by point. So does a line too short to repay the search. */
INLINE bool goes_by_runs(const pass_side *side, bool samples, index_t points)
{
    return side->storage == STORAGE_REAL && !drops_phase(side->element) && !(samples && side->factors != NO_TABLE) &&
           points > 8;
}

APART void load_any_line(const fft_pass *restrict pass, const memory *restrict mem, const cursor *restrict line,
                         work_line to, index_t points)
{
    const pass_side *side = &pass->in;
    const bool samples = loads_samples(pass);
    if (!goes_by_runs(side, samples, points)) {
        for (index_t j = 0; j < points; j++) put_point(to, j, load_packed(pass, mem, *line, j, 0));
        return;
    }
    move_line(side, mem, line, to, points, samples, make_pair(1, conjugating_sign(side) * directing_sign(side, mem)),
              false);
    if (side->factors != NO_TABLE) multiply_line(to, mem->tables + side->factors, stored_positions(side, points), 1);
}

APART void store_any_line(const fft_pass *restrict pass, const memory *restrict mem, const cursor *restrict line,
                          work_line from, index_t points)
{
    const pass_side *side = &pass->out;
    const bool samples = stores_samples(pass), has_factors = side->factors != NO_TABLE;
    if (!goes_by_runs(side, samples, points)) {
        for (index_t k = 0; k < points; k++) store_packed(pass, mem, *line, k, 0, point_at(from, k));
        return;
    }
    const real scale = scale_of(side, mem),
               sign = (has_factors ? 1 : conjugating_sign(side)) * directing_sign(side, mem);
    if (has_factors)
        multiply_line(from, mem->tables + side->factors, stored_positions(side, points), conjugating_sign(side));
    move_line(side, mem, line, from, points, samples, make_pair(scale, scale * sign), true);
}

INLINE void load_line(const fft_pass *pass, const memory *mem, const cursor *line, work_line to)
{
    const index_t points = side_positions(pass, false);
    if (is_one_run(&pass->in)) load_run(&pass->in, mem, line, to, points);
    else load_any_line(pass, mem, line, to, points);
}

INLINE void store_line(const fft_pass *pass, const memory *mem, const cursor *line, work_line from)
{
    const index_t points = side_positions(pass, true);
    if (is_one_run(&pass->out)) store_run(&pass->out, mem, line, from, points);
    else store_any_line(pass, mem, line, from, points);
}
