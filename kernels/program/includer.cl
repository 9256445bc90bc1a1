#include "tens.h"
#include <deep/er/ones.h>

kernel void answer(global int *out)
{
    *out = 10 * TENS + ONES;
}
