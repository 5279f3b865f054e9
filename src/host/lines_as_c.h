/* One line at a time, as a matrix whose rows lie end to end. Its DFT is the four steps of planner/split.c: DFTs down
 * the columns, twiddles, a transposition, and DFTs along the rows. The lanes take neighbouring columns, and then
 * neighbouring rows, so that each vector is a run of the line both when it is read and when it is written.
 *
 * Between other steps, the line lies in one of two buffers as plain complex numbers. */

typedef struct {
    const fft_pass *pass;
    const host_step *step;
    const memory *mem;
    array_factors factors;
    real *full, *empty; /* the buffers */
} line_work;

INLINE void change_over(line_work *work)
{
    real *filled = work->empty;
    work->empty = work->full, work->full = filled;
}

/* Where the lanes start, on their way through `count` neighbours. The last turn overlaps the one before. */
INLINE index_t first_lane(index_t i, index_t count) { return i ? smaller(i, count - LANES) : 0; }
INLINE int lanes_for(index_t count) { return (int)smaller(count, LANES); }

/* ---- The DFT ---- */

/* Bin k of column c + lane is multiplied by w^(k lane) w^(k c). The first factors are vectors, and the second are NULL
 * where c is 0. The square of bins is then transposed, to become LANES points of a bundle of rows. */
INLINE void twiddle_square(const cplx *bins, int count, const cplx *by_lane, const real2 *by_column, cplx *points)
{
    lanes re[LANES], im[LANES];
    unrolled_for (int k = 0; k < LANES; k++) {
        const bool exists = !HAS_MASKS || k < count;
        cplx bin = exists ? multiply(bins[k], by_lane[k]) : zero();
        if (exists && by_column) bin = multiply(bin, spread(by_column[k]));
        re[k] = bin.re, im[k] = bin.im;
    }
    transpose(re);
    unrolled_for (int c = 0; c < LANES; c++) points[c].re = re[c];
    transpose(im);
    unrolled_for (int c = 0; c < LANES; c++) points[c].im = im[c];
}

APART void twiddle_squares(const cplx *bins, index_t rows, const cplx *by_lane, const real2 *by_column, cplx *matrix,
                           index_t columns)
{
    for (index_t i = 0; i < rows; i += LANES, matrix += columns) {
        const index_t k = first_lane(i, rows);
        twiddle_square(bins + k, lanes_for(rows), by_lane + k, by_column ? by_column + k : NULL, matrix);
    }
}

/* `to` may be `from`. */
INLINE void dft_of_line(const host_step *step, real *scratch, stage_setting *setting, const real *from, cplx *matrix,
                        real *to)
{
    const index_t rows = step->down.length, columns = step->along.length;
    const real2 *twiddles = setting->tables + step->matrix_twiddles, *by_column = twiddles + rows * LANES;
    cplx *area = (cplx *)(scratch + step->bundles[0]), *bins = (cplx *)(scratch + step->bundles[1]);
    setting->live = mask_for_points(lanes_for(columns));
    for (index_t i = 0; i < columns; i += LANES, by_column += rows) {
        const index_t c = first_lane(i, columns);
        run_dft(&step->down, setting, in_array(from + 2 * c, 2 * columns), area, in_area(bins));
        twiddle_squares(bins, rows, (const cplx *)twiddles, c ? by_column : NULL, matrix + c, columns);
    }
    setting->live = mask_for_points(lanes_for(rows));
    for (index_t i = 0; i < rows; i += LANES, matrix += columns)
        run_dft(&step->along, setting, in_area(matrix), matrix, in_array(to + 2 * first_lane(i, rows), 2 * rows));
}

INLINE real *first_plain_line(const pass_side *side, const host_call *call, index_t address)
{
    real *plane =
        side->buffer == BUFFER_SCRATCH ? (real *)call->scratch + side->base : (real *)call->planes[2 * side->buffer];
    return plane + 2 * address;
}

