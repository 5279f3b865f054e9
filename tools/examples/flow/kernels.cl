/* What runs between the transforms. Each work-item takes one element, if there is one for it. */

kernel void fill_unshift(global real2 *unshift)
{
    const int j = get_global_id(0);
    const real half_turns = (real)(2 * ((long)LIMIT * j % GRID)) / GRID;
    if (j < 2 * GRID) unshift[j] = (real2)(cospi(half_turns), -sinpi(half_turns));
}

/* Mode i of the real part of a field whose whole square of modes is given. */
real2 real_part(global const real2 *term, int i) { return (term[i] + conjugated(term[mirror_of(i)])) / 2; }

kernel void take_real_part(global const real2 *term, global real *result)
{
    const int i = get_global_id(0);
    if (i < STORED) set_mode(result, i, real_part(term, i));
}

/* One of the four stages of the classical Runge-Kutta method. `term` was computed from `state` in stage 0
 * and from `trial` after that, and `sum` gathers the weighted slopes. */
kernel void runge_kutta(global const real2 *term, global real *state, global real *trial, global real *sum, int stage,
                        real dt, real viscosity)
{
    const int i = get_global_id(0);
    if (i >= STORED) return;
    const real2 k = wavenumber(i), start = get_mode(state, i);
    const real2 vorticity = stage == 0 ? start : get_mode(trial, i);
    const real2 slope = real_part(term, i) - viscosity * (k.x * k.x + k.y * k.y) * vorticity;
    const real2 total = stage == 0 ? slope : get_mode(sum, i) + (real)(stage == 3 ? 1 : 2) * slope;
    if (stage == 3) {
        set_mode(state, i, start + dt / 6 * total);
    } else {
        set_mode(sum, i, total);
        set_mode(trial, i, start + (stage == 2 ? dt : dt / 2) * slope);
    }
}

/* With fusion off, each callback is a pass of its own through memory. */

kernel void velocity_pass(global const real *vorticity, global real2 *velocity)
{
    const int i = get_global_id(0);
    if (i < SIDE * SIDE) velocity[i] = load_velocity(0, i, vorticity);
}

kernel void square_pass(global real2 *velocity, global const real2 *unshift)
{
    const int i = get_global_id(0);
    if (i < GRID * GRID) velocity[i] = load_square(velocity, i, unshift);
}

kernel void derivative_pass(global real2 *term)
{
    const int i = get_global_id(0);
    if (i < SIDE * SIDE) store_derivative(term, i, term[i], 0);
}
