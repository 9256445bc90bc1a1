{{include "scalar/prelude.cl"}}
{{include "subgroup/place.cl"}}

/* A mask as one word, which is its first while sub-groups have at most 32 items. */
uint digest(uint4 mask) { return mask.x + 3 * mask.y + 5 * mask.z + 7 * mask.w; }

/* Halves are compared by their bits, so -0 is made 0. */
#if T_PRECISION == 11
#define RESULT(value) ((T)(value) + (T)0)
#else
#define RESULT(value) (T)(value)
#endif

#define KEEP_IF(defined, value) keep_if(defined, value, x)
T keep_if(bool defined, T value, T otherwise) { return defined ? value : otherwise; }

/* Calls each function, into an array of its own. x and y are the item's values, p is its predicate, pick is a random
   number of its own, and same and bits are the same for all. Where DIVERGENT, only the items that are active call. */
KERNEL calls({{range $i, $call := .}}global T *out{{$i}}, {{end}}global place *places, global const T *xs, global const T *ys,
             global const int *predicates, global const uint *picks, global const int *active, uint same, uint4 bits) {
  const size_t item = ITEM;
  const place me = PLACE;
  const T x = xs[item], y = ys[item];
  const int p = predicates[item];
  const uint pick = picks[item], lane = me.lane, size = me.size, most = me.most;
  places[item] = me;
#ifdef DIVERGENT
  if (active[item])
#endif
  {
{{- range $i, $call := .}}
    out{{$i}}[item] = RESULT({{$call}});
{{- end}}
  }
}
