/* The nonlinear term of the vorticity equation, in two transforms.
 *
 * Write the velocity as one complex field w = u + i v, and let D = d/dx - i d/dy. For an incompressible
 * flow with vorticity omega = dv/dx - du/dy,
 *
 *     -(u d/dx + v d/dy) omega = -Im(D^2 w^2) / 2 = Re(i D^2 w^2) / 2.
 *
 * So an inverse transform brings w to the grid, and a forward transform brings w^2 back. Everything else
 * happens here, as the library loads and stores their elements. */

/* With the stream function psi = omega / |k|^2, u = i ky psi and v = -i kx psi, so w = (kx + i ky) psi.
 * The vorticity is half the size that the library would ask of an input, so it comes as a user buffer. */
real2 load_velocity(global const real2 *no_input, long index, global const real *vorticity)
{
    const real2 k = wavenumber((int)index);
    return times(k, any_mode(vorticity, (int)index)) / max(k.x * k.x + k.y * k.y, (real)1);
}

/* Squaring doubles the shift. Undoing one leaves the modes of w^2 in the same square as those of w. */
real2 load_square(global const real2 *velocity, long index, global const real2 *unshift)
{
    return unshifted(times(velocity[index], velocity[index]), (int)index, unshift);
}

/* i D^2 / 2, where D is i (kx - i ky). */
void store_derivative(global real2 *term, long index, real2 square, global const real2 *unshift)
{
    const real2 k = wavenumber((int)index);
    term[index] = times((real2)(-k.x * k.y, (k.y * k.y - k.x * k.x) / 2), square);
}

/* The vorticity itself, for pictures. */
real2 load_vorticity(global const real2 *no_input, long index, global const real2 *unshift,
                     global const real *vorticity)
{
    return any_mode(vorticity, (int)index);
}

void store_pixel(global float *pixels, long index, real2 value, global const real2 *unshift,
                 global const real *vorticity)
{
    pixels[index] = (float)unshifted(value, (int)index, unshift).x;
}
