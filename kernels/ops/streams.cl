/* Loads and stores of data that may `stream`: it will not be used again soon, so the cache should drop it first. OpenCL
 * has no words for that, but NVIDIA's assembly has. */
#pragma once
#include "common/complex.cl"

#if DOUBLE
#define PTX_REAL "f64"
#define PTX_REGISTER "d"
#else
#define PTX_REAL "f32"
#define PTX_REGISTER "f"
#endif

INLINE real load_real(global const real *from, bool stream)
{
#if PTX
    if (stream) {
        real x;
        __asm__("ld.global.cs." PTX_REAL " %0, [%1];" : "=" PTX_REGISTER(x) : "l"(from));
        return x;
    }
#endif
    return *from;
}

INLINE real2 load_pair(global const real2 *from, bool stream)
{
#if PTX
    if (stream) {
        real x, y;
        __asm__("ld.global.cs.v2." PTX_REAL " {%0, %1}, [%2];" : "=" PTX_REGISTER(x), "=" PTX_REGISTER(y) : "l"(from));
        return make_pair(x, y);
    }
#endif
    return *from;
}

INLINE void store_real(global real *to, real x, bool stream)
{
#if PTX
    if (stream) {
        __asm__ volatile("st.global.cs." PTX_REAL " [%0], %1;" ::"l"(to), PTX_REGISTER(x));
        return;
    }
#endif
    *to = x;
}

INLINE void store_pair(global real2 *to, real2 z, bool stream)
{
#if PTX
    if (stream) {
        __asm__ volatile("st.global.cs.v2." PTX_REAL " [%0], {%1, %2};" ::"l"(to), PTX_REGISTER(z.x),
                         PTX_REGISTER(z.y));
        return;
    }
#endif
    *to = z;
}
