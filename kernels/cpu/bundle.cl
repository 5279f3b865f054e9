/* A bundle: up to LANES neighbouring lines, one to a lane, which one work-item transforms together.
 * Every line needs the same arithmetic, so the butterflies never shuffle. */

/* A walk over the cache lines of some runs of memory. Prefetching a few with each butterfly lets the
 * next bundle's input arrive while this one is computed. */
typedef struct {
    global const char *run;
    index_t offset, run_bytes, run_step, runs;
} lookahead;

typedef struct {
    constant fft_pass *pass;
    const memory *mem;
    line_cursor line; /* lane 0's; the pass's fastest loop leads to the others */
    int live;         /* lanes that hold a line */
    local cplx *work;
    local lanes *staging;
    lookahead *ahead;
} bundle;

enum { CACHE_LINE = 64 };

INLINE void look_ahead(lookahead *ahead, int cache_lines)
{
    if (!PREFETCH || ahead->runs <= 0) return;
    unrolled_for (int i = 0; i < cache_lines; i++) {
        fetch_early(ahead->run + ahead->offset);
        ahead->offset += CACHE_LINE;
        if (ahead->offset >= ahead->run_bytes) ahead->offset = 0, ahead->run += ahead->run_step, ahead->runs--;
    }
}

INLINE cursor line_on(const bundle *lines, bool out) { return out ? lines->line.out : lines->line.in; }
INLINE cursor lane_step_on(constant fft_pass *pass, bool out)
{
    return out ? pass->loops[0].step.out : pass->loops[0].step.in;
}
INLINE constant pass_side *side_of(constant fft_pass *pass, bool out) { return out ? &pass->out : &pass->in; }
INLINE int reals_in_element(constant pass_side *side) { return side->element == ELEMENT_COMPLEX ? 2 : 1; }

INLINE global real *element_at(constant pass_side *side, const memory *mem, bool imaginary, index_t address)
{
    return (global real *)plane_of(side, mem, imaginary) + address * reals_in_element(side);
}

/* Elements from one lane to the next, at the same index. */
INLINE index_t lane_stride(constant fft_pass *pass, bool out)
{
    const cursor step = lane_step_on(pass, out);
    return step.address + step.slide * side_of(pass, out)->axes[0].stride;
}

INLINE lanes with_signs(lanes value, int sign) { return sign == 0 ? (lanes)0 : sign < 0 ? -value : value; }