/* The same for a line that is one column, or one square. Those are so short that the loops would double their time. */
INLINE void dft_of_short_line(const host_step *step, real *scratch, stage_setting *setting, const real *from,
                              cplx *matrix, real *to)
{
    const index_t rows = step->down.length, columns = step->along.length;
    cplx *area = (cplx *)(scratch + step->bundles[0]), *bins = (cplx *)(scratch + step->bundles[1]);
    setting->live = mask_for_points((int)columns);
    if (columns == 1) {
        run_dft(&step->down, setting, in_array(from, 2), area, in_array(to, 2));
    } else {
        run_dft(&step->down, setting, in_array(from, 2 * columns), area, in_area(bins));
        twiddle_square(bins, (int)rows, (const cplx *)(setting->tables + step->matrix_twiddles), NULL, matrix);
        setting->live = mask_for_points((int)rows);
        run_dft(&step->along, setting, in_area(matrix), matrix, in_array(to, 2 * rows));
    }
}

/* The stages go through a line out of order, which a processor's own prefetching cannot follow. */
INLINE void fetch_line_early(const real *line, index_t points)
{
    for (index_t i = 0; i < 2 * points; i += HOST_ALIGNMENT / (index_t)sizeof(real)) __builtin_prefetch(line + i, 0, 2);
}

/* Complex DFTs from one plain array to another, in a single loop. That is the commonest call, and must cost the least.
 */
INLINE void run_plain_lines(const fft_pass *pass, const host_step *step, const host_call *call, index_t first_item,
                            index_t lines, bool are_short)
{
    const real *in = first_plain_line(&pass->in, call, first_item * pass->item_step.in.address);
    real *out = first_plain_line(&pass->out, call, first_item * pass->item_step.out.address), *scratch = call->scratch;
    cplx *matrix = (cplx *)(scratch + step->buffers[0]);
    stage_setting setting = {call->tables, factors_of(pass, step, call)};
    for (;; in += 2 * pass->loops[0].step.in.address, out += 2 * pass->loops[0].step.out.address) {
        if (lines > 1 && step->fetches_ahead) {
            fetch_line_early(in + 2 * pass->loops[0].step.in.address, pass->lengths[0]);
            fetch_line_early(out + 2 * pass->loops[0].step.out.address, pass->lengths[0]);
        }
        if (are_short) dft_of_short_line(step, scratch, &setting, in, matrix, out);
        else dft_of_line(step, scratch, &setting, in, matrix, out);
        if (--lines == 0) return;
    }
}

APART void transform_plain_lines(const fft_pass *pass, const host_step *step, const host_call *call, index_t first_item,
                                 index_t lines)
{
    run_plain_lines(pass, step, call, first_item, lines, false);
}

APART void transform_short_plain_lines(const fft_pass *pass, const host_step *step, const host_call *call,
                                       index_t first_item, index_t lines)
{
    run_plain_lines(pass, step, call, first_item, lines, true);
}

APART void run_line_dft(const line_work *work, const real *from, real *to, const array_factors *factors)
{
    stage_setting setting = {work->mem->tables, {factors->in_sign, factors->out_re, factors->out_im}};
    if (work->step->is_short)
        dft_of_short_line(work->step, work->mem->scratch, &setting, from, (cplx *)work->empty, to);
    else dft_of_line(work->step, work->mem->scratch, &setting, from, (cplx *)work->empty, to);
}

/* ---- Real data and filters, by the formulas of kernels/ops. The lanes take neighbouring bins. ---- */

INLINE cplx reversed(cplx a) { return make(reverse_lanes(a.re), reverse_lanes(a.im)); }

/* Lane l is point k - l. */
INLINE cplx read_downwards(const real *line, index_t k) { return reversed(read_points(line + 2 * (k + 1 - LANES))); }
INLINE void write_downwards(real *line, index_t k, cplx value)
{
    write_points(line + 2 * (k + 1 - LANES), reversed(value));
}

INLINE cplx real_twiddles_from(const line_work *work, index_t k)
{
    return read_points(&work->mem->tables[work->pass->real_twiddles + k].x);
}

/* The packed spectrum repeats: Z[h] is Z[0]. */
INLINE void repeat_first_point(const line_work *work)
{
    memcpy(work->full + 2 * work->pass->lengths[0], work->full, sizeof(real2));
}

