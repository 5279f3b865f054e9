/* clfft-explain: how an FFT works, from the kernels as they run. */
#include "complain.h"
#include "lesson/lesson.h"
#include "speed/speed.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool teach(const settings *s)
{
    lesson *l = allocated(calloc(1, sizeof *l));
    bool ok = lesson_prepare(l, s) && lesson_run(l, s);
    if (ok && s->html) ok = write_page(l, s->html);
    else if (ok) print_lesson(l);
    free(l->input_name);
    free(l);
    return ok;
}

static bool act(const settings *s)
{
    switch (s->action) {
    case TEACH: return teach(s);
    case SHOW_PLAN: return with_plan(s, show_plan);
    case SHOW_SOURCE: return with_plan(s, show_source);
    case CLIMB_LADDER: return with_plan(s, climb_ladder);
    case SHOW_HELP: print_help(); break;
    case SHOW_VERSION: printf("clfft-explain %s\n", clfft_ct_version()); break;
    }
    return true;
}

int main(int argc, char **argv)
{
    settings s;
    bool ok = settings_parse(&s, argc, argv) && act(&s);
    if (fflush(stdout) != 0 || ferror(stdout)) ok = complain("cannot write the output: %s", strerror(errno));
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
