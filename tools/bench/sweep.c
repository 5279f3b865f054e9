#include "sweep.h"

#include "workload.h"

/* A row without a batch gets about this much input, which is enough to pool its error. Some rows
 * ask for more lines, since the planner splits even short ones where they are few. */
enum { INPUT_BYTES = 32 << 10 };

enum { F32 = 1 << CLFFT_CT_F32, F64 = 1 << CLFFT_CT_F64, F16 = 1 << CLFFT_CT_F16 };

/* A row runs in every precision on the portable kernels, which compile once. Each tuned plan is a compile of its
 * own, so the row names the precisions that get one. */
typedef struct row {
    const char *group; /* given by the first of its rows */
    unsigned tuned;
    const char *shape;
    problem_options problem;
    bool on_host, callback;
} row;

#define R2R(name) .kind = (KIND_DCT1 + CLFFT_CT_##name - CLFFT_CT_DCT1)
#define LINEAR(name, taps) .mode = CLFFT_CT_##name, .filter_rank = 1, .filter = {taps}
#define AXIS(axis) .axis_count = 1, .axes = {axis}

static const row rows[] = {
    {.group = "powers of two", F32, "2"},
    {.tuned = F32, "16"},
    {.tuned = F32 | F16, "256"},
    {.tuned = F32 | F64, "1024", {.batch = 65}},
    {.tuned = F32, "16384", {.in_place = true}},

    {.group = "smooth lengths", F32, "360"},
    {.tuned = F32 | F64, "1000"},
    {.tuned = F32, "5005"}, /* 5 7 11 13 */
    {.tuned = F64, "323"},  /* 17 19 */
    {.tuned = F32, "899"},  /* 29 31 */
    {.tuned = 0, "1863"},   /* 3^4 23 */

    {.group = "middling prime factors", F32, "712"}, /* 8 89 */
    {.tuned = F64, "1998", {.kind = KIND_C2R}},      /* 54 37 */
    {.tuned = F32, "1517"},                          /* 37 41 */
    {.tuned = F32, "151552"},                        /* 4096 37 */

    {.group = "primes by Rader", F32 | F64, "257", {.batch = 65}},
    {.tuned = F32, "1009", {.batch = 65}},

    {.group = "primes by Bluestein", F32 | F64, "167", {.batch = 65}},
    {.tuned = F32, "1126", {.kind = KIND_R2C}}, /* 2 563 */
    {.tuned = F32, "2039", {.in_place = true}},

    /* The first is large enough for a GPU to chain its passes in one launch. */
    {.group = "long lines", F32, "1048576", {.batch = 3}},
    {.tuned = F64, "480000", {.in_place = true}},
    {.tuned = F32, "40009"},
    {.tuned = F32, "262144", {.kind = KIND_R2C}},

    {.group = "2D and 3D", F32 | F16, "32x32"},
    {.tuned = F32, "256x256", {.batch = 49}},
    {.tuned = F64, "60x47", {.in_place = true}},
    {.tuned = F32 | F64, "16x24x40"},

    {.group = "real data", F32 | F64, "1024", {.kind = KIND_R2C, .batch = 65}},
    {.tuned = F32 | F16, "1000", {.kind = KIND_C2R}},
    {.tuned = F32, "53", {.kind = KIND_R2C}},
    {.tuned = F32, "1485", {.kind = KIND_C2R, .batch = 65}},
    {.tuned = F32, "2807", {.kind = KIND_R2C, .batch = 65}}, /* 7 401 */
    {.tuned = F32, "720x1280", {.kind = KIND_C2R}},
    {.tuned = F32, "90x128", {.kind = KIND_R2C, .in_place = true}},
    {.tuned = F64, "6x10x9", {.kind = KIND_C2R}},

    {.group = "real to real", F32, "65", {R2R(DCT1)}},
    {.tuned = F32, "8x8", {R2R(DCT2)}},
    {.tuned = F64, "120", {R2R(DCT3)}},
    {.tuned = F32, "64", {R2R(DCT4)}},
    {.tuned = F32, "63", {R2R(DST1)}},
    {.tuned = F64, "45", {R2R(DST2)}},
    {.tuned = F32, "96", {R2R(DST3)}},
    {.tuned = F32, "35", {R2R(DST4)}},
    {.tuned = F32, "128", {R2R(DHT)}},
    {.tuned = F32, "50", {R2R(R2HC)}},
    {.tuned = F32, "27", {R2R(HC2R)}},

    {.group = "layouts", F32, "120x35", {AXIS(0)}},
    {.tuned = F64, "5x64x9", {AXIS(1), .in_place = true}},
    {.tuned = F32, "24x20", {.pitch = 27}},
    {.tuned = F32, "240", {.planes = true}},
    {.tuned = F32, "12x30", {.kind = KIND_R2C, .pitch = 40, .planes = true}},

    {.group = "convolutions", F32 | F64, "512", {.kind = KIND_CONV, .batch = 65}},
    {.tuned = F32, "100", {.kind = KIND_CONV, LINEAR(FULL, 29)}},
    {.tuned = F32, "50000", {.kind = KIND_RCONV, LINEAR(SAME, 33)}},
    {.tuned = 0, "300", {.kind = KIND_RCONV, LINEAR(VALID, 16)}},
    {.tuned = F32, "48x64", {.kind = KIND_RCONV}},

    {.group = "short-time transforms", F32, "5000", {.kind = KIND_STFT, .frame = 256, .hop = 64}},
    {.tuned = F64, "3000", {.kind = KIND_STFT, .frame = 45, .hop = 20, .complex_output = true}},
    {.tuned = F32, "3001", {.kind = KIND_ISTFT, .frame = 128, .hop = 32}},

    {.group = "host arrays and callbacks", F32, "1024", .on_host = true},
    {.tuned = F32, "256x256", {.batch = 49}, .on_host = true},
    {.tuned = F32, "64", .callback = true},
};

