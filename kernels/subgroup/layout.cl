{{include "subgroup/place.cl"}}

KERNEL report(global place *places, global uint *enqueued) {
  const place me = PLACE;
  places[ITEM] = me;
#if __OPENCL_C_VERSION__ >= 200
  enqueued[ITEM] = get_enqueued_num_sub_groups();
#else
  enqueued[ITEM] = me.teams;
#endif
}
