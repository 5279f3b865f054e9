#include "child.h"

#include "suite.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int status_of_child(bool (*function)(void))
{
    int status = -1;
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGSEGV, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_STACK, &(struct rlimit){8 << 20, 8 << 20}); /* so that endless recursion ends */
        _exit(!function());
    }
    require(child > 0 && waitpid(child, &status, 0) == child);
    return status;
}
