#ifndef ANSWER
#define ANSWER 41
#endif

kernel void answer(global int *out)
{
    *out = ANSWER;
}
