kernel void answer(global int *out)
{
    int worth_a_warning = 41;
    worth_a_warning == 7;
    *out = worth_a_warning;
}
