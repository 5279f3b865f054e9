/* The DFT along one axis, straight from its definition: X[k] = sum over j of x[j] w^(jk).
 *
 * One work-item for each bin. A line has n points that lie `stride` apart, and roots[m] is w^m. The sum
 * stops after `terms` terms, which is n unless that would take too long. The host defines real2.
 */
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

kernel void naive_dft(global const real2 *in, global real2 *out, global const real2 *roots, ulong n, ulong stride,
                      ulong terms)
{
    const ulong bin = get_global_id(0), k = bin / stride % n;
    global const real2 *line = in + (bin - k * stride);
    real2 sum = 0;
    for (ulong j = 0, power = 0; j < terms; j++) {
        const real2 x = line[j * stride], w = roots[power];
        sum += (real2)(x.x * w.x - x.y * w.y, x.x * w.y + x.y * w.x);
        power += power + k < n ? k : k - n; /* jk modulo n, since w^n = 1 */
    }
    out[bin] = sum;
}