static const char *const textbook_shapes[] = {"2", "64", "4096", "262144", "32x64", "8x16x32"};

typedef struct sweep {
    case_list *list;
    const clfft_ct_device_info *device;
    const char *group;
} sweep;

/* A complex transform is added in both directions. The batch is odd, so the last group of lines is partly empty. */
static bool add_cases(const sweep *s, case_options options, clfft_ct_algorithm algorithm, unsigned precisions)
{
    if (!s->device->has_f64) precisions &= ~(unsigned)F64;
    if (s->device->type == CLFFT_CT_HOST && (algorithm != CLFFT_CT_PORTABLE || options.callback)) return true;
    problem_options *problem = &options.problem;
    problem->algorithm = (int)algorithm;
    if (!problem->batch) fill_batch(problem, INPUT_BYTES);
    problem->batch |= 1;
    for (problem->precision = 0; problem->precision < PRECISIONS; problem->precision++) {
        if (!(precisions >> problem->precision & 1)) continue;
        for (int inverse = 0; inverse <= (problem->kind == KIND_C2C); inverse++) {
            problem->inverse = inverse;
            if (!cases_add(s->list, &options, s->group)) return false;
        }
    }
    return true;
}

bool cases_add_sweep(case_list *list, const case_options *defaults, const clfft_ct_device_info *device)
{
    sweep s = {list, device, "the textbook algorithm"};
    bool ok = true;
    for (size_t i = 0; ok && i < sizeof textbook_shapes / sizeof *textbook_shapes; i++) {
        case_options options = {.traits = defaults->traits, .on_host = defaults->on_host};
        ok = problem_options_set_shape(&options.problem, textbook_shapes[i]) &&
             add_cases(&s, options, CLFFT_CT_TEXTBOOK, F32 | F64);
    }
    for (const row *r = rows; ok && r < rows + sizeof rows / sizeof *rows; r++) {
        case_options options = {r->problem, defaults->traits, r->on_host || defaults->on_host,
                                r->callback || defaults->callback};
        if (r->group) s.group = r->group;
        ok = problem_options_set_shape(&options.problem, r->shape) &&
             add_cases(&s, options, CLFFT_CT_PORTABLE, F32 | F64 | F16) &&
             add_cases(&s, options, CLFFT_CT_TUNED, r->tuned);
    }
    return ok;
}
