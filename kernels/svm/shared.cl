kernel void add(global uint *out, global const uint *in)
{
    size_t i = get_global_id(0);
    out[i] = out[i] * 3 + in[i];
}

kernel void add_constant(global uint *out, constant uint *in)
{
    size_t i = get_global_id(0);
    out[i] = out[i] * 3 + in[i];
}

typedef struct node {
    global struct node *next;
    ulong value;
} node;

// Replaces each value by the sum so far, and turns the list round.
kernel void reverse(global node *head, global ulong *last)
{
    global node *previous = 0;
    ulong sum = 0;
    for (global node *at = head; at != 0;) {
        global node *next = at->next;
        sum += at->value;
        at->value = sum;
        at->next = previous;
        previous = at;
        at = next;
    }
    *last = (ulong)previous;
}
