// Counts beside the host. Nobody waits for anybody.
kernel void count(global atomic_uint *counter, int rounds)
{
    for (int i = 0; i < rounds; i++)
        atomic_fetch_add_explicit(counter, 1, memory_order_relaxed, memory_scope_all_svm_devices);
}
