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

static json_t *describe(const char *library, const char *device, const result *r, const measurement *m)
{
    const problem_options *problem = &r->c->options.problem;
    json_t *object = json_object();
    set_text(object, "library", library);
    set_text(object, "device", device);
    set_text(object, "kind", kind_names[problem->kind]);
    set_text(object, "precision", precision_names[problem->precision]);
    set_text(object, "shape", format_shape(problem->rank, problem->shape).text);
    json_object_set_new(object, "batch", json_integer(r->c->problem.batch));
    set_text(object, "case", r->c->text);
    set_number(object, "plan_ms", m->plan_ms);
    if (!m->ran) return object;
    set_number(object, "first_result_ms", m->first_result_ms);
    set_number(object, "time_us", m->time_us);
    set_number(object, "copies", m->time_us / r->copy_us);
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
    json_t *ours = describe("clfft-ct", device->name, r, &r->ours);
    json_object_set_new(ours, "steps", json_integer(r->steps));
    json_object_set_new(ours, "scratch_bytes", json_integer((json_int_t)r->scratch_bytes));
    if (s->verbose) set_text(ours, "plan", r->description);
    print_line(ours);
    for (int i = 0; i < PEER_COUNT; i++)
        if (r->peers[i].ran) print_line(describe(peer_titles[i], device->name, r, &r->peers[i]));
}
