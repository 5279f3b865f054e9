#include "complain.h"
#include "parse.h"
#include "report.h"

#include <jansson.h>

/* JSON has no infinity, which is the error of an output that holds a NaN. */
static void set_number(json_t *object, const char *key, double value)
{
    json_t *number = json_real(value);
    json_object_set_new(object, key, number ? number : json_null());
}

/* Text that is not UTF-8 becomes null. */
static void set_text(json_t *object, const char *key, const char *value)
{
    json_t *text = json_string(value);
    json_object_set_new(object, key, text ? text : json_null());
}

static json_t *describe(const settings *s, int library, const char *device, const result *r)
{
    const measurement *m = measurement_of(r, library);
    const problem_options *problem = &r->c->options.problem;
    json_t *object = json_object();
    set_text(object, "library", library_title(library));
    set_text(object, "device", device);
    set_text(object, "kind", kind_names[problem->kind]);
    set_text(object, "precision", precision_names[problem->precision]);
    set_text(object, "shape", format_shape(problem->rank, problem->shape).text);
    json_object_set_new(object, "batch", json_integer(r->c->problem.batch));
    set_text(object, "case", r->c->text);
    if (!s->check) set_number(object, "plan_ms", m->plan_ms);
    if (!m->ran) return object;
    if (!s->check) {
        set_number(object, "first_result_ms", m->first_result_ms);
        set_number(object, "time_us", m->time_us);
        set_number(object, "copies", m->time_us / r->copy_us);
    }
    set_number(object, "error", m->error);
    json_object_set_new(object, "right", json_boolean(m->right));
    if (m->own_convolution) json_object_set_new(object, "own_convolution", json_true());
    return object;
}

static void print_line(json_t *object)
{
    json_dumpf(object, stdout, JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(object);
}

void json_print_result(const settings *s, const clfft_ct_device_info *device, const result *r)
{
    json_t *ours = describe(s, OUR_LIBRARY, device->name, r);
    json_object_set_new(ours, "steps", json_integer(r->steps));
    json_object_set_new(ours, "scratch_bytes", json_integer((json_int_t)r->scratch_bytes));
    if (r->ours.ran) set_number(ours, "bound", r->bound);
    if (r->fallback) set_text(ours, "fallback", r->fallback);
    if (r->failure) set_text(ours, "failure", r->failure);
    if (s->verbose) set_text(ours, "plan", r->description);
    print_line(ours);
    for (int i = 0; i < PEER_COUNT; i++)
        if (r->peers[i].ran) print_line(describe(s, i, device->name, r));
}

void json_print_verdict(const clfft_ct_device_info *device, verdict v)
{
    json_t *object =
        allocated(json_pack("{ss si si si si ss}", "verdict", v.word, "right", v.right, "wrong", v.wrong, "not_run",
                            v.not_run, "fell_back", v.fell_back, "version", clfft_ct_version()));
    set_text(object, "device", device->name);
    set_text(object, "platform", device->platform);
    set_text(object, "driver", device->driver);
    print_line(object);
}