APART void unpack_bins_of_line(const line_work *restrict work, real *to, real re_factor, real im_factor)
{
    const index_t h = work->pass->lengths[0];
    repeat_first_point(work);
    for (index_t k = 0; 2 * k <= h; k += LANES) {
        const bin_pair bins = unpack_bins(read_points(work->full + 2 * k), read_downwards(work->full, h - k),
                                          real_twiddles_from(work, k));
        write_downwards(to, h - k, scaled_parts(bins.high, re_factor, -im_factor));
        write_points(to + 2 * k, scaled_parts(bins.low, re_factor, im_factor));
    }
}

/* Bins 0 and h are real. Whatever else they hold is dropped before any arithmetic, since it may be a NaN that traps. */
APART void pack_bins_of_line(const line_work *restrict work, const real *from, real sign)
{
    const index_t h = work->pass->lengths[0];
    for (index_t k = 0; 2 * k <= h; k += LANES) {
        const lane_bits counts = ~lanes_below(k == 0);
        cplx bin = read_points(from + 2 * k), mirror = read_downwards(from, h - k);
        bin.im = (lanes)((lane_bits)bin.im & counts) * sign, mirror.im = (lanes)((lane_bits)mirror.im & counts) * sign;
        const cplx w = real_twiddles_from(work, k);
        write_downwards(work->empty, h - k, pack_stored_bins(mirror, bin, make(-w.re, w.im)));
        write_points(work->empty + 2 * k, pack_stored_bins(bin, mirror, w));
    }
}

APART void filter_bins_of_line(const line_work *restrict work, index_t filter)
{
    const fft_pass *pass = work->pass;
    const index_t points = pass->lengths[0], stride = pass->filter_strides[0];
    repeat_first_point(work);
    for (index_t i = 0; i < points; i += LANES) {
        const index_t k = first_lane(i, points);
        const real2 *response = filter_of(pass, work->mem) + filter + k * stride;
        const cplx z = read_points(work->full + 2 * k), low = table_value(response, stride, LANES);
        if (pass->transform == CONVOLVE) {
            write_points(work->empty + 2 * k, filtered(pass, z, low));
        } else {
            const bin_pair both = {low, table_value(response + points * stride, stride, LANES)};
            write_points(work->empty + 2 * k, filter_packed(pass, z, read_downwards(work->full, points - k),
                                                            real_twiddles_from(work, k), both));
        }
    }
}

/* ---- Between an array and a buffer ---- */

/* Whether both parts of a run's points go forwards by `step`, with their signs kept. */
INLINE bool is_forward_run(const run *each, index_t step)
{
    const strand re = each->parts[0], im = each->parts[1];
    return re.step == step && im.step == step && re.sign > 0 && im.sign > 0;
}

APART void move_planes(real *re, real *im, real *points, index_t count, bool out)
{
    for (index_t i = 0; i < count; i += LANES) {
        const index_t j = first_lane(i, count);
        if (out) {
            const cplx value = read_points(points + 2 * j);
            store_lanes(re + j, value.re, LANES, false), store_lanes(im + j, value.im, LANES, false);
        } else {
            write_points(points + 2 * j,
                         make(load_lanes(re + j, LANES), im ? load_lanes(im + j, LANES) : IN_EACH_LANE(0)));
        }
    }
}

/* Moves a run by whole vectors, if it is contiguous in the array. */
INLINE bool move_contiguous_run(const line_work *work, bool out, const run *each, index_t start)
{
    const pass_side *side = side_on(work->pass, out);
    const strand re = each->parts[0], im = each->parts[1];
    const bool samples = has_samples(work->pass, out);
    const index_t numbers = samples ? 1 : 2;
    const size_t bytes = (size_t)(numbers * each->count) * sizeof(real);
    real *line = work->full + numbers * each->position;
    if (!re.sign && (samples || !im.sign)) {
        if (!out) memset(line, 0, bytes);
        return true;
    }
    if (side->storage != STORAGE_REAL || each->count < LANES) return false;

    real *first = plane_for(side, work->mem, 0) + start + re.first;
    const bool is_one_strand = re.step == 1 && re.sign > 0;
    if (samples ? is_one_strand : side->element == ELEMENT_COMPLEX && is_forward_run(each, 2))
        memcpy(out ? first : line, out ? line : first, bytes);
    else if (side->element == ELEMENT_SPLIT && is_forward_run(each, 1))
        move_planes(first, plane_for(side, work->mem, 1) + start + im.first, line, each->count, out);
    else if (!out && is_one_strand && !im.sign) move_planes(first, NULL, line, each->count, false);
    else return false;
    return true;
}

