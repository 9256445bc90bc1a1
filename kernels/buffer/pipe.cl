// One work-item at each end, so that the packets keep their order.
kernel void produce(write_only pipe int queue, global const int *values, global int *statuses, int count)
{
    for (int i = 0; i < count; i++) {
        int value = values[i];
        statuses[i] = write_pipe(queue, &value) == 0;
    }
}

kernel void consume(read_only pipe int queue, global int *values, int count)
{
    for (int i = 0; i < count; i++) {
        int value;
        values[i] = read_pipe(queue, &value) == 0 ? value : -1;
    }
}
