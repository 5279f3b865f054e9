/* Which stored elements make up each position of a DFT.
 *
 * Real, cosine, sine and Hartley transforms are all one complex DFT between two rearrangements and
 * two tables of factors (src/planner/kinds.c pairs them up). Padding, cropping and centring are
 * rearrangements too. So they cost no pass of their own: they change only where a pass loads and stores.
 */

/* A complex element is at index `re`. Of real elements, `re` gives the real part and `im` the
 * imaginary. A sign of 0 loads as zero. It stores nothing, but for a complex element's `im_sign`. */
typedef struct {
    index_t re, im;
    int re_sign, im_sign;
    int piece; /* between two positions of one piece the signs are the same and the indexes evenly spaced */
} place;

INLINE place make_place(index_t re, int re_sign, index_t im, int im_sign, int piece)
{
    const place at = {re, im, re_sign, im_sign, piece};
    return at;
}

/* A real signal's bins obey X[period - k] = conj(X[k]), so only those up to period/2 are stored. */
INLINE place place_bin(constant pass_side *side, index_t position)
{
    const bool mirrored = 2 * position > side->period;
    const index_t k = mirrored ? side->period - position : position;
    const bool is_real = k == 0 || 2 * k == side->period;
    const int im_sign = is_real ? 0 : mirrored ? -1 : 1, piece = mirrored ? 3 : k == 0 ? 0 : is_real ? 2 : 1;

    if (mirrored && side->mirror_rows && (count_t)(2 * position) % (count_t)side->mirror_rows == 0)
        return make_place(0, 0, 0, 0, (count_t)position % (count_t)side->mirror_rows ? 4 : 5);
    if (side->rule == RULE_SINE_PARTS) return make_place(0, 0, k - 1, -im_sign, piece);
    if (side->rule == RULE_HALFCOMPLEX) return make_place(k, 1, side->n - k, im_sign, piece);
    return make_place(k, 1, k, side->element == ELEMENT_REAL ? 0 : im_sign, piece);
}

INLINE index_t even_or_odd_index(index_t p, index_t n) { return 2 * p < n ? 2 * p : 2 * (n - p) - 1; }

INLINE place apply_rule(constant pass_side *side, index_t p)
{
    const index_t n = side->n;
    switch (side->rule) {
    case RULE_PLAIN: return make_place(p, 1, p, side->element != ELEMENT_REAL, 0);
    case RULE_EVENS_THEN_ODDS: /* 0 2 4 5 3 1 */ return make_place(even_or_odd_index(p, n), 1, 0, 0, 2 * p >= n);
    case RULE_EVEN_MIRROR: /* a b c d c b */ return make_place(p < n ? p : side->period - p, 1, 0, 0, p >= n);
    case RULE_ODD_MIRROR: /* 0 a b c 0 -c -b -a */
        if (p <= n) return make_place(p - 1, p > 0, 0, 0, p > 0);
        return make_place(side->period - 1 - p, p == n + 1 ? 0 : -1, 0, 0, 2 + (p > n + 1));
    case RULE_BOTH_ENDS: /* (0, 5) (2, 3) (4, 1) */ return make_place(2 * p, 1, n - 1 - 2 * p, 1, 0);
    default: return place_bin(side, p);
    }
}

/* Shifts an index and wraps it round. Returns 0 if it then lies in the array untouched by wrapping,
 * and otherwise a code for what happened, in which bits 2 and 3 mean outside. */
INLINE int map_index(constant axis_map *map, index_t *index)
{
    int code = 0;
    *index += map->shift;
    if (map->wrap && *index < 0) *index += map->wrap, code = 1;
    else if (map->wrap && *index >= map->wrap) *index -= map->wrap, code = 2;
    if (map->count) code |= *index < 0 ? 4 : *index >= map->count ? 8 : 0;
    return code;
}

INLINE bool counts(constant axis_map *map, index_t position)
{
    return !map->end || (position >= map->first && position < map->end);
}

INLINE void place_part(constant pass_side *side, index_t slide, index_t *index, int *sign, int *piece)
{
    if (side->alternating && (*index & 1)) *sign = -*sign;
    if (side->reversed) *index = side->n - 1 - *index;
    *index += slide;
    const int code = map_index(&side->axes[0], index);
    if (code >= 4) *sign = 0;
    *piece = *piece * 16 + code;
}

INLINE place locate(constant pass_side *side, cursor line, index_t position)
{
    place at = apply_rule(side, position);
    place_part(side, line.slide, &at.re, &at.re_sign, &at.piece);
    place_part(side, line.slide, &at.im, &at.im_sign, &at.piece);
    if (!counts(&side->axes[0], position)) at = make_place(0, 0, 0, 0, position < side->axes[0].first ? -1 : -2);
    return at;
}

INLINE index_t position_of(constant pass_side *side, cursor line, index_t point)
{
    return line.position + point * side->axes[0].step;
}