APART void move_line(const line_work *work, bool out, cursor line)
{
    const host_side *layout = out ? &work->step->out : &work->step->in;
    const index_t start = line_start(side_on(work->pass, out), layout, line);
    run_list own;
    const run_list *runs = runs_of(work->pass, layout, out, line, &own);
    for (const run *each = runs->each; each < runs->each + runs->count; each++)
        if (!move_contiguous_run(work, out, each, start))
            move_run(work->pass, work->mem, out, each, start, work->full, 1);
}

/* A buffer has room for a whole vector past its last point. */
INLINE void do_line_arithmetic(const line_work *work, bool out)
{
    const fft_pass *pass = work->pass;
    const index_t points = (out ? &work->step->out : &work->step->in)->points, end = side_on(pass, out)->axes[0].end;
    real *line = work->full;
    if (!needs_arithmetic(pass, out, work->mem)) return;
    if (!out && pass->transform == BINS_TO_REAL && pass->in.factors == NO_TABLE) line[1] = line[2 * points - 1] = 0;
    write_points(line + 2 * points, zero());
    if (has_samples(pass, out)) {
        for (index_t j = 0; j < 2 * points; j += LANES) {
            const cplx samples = make(load_lanes(line + j, LANES), IN_EACH_LANE(0));
            store_lanes(line + j, with_arithmetic(pass, work->mem, out, j, 1, samples).re, LANES, false);
        }
    } else {
        for (index_t j = 0; j < (end ? smaller(end, points) : points); j += LANES)
            write_points(line + 2 * j, with_arithmetic(pass, work->mem, out, j, 1, read_points(line + 2 * j)));
    }
}

/* ---- Any pass ---- */

/* A side that MOVES_DIRECTLY is read by the first step, or written by the last, with no copy. The
 * exception is a scale so large that it cannot take the headroom of packed samples into itself. */
INLINE void transform_line(line_work *work, line_cursor line)
{
    const fft_pass *pass = work->pass;
    const host_step *step = work->step;
    const bool reads_array = step->in.motion == MOVES_DIRECTLY,
               writes_array = step->out.motion == MOVES_DIRECTLY && isfinite(work->factors.out_re);
    const array_factors all = work->factors, none = {1, 1, 1};
    array_factors first = none, last = none;
    const real *from = work->full;
    real *to = NULL;
    if (reads_array) {
        from = plane_for(&pass->in, work->mem, 0) + line_start(&pass->in, &step->in, line.in);
        first.in_sign = all.in_sign;
    } else {
        move_line(work, false, line.in);
        do_line_arithmetic(work, false);
    }
    if (writes_array) {
        to = plane_for(&pass->out, work->mem, 0) + line_start(&pass->out, &step->out, line.out);
        last.out_re = all.out_re, last.out_im = all.out_im;
    }

    if (pass->transform == COMPLEX_DFT) {
        last.in_sign = first.in_sign;
    } else if (pass->transform == BINS_TO_REAL) {
        pack_bins_of_line(work, from, first.in_sign);
        change_over(work), from = work->full;
    } else {
        run_line_dft(work, from, work->full, &first);
        if (convolves(pass->transform)) filter_bins_of_line(work, line.filter);
        else unpack_bins_of_line(work, writes_array ? to : work->empty, last.out_re, last.out_im);
        change_over(work), from = work->full;
    }
    if (pass->transform != REAL_TO_BINS) run_line_dft(work, from, writes_array ? to : work->full, &last);

    if (writes_array) return;
    do_line_arithmetic(work, true);
    move_line(work, true, line.out);
}

APART void transform_lines(const fft_pass *pass, const host_step *step, const host_call *call, index_t first_item,
                           index_t lines)
{
    const memory mem = memory_of(call, first_item);
    line_work work = {
        pass, step, &mem, factors_of(pass, step, call), mem.scratch + step->buffers[0], mem.scratch + step->buffers[1]};
    for (count_t number = 0; number < (count_t)lines; number++) transform_line(&work, find_line(pass, &mem, number));
}
