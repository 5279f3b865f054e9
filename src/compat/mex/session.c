#include "session.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

static struct {
    clfft_ct_context *context;
    char choice[256];
    void (*release)(void);
} session;

void raise_unless_ok(clfft_ct_status status, const char *message)
{
    switch (status) {
    case CLFFT_CT_OK: return;
    case CLFFT_CT_INVALID: RAISE("invalid", "%s", message);
    case CLFFT_CT_UNSUPPORTED: RAISE("unsupported", "%s", message);
    case CLFFT_CT_NO_DEVICE: RAISE("noDevice", "%s Choose a device with clfft.devices; 'host' always works.", message);
    case CLFFT_CT_OUT_OF_MEMORY: RAISE("tooLarge", "%s", message);
    default: RAISE("deviceFailed", "%s", message);
    }
}

void check(clfft_ct_status status) { raise_unless_ok(status, clfft_ct_last_error()); }

static void end_session(void)
{
    if (!session.context) return;
    session.release();
    clfft_ct_context_destroy(session.context);
    session.context = NULL;
}

void keep_loaded(void)
{
    if (!mexIsLocked()) mexLock();
    mexAtExit(end_session);
}

clfft_ct_context *session_context(void (*release)(void))
{
    const char *variable = getenv("CLFFT_CT_DEVICE"), *choice = variable ? variable : "";
    if (session.context && strcmp(choice, session.choice) == 0) return session.context;

    keep_loaded();
    clfft_ct_context *context;
    check(clfft_ct_context_create(NULL, &context));
    end_session();
    session.context = context;
    session.release = release;
    snprintf(session.choice, sizeof session.choice, "%s", choice);
    return context;
}

clfft_ct_precision precision_on(const clfft_ct_context *context, const mxArray *array)
{
    if (mxIsSingle(array)) return CLFFT_CT_F32;
    if (!mxIsDouble(array) || mxIsSparse(array)) RAISE("badType", "The array must be full, and single or double.");
    clfft_ct_device_info device;
    check(clfft_ct_context_describe(context, &device));
    if (!device.has_f64)
        RAISE("noDouble",
              "%s has no double precision. Pass single(X), or choose another device with clfft.devices; "
              "'host' always has double.",
              device.name);
    return CLFFT_CT_F64;
}

size_t number_bytes(const mxArray *array) { return mxIsSingle(array) ? sizeof(float) : sizeof(double); }

const void *imaginary_or_zeros(const mxArray *array)
{
    if (mxIsComplex(array)) return mxGetImagData(array);
    return mxCalloc(mxGetNumberOfElements(array), number_bytes(array));
}

/* Fresh memory costs a page fault for every 4 KiB, or for every 2 MiB where Linux is asked for that. */
static void ask_for_huge_pages(char *plane, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    const size_t page = 2 << 20, skipped = (page - (uintptr_t)plane % page) % page;
    if (bytes >= 8 * page) madvise(plane + skipped, (bytes - skipped) / page * page, MADV_HUGEPAGE);
#else
    (void)plane, (void)bytes;
#endif
}

mxArray *new_result(const mxArray *like, size_t dimension_count, mwSize *lengths, bool is_complex)
{
    mxArray *result = mxCreateUninitNumericArray((mwSize)dimension_count, lengths, mxGetClassID(like),
                                                 is_complex ? mxCOMPLEX : mxREAL);
    const size_t bytes = mxGetNumberOfElements(result) * number_bytes(like);
    ask_for_huge_pages(mxGetData(result), bytes);
    if (is_complex) ask_for_huge_pages(mxGetImagData(result), bytes);
    return result;
}
