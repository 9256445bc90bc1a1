/* No kernel here waits for another item, because items need not run at the same time. ACQUIRE, RELEASE and BOTH are
   the orders of the atomic calls; where those are relaxed, fences do the ordering. */
#if defined(FENCED)
#define ACQUIRE memory_order_relaxed
#define RELEASE memory_order_relaxed
#define BOTH memory_order_relaxed
#define FENCE(order) atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, order, memory_scope_device)
#elif defined(SEQUENTIAL)
#define ACQUIRE memory_order_seq_cst
#define RELEASE memory_order_seq_cst
#define BOTH memory_order_seq_cst
#define FENCE(order)
#else
#define ACQUIRE memory_order_acquire
#define RELEASE memory_order_release
#define BOTH memory_order_acq_rel
#define FENCE(order)
#endif

/* Each item writes its value and raises its flag, then looks at a partner's. If that is up, the value must be there. */
kernel void publish(global uint *stale, global uint *board, global atomic_uint *flags, global const uint *values) {
  size_t me = get_global_id(0), partner = get_global_size(0) - 1 - me;
  board[me] = values[me];
  FENCE(memory_order_release);
  atomic_store_explicit(&flags[me], 1, RELEASE, memory_scope_device);
  uint up = atomic_load_explicit(&flags[partner], ACQUIRE, memory_scope_device);
  FENCE(memory_order_acquire);
  stale[me] = up > 1 || (up == 1 && board[partner] != values[partner]);
}

/* A sum in one launch: of two siblings in a binary tree, the one that arrives second adds both and climbs on. */
kernel void climb(global uint *tree, global atomic_uint *arrivals, global const uint *values) {
  size_t node = get_global_size(0) + get_global_id(0);
  tree[node] = values[get_global_id(0)];
  for (; node > 1; node /= 2) {
    FENCE(memory_order_release);
    if (atomic_fetch_add_explicit(&arrivals[node / 2], 1, BOTH, memory_scope_device) == 0) return;
    FENCE(memory_order_acquire);
    tree[node / 2] = tree[node] + tree[node ^ 1];
  }
}
