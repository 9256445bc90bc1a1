/* Little else than a barrier that a whole group may skip, so that a compiler copies or merges the code after it. */
kernel void ${name}(global uint *out, global const uint *in, uint rounds, uint some, uint one, uint all) {
  ${frame}
  out[get_global_id(0)] += in[get_global_id(0)];
}

/*@ local: 1 2 3 */

/*@ frame=if */       if (rounds > one) barrier(CLK_LOCAL_MEM_FENCE);
/*@ frame=by-group */ if (get_group_id(0) & 1) barrier(CLK_LOCAL_MEM_FENCE);
/*@ frame=twice */    if (rounds > one) barrier(CLK_LOCAL_MEM_FENCE);
  if (some > one) barrier(CLK_GLOBAL_MEM_FENCE);
/*@ frame=for */      for (uint k = 0; k < rounds; k++) barrier(CLK_LOCAL_MEM_FENCE);
