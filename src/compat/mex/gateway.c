/* clfft.internal.gateway(command, ...): the one way from the package into the library. */
#include "gateway.h"

#include <string.h>

int word_index(const mxArray *text, const char *const words[])
{
    char word[16];
    if (mxIsChar(text) && mxGetString(text, word, sizeof word) == 0)
        for (int i = 0; words[i]; i++)
            if (strcmp(word, words[i]) == 0) return i;
    RAISE("badOption", "Expected a word such as '%s'.", words[0]);
}

const double *lengths_in(const mxArray *vector, size_t count)
{
    if (!mxIsDouble(vector) || mxIsSparse(vector) || mxGetNumberOfElements(vector) != count)
        RAISE("badSize", "Expected %d lengths.", (int)count);
    const double *lengths = mxGetPr(vector);
    for (size_t i = 0; i < count; i++)
        if (!(lengths[i] >= 0 && lengths[i] <= 0x1p48)) RAISE("badSize", "A length must be from 0 to 2^48.");
    return lengths;
}

void mexFunction(int result_count, mxArray *results[], int count, const mxArray *arguments[])
{
    static const char *const names[] = {"transform", "convolve", "devices", "device", NULL};
    static const struct {
        mxArray *(*run)(const mxArray *arguments[]);
        int argument_count;
    } commands[] = {{transform, 4}, {convolve, 4}, {list_devices, 0}, {current_device, 0}};

    if (count < 1 || result_count > 1) RAISE("argumentCount", "Expected a command, and at most one result.");
    const int command = word_index(arguments[0], names);
    if (count - 1 != commands[command].argument_count)
        RAISE("argumentCount", "'%s' takes %d arguments.", names[command], commands[command].argument_count);
    results[0] = commands[command].run(arguments + 1);
}
