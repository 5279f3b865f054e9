#include "workspace.h"

static size_t larger(size_t a, size_t b) { return a > b ? a : b; }

static bool upload_pool(workspace *memory, const workload *work)
{
    const buffer *numbers = &work->pool->numbers;
    buffer *copy = &memory->pools[work->problem->precision];
    int *edition = &memory->editions[work->problem->precision];
    if (*edition == work->pool->edition) return true;
    if (!buffer_reserve(memory->space, copy, numbers->bytes)) return false;
    if (!memory->space->write(copy, numbers->host, numbers->bytes)) return false;
    *edition = work->pool->edition;
    return true;
}

bool workspace_prepare(workspace *memory, const workload *work)
{
    size_t in = work->input.info.bytes, out = work->output.info.bytes, copied = work->moved_bytes / 2;
    if (work->problem->in_place) in = larger(in, out);
    const space *where = memory->space;
    bool split = work->input.format == CLFFT_CT_SPLIT || work->output.format == CLFFT_CT_SPLIT;
    if (split && !(buffer_reserve(where, &memory->in[1], in) && buffer_reserve(where, &memory->out[1], out)))
        return false;
    return buffer_reserve(where, &memory->in[0], larger(in, copied)) &&
           buffer_reserve(where, &memory->out[0], larger(out, copied)) && upload_pool(memory, work);
}

bool workspace_restore_input(const workspace *memory, const workload *work)
{
    const buffer *pool = &memory->pools[work->problem->precision];
    size_t bytes = work->input.info.bytes;
    return memory->space->copy(&memory->in[0], pool, 0, bytes) &&
           (!work->input.imag || memory->space->copy(&memory->in[1], pool, bytes, bytes));
}

const buffer *workspace_output(const workspace *memory, const workload *work)
{
    return work->problem->in_place ? memory->in : memory->out;
}

static void release_all(const space *where, buffer *buffers, int count)
{
    for (int i = 0; i < count; i++) buffer_release(where, &buffers[i]);
}

void workspace_free(workspace *memory)
{
    release_all(memory->space, memory->in, PLANES);
    release_all(memory->space, memory->out, PLANES);
    release_all(memory->space, memory->intermediate, INTERMEDIATES);
    release_all(memory->space, memory->pools, PRECISIONS);
}
