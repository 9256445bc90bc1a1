#ifndef FACTOR
#define FACTOR 3
#endif

int triple(int value)
{
    return FACTOR * value;
}
