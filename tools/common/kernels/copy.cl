/* The yardstick: the fastest plain copy of `count` vectors. */

/* On a GPU, neighbouring work-items move neighbouring 16 bytes. */
kernel void copy_gpu(global uint4 *restrict out, global const uint4 *restrict in, ulong count)
{
    size_t i = get_global_id(0);
    if (i < count) out[i] = in[i];
}

/* On a CPU, each work-item moves one long run of cache lines. */
kernel void copy_cpu(global uint16 *restrict out, global const uint16 *restrict in, ulong count)
{
    ulong first = count * get_global_id(0) / get_global_size(0);
    ulong end = count * (get_global_id(0) + 1) / get_global_size(0);
    for (ulong i = first; i < end; i++) out[i] = in[i];
}
