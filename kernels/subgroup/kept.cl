{{include "scalar/prelude.cl"}}
{{include "subgroup/place.cl"}}

/* PAUSE is one of these. Each makes the items meet, and gives 0. */
#define BY_sub_group_barrier (sub_group_barrier(CLK_LOCAL_MEM_FENCE), 0)
#define BY_sub_group_reduce (sub_group_reduce_min(w) > w)
#define BY_work_group_reduce (work_group_reduce_max(w) < w)

/* Two butterflies with a factor of the item's own, used plain and negated, and a private array that is indexed at run time. */
KERNEL kept(global T *pairs, global const T *factors, uint turn) {
  const size_t item = get_global_id(0);
  T x = pairs[2 * item], y = pairs[2 * item + 1], w = factors[item], old = x;
  T history[4] = {x, y, w, -w};
  x = fma(w, y, old);
  y = fma(-w, y, old);
  turn += PAUSE;
  old = x + history[(item + turn) % 4];
  pairs[2 * item] = fma(w, y, old);
  pairs[2 * item + 1] = fma(-w, y, old);
}
