/* Callbacks that only scale by 1, to time what callbacks cost.
 *
 * BENCH_REAL            float or double
 * BENCH_HALF            1 if the arrays hold halves
 * BENCH_IN, BENCH_OUT   0 for a real array, 1 for an interleaved one, 2 for split planes
 */
#define BENCH_JOIN(a, b) a##b
#define BENCH_PAIR_OF(type) BENCH_JOIN(type, 2)
#define BENCH_PAIR BENCH_PAIR_OF(BENCH_REAL)

#if BENCH_HALF
#define BENCH_STORED half
#define bench_get(array, i) vload_half(i, array)
#define bench_get_pair(array, i) vload_half2(i, array)
#define bench_put(array, i, value) vstore_half(value, i, array)
#define bench_put_pair(array, i, value) vstore_half2(value, i, array)
#else
#define BENCH_STORED BENCH_REAL
#define bench_get(array, i) array[i]
#define bench_get_pair(array, i) ((global const BENCH_PAIR *)array)[i]
#define bench_put(array, i, value) array[i] = value
#define bench_put_pair(array, i, value) ((global BENCH_PAIR *)array)[i] = value
#endif

#if BENCH_IN == 0
BENCH_REAL bench_load(global const BENCH_STORED *in, long i) { return bench_get(in, i) * (BENCH_REAL)1; }
#elif BENCH_IN == 1
BENCH_PAIR bench_load(global const BENCH_STORED *in, long i) { return bench_get_pair(in, i) * (BENCH_REAL)1; }
#else
BENCH_PAIR bench_load(global const BENCH_STORED *re, global const BENCH_STORED *im, long i)
{
    return (BENCH_PAIR)(bench_get(re, i), bench_get(im, i)) * (BENCH_REAL)1;
}
#endif

#if BENCH_OUT == 0
void bench_store(global BENCH_STORED *out, long i, BENCH_REAL value) { bench_put(out, i, (BENCH_REAL)1 * value); }
#elif BENCH_OUT == 1
void bench_store(global BENCH_STORED *out, long i, BENCH_PAIR value) { bench_put_pair(out, i, (BENCH_REAL)1 * value); }
#else
void bench_store(global BENCH_STORED *re, global BENCH_STORED *im, long i, BENCH_PAIR value)
{
    bench_put(re, i, (BENCH_REAL)1 * value.x);
    bench_put(im, i, (BENCH_REAL)1 * value.y);
}
#endif
