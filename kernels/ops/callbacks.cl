/* Calls the user's callbacks. This follows the user's source, so every name here has our prefix.
 *
 * The host defines CLFFT_CT_LOAD and CLFFT_CT_STORE as the functions' names, CLFFT_CT_BUFFERS as the
 * number of user buffers, CLFFT_CT_HAS_LOCAL as whether they take local memory, CLFFT_CT_PAIR as float2 or
 * double2, and CLFFT_CT_LOAD_PLANES and CLFFT_CT_STORE_PLANES as 0 for real data, 1 for interleaved and
 * 2 for split. */
#define CLFFT_CT_PARAMETERS                                                                                            \
    global void *clfft_ct_0, global void *clfft_ct_1, global void *clfft_ct_2, global void *clfft_ct_3,                \
        local void *clfft_ct_local

#if CLFFT_CT_BUFFERS == 0
#define CLFFT_CT_GLOBALS
#elif CLFFT_CT_BUFFERS == 1
#define CLFFT_CT_GLOBALS , clfft_ct_0
#elif CLFFT_CT_BUFFERS == 2
#define CLFFT_CT_GLOBALS , clfft_ct_0, clfft_ct_1
#elif CLFFT_CT_BUFFERS == 3
#define CLFFT_CT_GLOBALS , clfft_ct_0, clfft_ct_1, clfft_ct_2
#else
#define CLFFT_CT_GLOBALS , clfft_ct_0, clfft_ct_1, clfft_ct_2, clfft_ct_3
#endif

#if CLFFT_CT_HAS_LOCAL
#define CLFFT_CT_USER CLFFT_CT_GLOBALS, clfft_ct_local
#else
#define CLFFT_CT_USER CLFFT_CT_GLOBALS
#endif

#ifdef CLFFT_CT_LOAD
CLFFT_CT_PAIR clfft_ct_call_load(global void *clfft_ct_in, global void *clfft_ct_imag, long clfft_ct_index,
                                 CLFFT_CT_PARAMETERS)
{
#if CLFFT_CT_LOAD_PLANES == 0
    return (CLFFT_CT_PAIR)(CLFFT_CT_LOAD(clfft_ct_in, clfft_ct_index CLFFT_CT_USER), 0);
#elif CLFFT_CT_LOAD_PLANES == 1
    return CLFFT_CT_LOAD(clfft_ct_in, clfft_ct_index CLFFT_CT_USER);
#else
    return CLFFT_CT_LOAD(clfft_ct_in, clfft_ct_imag, clfft_ct_index CLFFT_CT_USER);
#endif
}
#endif

#ifdef CLFFT_CT_STORE
void clfft_ct_call_store(global void *clfft_ct_out, global void *clfft_ct_imag, long clfft_ct_index,
                         CLFFT_CT_PAIR clfft_ct_value, CLFFT_CT_PARAMETERS)
{
#if CLFFT_CT_STORE_PLANES == 0
    CLFFT_CT_STORE(clfft_ct_out, clfft_ct_index, clfft_ct_value.x CLFFT_CT_USER);
#elif CLFFT_CT_STORE_PLANES == 1
    CLFFT_CT_STORE(clfft_ct_out, clfft_ct_index, clfft_ct_value CLFFT_CT_USER);
#else
    CLFFT_CT_STORE(clfft_ct_out, clfft_ct_imag, clfft_ct_index, clfft_ct_value CLFFT_CT_USER);
#endif
}
#endif
