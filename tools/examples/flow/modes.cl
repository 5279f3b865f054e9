/* The Fourier modes of a flow on a periodic square of side 2 pi, sampled on a GRID by GRID grid.
 *
 * Only wavenumbers from -LIMIT to LIMIT are kept, where 3 LIMIT < GRID, so that no product of two
 * fields aliases onto them: the 2/3 rule. They form a square of SIDE by SIDE modes with k = 0 in the
 * middle, so mode i has its mirror image, -k, at SIDE^2 - 1 - i.
 *
 * A real field has f[-k] = conj f[k], so only the STORED modes with ky <= 0 are kept in memory: first
 * all their real parts, then all their imaginary parts.
 *
 * The host defines GRID, LIMIT, real and real2. */
#define SIDE (2 * LIMIT + 1)
#define STORED (SIDE * (LIMIT + 1))

real2 wavenumber(int i) { return (real2)(i % SIDE - LIMIT, i / SIDE - LIMIT); }

int mirror_of(int i) { return SIDE * SIDE - 1 - i; }

real2 times(real2 a, real2 b) { return (real2)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }

real2 conjugated(real2 a) { return (real2)(a.x, -a.y); }

real2 get_mode(global const real *field, int i) { return (real2)(field[i], field[STORED + i]); }

void set_mode(global real *field, int i, real2 value) { field[i] = value.x, field[STORED + i] = value.y; }

/* Any mode of the square, stored or not. */
real2 any_mode(global const real *field, int i)
{
    const real2 value = get_mode(field, i < STORED ? i : mirror_of(i));
    return i < STORED ? value : conjugated(value);
}

/* The library takes the square's corner for k = 0, and pads the rest of the grid with zeros. So a field
 * reaches the grid multiplied by exp(i LIMIT (x + y)). The table `unshift` holds the inverse of that. */
real2 unshifted(real2 value, int point, global const real2 *unshift)
{
    const int diagonal = point % GRID + point / GRID;
    return times(value, unshift[diagonal]);
}
