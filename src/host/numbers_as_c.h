/* Finding a line in the caller's arrays, and moving its numbers one at a time, which serves for every layout. */

INLINE memory memory_of(const host_call *call, index_t first_item)
{
    memory mem; /* The fields for callbacks are never read. */
    mem.in = call->planes[0], mem.in_imag = call->planes[1], mem.out = call->planes[2], mem.out_imag = call->planes[3];
    mem.scratch = call->scratch, mem.tables = call->tables, mem.filter = call->filter;
    mem.first_item = first_item, mem.slot_shift = 0;
    mem.scale = (real)call->scale, mem.direction = call->is_inverse ? -1 : 1;
    return mem;
}

INLINE const pass_side *side_on(const fft_pass *pass, bool out) { return out ? &pass->out : &pass->in; }
INLINE bool has_samples(const fft_pass *pass, bool out) { return out ? stores_samples(pass) : loads_samples(pass); }
INLINE index_t numbers_in(const pass_side *side) { return side->element == ELEMENT_COMPLEX ? 2 : 1; }

/* In numbers. The runs of a frame that finds its own have its slide in them already. */
INLINE index_t line_start(const pass_side *side, const host_side *layout, cursor line)
{
    return numbers_in(side) * (line.address + (layout->finds_runs ? 0 : line.slide * side->axes[0].stride));
}

INLINE real *plane_for(const pass_side *side, const memory *mem, int part)
{
    return (real *)plane_of(side, mem, part && side->element == ELEMENT_SPLIT);
}

INLINE array_factors factors_of(const fft_pass *pass, const host_step *step, const host_call *call)
{
    const real scale = (pass->out.scaled ? (real)call->scale : 1) * headroom_of(pass);
    return (array_factors){step->in.signs[call->is_inverse], scale, scale * step->out.signs[call->is_inverse]};
}

INLINE void load_strand(const pass_side *side, const real *plane, strand at, real *to, index_t apart, index_t count)
{
    if (!at.sign) {
        for (index_t i = 0; i < count; i++) to[i * apart] = 0;
    } else if (side->storage == STORAGE_REAL && at.sign > 0) {
        for (index_t i = 0; i < count; i++) to[i * apart] = plane[at.first + i * at.step];
    } else {
        for (index_t i = 0; i < count; i++)
            to[i * apart] = with_sign(read_number(side, (const char *)plane, at.first + i * at.step), at.sign);
    }
}

INLINE void store_strand(const pass_side *side, real *plane, strand at, const real *from, index_t apart, index_t count)
{
    if (side->storage == STORAGE_REAL && at.sign > 0) {
        for (index_t i = 0; i < count; i++) plane[at.first + i * at.step] = from[i * apart];
    } else {
        for (index_t i = 0; i < count; i++)
            write_number(side, (char *)plane, at.first + i * at.step, with_sign(from[i * apart], at.sign));
    }
}

/* The line's numbers lie `apart`. They are its samples, or the two parts of each point in turn. */
APART void move_run(const fft_pass *pass, const memory *mem, bool out, const run *each, index_t start, real *numbers,
                    index_t apart)
{
    const pass_side *side = side_on(pass, out);
    const int parts = has_samples(pass, out) ? 1 : 2;
    for (int part = 0; part < parts; part++) {
        const strand at = {start + each->parts[part].first, each->parts[part].step, each->parts[part].sign};
        real *plane = plane_for(side, mem, part), *first = numbers + (parts * each->position + part) * apart;
        if (!out) load_strand(side, plane, at, first, parts * apart, each->count);
        else if (holds_part(side, each, part)) store_strand(side, plane, at, first, parts * apart, each->count);
    }
}

/* The planner has made sure that the runs are not too many. */
INLINE const run_list *runs_of(const fft_pass *pass, const host_side *layout, bool out, cursor line, run_list *own)
{
    if (!layout->finds_runs) return &layout->runs;
    find_runs(side_on(pass, out), line.slide, layout->points * (has_samples(pass, out) ? 2 : 1), own);
    return own;
}

/* Whether after_load() or before_store() would change anything. */
INLINE bool needs_arithmetic(const fft_pass *pass, bool out, const memory *mem)
{
    const pass_side *side = side_on(pass, out);
    return side->factors != NO_TABLE || side->scaled || (out && headroom_of(pass) > 1) || drops_phase(side->element) ||
           conjugating_sign(side) * directing_sign(side, mem) < 0;
}

/* The lanes hold neighbouring positions of one line if `position_step` is 1, and one position of many if it is 0. */
INLINE cplx with_arithmetic(const fft_pass *pass, const memory *mem, bool out, index_t position, index_t position_step,
                            cplx value)
{
    const cursor unused = {0}, lane_step = {.position = position_step};
    return out ? before_store(pass, mem, unused, lane_step, LANES, position, 0, value)
               : after_load(pass, mem, unused, lane_step, LANES, position, 0, value);
}
