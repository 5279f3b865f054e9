#include "run_case.h"

#include "complain.h"
#include "ours.h"
#include "pipeline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Peers do not promise our accuracy. Their looser bound only tells a transform from a mistake. */
enum { PEER_TOLERANCE = 100 };
/* The bound is for errors pooled over this many values. Fewer can exceed it by chance. */
enum { POOLED_VALUES = 1024, UNPOOLED_TOLERANCE = 3 };

/* The copy, ours, and up to two ways for each peer. */
enum { COPY, OURS, FIRST_PEER, MOST_CONTENDERS = FIRST_PEER + 2 * PEER_COUNT };
typedef struct field {
    contender contenders[MOST_CONTENDERS];
    int peer_of[MOST_CONTENDERS];
    int count;
} field;

bool bench_open(bench *b, const settings *s)
{
    *b = (bench){.settings = s, .workspaces = {{.space = &host_space}, {.space = &opencl_space}}};
    bool creates_wisdom = s->wisdom && s->tune_seconds > 0 && access(s->wisdom, F_OK) != 0;
    if (!contexts_open(&b->contexts, s->device, s->imitated, s->check, creates_wisdom ? NULL : s->wisdom)) return false;
    if (b->contexts.queue) opencl_space_open(b->contexts.queue, &b->contexts.device);
    for (int i = 0; i < PEER_COUNT; i++)
        if (s->peers[i] && s->action == RUN_CASES && !s->plan_only)
            b->peers[i] = peer_load(i, &b->contexts.device, b->contexts.queue, s->check, s->names_peers || s->verbose);
    return true;
}

void bench_close(bench *b)
{
    for (int i = 0; i < PEER_COUNT; i++)
        if (b->peers[i] && b->peers[i]->close) b->peers[i]->close();
    for (int i = 0; i < WORKSPACES; i++) workspace_free(&b->workspaces[i]);
    for (int i = 0; i < PRECISIONS; i++) buffer_release(&host_space, &b->pools[i].numbers);
    opencl_space_close();
    contexts_close(&b->contexts);
}

static bool plain_copy(const contender *c)
{
    return c->memory->space->plain_copy(c->memory->out, c->memory->in, c->work->moved_bytes / 2);
}

static void enter_peer(bench *b, field *f, const workload *work, int index, bool own_convolution)
{
    const peer *library = b->peers[index];
    bool on_host = library->takes_host_arrays || (library->needs_no_device && b->contexts.device.type != CLFFT_CT_CPU);
    workspace *memory = &b->workspaces[library->space ? ON_PEER_DEVICE : on_host ? ON_HOST : ON_DEVICE];
    if (library->space) memory->space = library->space;
    if (!workspace_prepare(memory, work) || !memory->space->finish()) return;

    contender *c = &f->contenders[f->count];
    *c = (contender){.work = work, .memory = memory, .measured.own_convolution = own_convolution};
    double start = seconds_now();
    if (!pipeline_enter(c, library, own_convolution)) return;
    c->measured.plan_ms = 1e3 * (seconds_now() - start);
    check_contender(c);
    f->peer_of[f->count++] = index;
}

/* A peer is represented by its fastest right answer. */
static void keep_better(measurement *best, const measurement *other)
{
    if (!best->ran || (counts(other) && (!best->right || other->time_us < best->time_us))) *best = *other;
}

static void collect(field *f, result *r)
{
    r->copy_us = f->contenders[COPY].measured.time_us;
    r->ours = f->contenders[OURS].measured;
    r->ours.right = r->ours.error <= r->bound;
    for (int i = FIRST_PEER; i < f->count; i++) {
        contender *c = &f->contenders[i];
        c->measured.right = c->measured.error <= fmin(0.1, PEER_TOLERANCE * r->bound);
        keep_better(&r->peers[f->peer_of[i]], &c->measured);
        c->destroy(c);
    }
}

static bool race(bench *b, const workload *work, clfft_ct_plan *plan, result *r)
{
    workspace *memory = &b->workspaces[r->c->options.on_host || !b->contexts.queue ? ON_HOST : ON_DEVICE];
    field f = {.count = FIRST_PEER};
    f.contenders[COPY] = (contender){.work = work, .memory = memory, .run = plain_copy, .measured.ran = true};
    f.contenders[OURS] = (contender){.work = work, .memory = memory, .measured = r->ours};
    if (!workspace_prepare(memory, work) || !ours_enter(&f.contenders[OURS], plan)) return false;
    check_contender(&f.contenders[OURS]);
    if (!f.contenders[OURS].measured.ran) return false;

    for (int i = 0; i < PEER_COUNT; i++) {
        if (b->peers[i]) enter_peer(b, &f, work, i, false);
        if (b->peers[i] && b->peers[i]->convolves) enter_peer(b, &f, work, i, true);
    }
    if (!work->untimed) time_contenders(f.contenders, f.count, b->contexts.device.type);
    collect(&f, r);
    return r->ours.ran && f.contenders[COPY].measured.ran;
}

static bool measure(bench *b, clfft_ct_plan *plan, result *r)
{
    workload work;
    bool ok = workload_prepare(&work, r->c, b->pools, b->settings->check);
    if (ok) {
        r->moved_bytes = work.moved_bytes;
        r->bound = reference_bound(work.problem) * (work.expected.count < POOLED_VALUES ? UNPOOLED_TOLERANCE : 1);
        ok = race(b, &work, plan, r);
    }
    workload_free(&work);
    return ok;
}

static bool plan_and_measure(bench *b, const bench_case *c, result *r)
{
    const settings *s = b->settings;
    clfft_ct_context *context = contexts_get(&b->contexts, c->options.traits);
    double start = seconds_now();
    clfft_ct_plan *plan = context ? ours_plan(context, c, s->tune_seconds) : NULL;
    if (!plan) return false;
    r->ours.plan_ms = 1e3 * (seconds_now() - start);
    r->scratch_bytes = clfft_ct_plan_scratch_bytes(plan);
    r->steps = clfft_ct_plan_step_count(plan);
    r->description = allocated(strdup(clfft_ct_plan_description(plan)));
    r->fallback = b->contexts.queue ? ours_fallback(plan, c) : NULL;

    bool saves_wisdom = s->wisdom && s->tune_seconds > 0;
    bool ok = (!saves_wisdom || contexts_save_wisdom(&b->contexts, context, s->wisdom)) &&
              (s->plan_only || measure(b, plan, r));
    clfft_ct_plan_destroy(plan);
    return ok;
}

bool run_case(bench *b, const bench_case *c, result *r)
{
    *r = (result){.c = c};
    if (plan_and_measure(b, c, r)) return true;
    r->failure = allocated(strdup(latest_complaint()));
    return false;
}

void result_free(result *r)
{
    free(r->description);
    free(r->failure);
    free(r->fallback);
}
