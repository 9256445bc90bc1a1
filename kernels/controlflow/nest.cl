${frame.helper}
/* one is 1, and all is at least the size of the group, but the compiler cannot know. */
kernel void ${name}(global uint *out, global const uint *in, uint rounds, uint some, uint one, uint all) {
  local uint row[64], own[64], flag;
  uint me = ${local}, size = ${local.size}, at = ${local.group} * size + me;
  uint mine;
  ${state} = in[at];
  ${place.before}
  ${frame}
  ${place.after}
  out[at] = ${state} + 1;
}

/* What surrounds the barriers. Every work-item of a group goes the same way through it. */
/*@ frame=straight */   ${place}
/*@ frame=if */         if (rounds > 0) { ${place} }
/*@ frame=if-else */    if (rounds > 1) { ${place} } else { ${state} += 9; ${sync} }
/*@ frame=for */        for (uint k = 0; k < rounds; k++) { ${place} }
/*@ frame=for-if */     for (uint k = 0; k < rounds; k++) {
    ${state} += k;
    if (k != one) { ${place} }
  }
/*@ frame=for-break */  for (uint k = 0;; k++) {
    ${place}
    if (k >= rounds) break;
    ${state} += k;
    ${sync}
  }
/*@ frame=return */     if (rounds == 0) return;
  ${place}
/*@ frame=halving */    for (uint k = size / 2; k > 0; k >>= 1) {
    if (me < k) ${state} += k;
    ${place}
  }
/*@ frame=if-for */     if (some > 0)
    for (uint k = 0; k < rounds; k++) { ${place} }
/*@ frame=by-group */   if (${local.group} == 1) { ${place} }
/*@ frame=for-literal */ for (int k = 0; k < 3; k++) { ${place} }
/*@ frame=do-while */   uint k = 0;
  do { ${place} } while (++k < rounds);
/*@ frame=for-for */    for (uint k = 0; k < rounds; k++) {
    for (uint m = 0; m <= k; m++) { ${place} }
    ${state} += k;
  }
/*@ frame=for-for-ifs */ for (uint k = 0; k < 2; k++)
    for (uint m = 0; m < 2; m++) {
      ${state} += m;
      if (rounds > one) { ${place} }
      if (one > 0) barrier(CLK_LOCAL_MEM_FENCE);
      ${state} *= 3;
    }
  if (one > 0) barrier(CLK_LOCAL_MEM_FENCE);
/*@ frame=for-continue */ for (uint k = 0; k < rounds; k++) {
    ${sync}
    if (k == one) continue;
    ${place}
  }
/*@ frame=for-return */ for (uint k = 0; k < 3; k++) {
    ${place}
    if (k == rounds) { out[at] = ${state}; return; }
  }
/*@ frame=switch */     switch (rounds) {
  case 0: ${state} += 2; break;
  case 1: ${sync}
  default: { ${place} }
  }
/*@ frame=goto */       uint k = 0;
again:
  { ${place} }
  if (++k < rounds) goto again;
/*@ frame=helper.helper */ uint ${name}_rotate(local uint *row, uint me, uint size, uint value) {
  row[me] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  value = row[(me + 1) % size];
  barrier(CLK_LOCAL_MEM_FENCE);
  return value;
}
/*@ frame=helper */     for (uint k = 0; k < rounds; k++) ${state} = ${name}_rotate(row, me, size, ${state});
  ${place}
  ${state} = ${name}_rotate(row, me, size, ${state});
/*@ frame=if-by-id */   if (me < all) { ${place} }
/*@ frame=for-by-id */  for (uint k = me; k < rounds * size; k += size) { ${place} }
/*@ frame=until-flag */ for (uint k = 0;; k++) {
    if (me == 0) flag = k >= rounds;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (flag) break;
    ${place}
  }

/* What the work-items do apart. */
/*@ work=plain */      ${state} = ${state} * 3 + me;
/*@ work=if */         if (me < some) ${state} += 5;
/*@ work=item-loop */  for (uint j = 0; j < me % 4; j++) ${state} = ${state} * 3 + j;
/*@ work=strided */    for (uint j = me; j < 3 * some; j += size) ${state} += in[j % size];
/*@ work=untaken-return */ if (me >= all) return;
  ${state} += 5;
/*@ work=if-untaken-return */ if (me < some) {
    if (me >= all) return;
    ${state} += 5;
  }
/*@ work=if-untaken-barrier */ if (me < some) {
    if (one == 0) barrier(CLK_LOCAL_MEM_FENCE);
    ${state} += 5;
  }
/*@ work=leader */     if (me == 0)
    for (uint j = 0; j < some; j++) ${state} += in[j % size];
/*@ work=if-else */    if (me % 3 == 1) ${state} *= 7; else if (me >= some) ${state} += in[at];
/*@ work=uniform-loop */ for (uint j = 0; j < some; j++) ${state} = ${state} * 3 + in[j % size];
/*@ work=if-uniform-loop */ if (me % 2 == 0)
    for (uint j = 0; j < some; j++) ${state} = ${state} * 3 + j;
/*@ work=loop-break */ for (uint j = 0; j < 6; j++) {
    if (j + some == me) break;
    ${state} += j + 1;
  }
/*@ work=loop-untaken-return */ for (uint j = 0; j < me % 4; j++) {
    if (me + j >= all + 4) return;
    ${state} += j + 1;
  }
/*@ work=else-untaken-return */ if (me % 2 == 1) ${state} += 5; else if (in[at] == 0) { out[at] = 0; return; }
/*@ work=untaken-barrier */ if (me >= all) barrier(CLK_LOCAL_MEM_FENCE);
  ${state} += me;
/*@ work=loop-untaken-barrier */ for (uint j = 0; j < me % 4; j++) {
    ${state} += j + 1;
    if (me >= all) barrier(CLK_LOCAL_MEM_FENCE);
  }
/*@ work=untaken-trap */ if (me % 3 == 0 && in[at] == 0)
    for (;;) {}
  ${state} += me % 3;
/*@ work=switch */     switch (me % 4) { case 0: ${state} += 1; case 1: ${state} *= 3; break; case 3: ${state} ^= some; }

/*@ place=between */       ${sync}
  ${work}
  ${sync}
/*@ place=leading */       ${work}
  ${sync}
/*@ place=trailing */      ${sync}
  ${work}
/*@ place=before.before */ ${work}
/*@ place=before */        ${sync}
/*@ place=after */         ${sync}
/*@ place=after.after */   ${work}

/*@ sync=bare */     barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
/*@ sync=exchange */ row[me] = ${state};
  barrier(CLK_LOCAL_MEM_FENCE);
  ${state} += 2 * row[size - 1 - me];
  barrier(CLK_LOCAL_MEM_FENCE);

/*@ state=private */ mine
/*@ state=global */  out[at]
/*@ state=local */   own[me]

/*@ local=16 */          get_local_id(0)
/*@ local=16.size */     get_local_size(0)
/*@ local=16.group */    get_group_id(0)
/*@ local=7 */           get_local_id(0)
/*@ local=7.size */      get_local_size(0)
/*@ local=7.group */     get_group_id(0)
/*@ local=2 */           get_local_id(0)
/*@ local=2.size */      get_local_size(0)
/*@ local=2.group */     get_group_id(0)
/*@ local=1 */           get_local_id(0)
/*@ local=1.size */      get_local_size(0)
/*@ local=1.group */     get_group_id(0)
/*@ local=4x3 */         get_local_id(1) * get_local_size(0) + get_local_id(0)
/*@ local=4x3.size */    get_local_size(0) * get_local_size(1)
/*@ local=4x3.group */   (get_group_id(1) * 2 + get_group_id(0))
/*@ local=1x3x2 */       get_local_id(2) * get_local_size(1) + get_local_id(1)
/*@ local=1x3x2.size */  get_local_size(1) * get_local_size(2)
/*@ local=1x3x2.group */ (get_group_id(2) * 4 + get_group_id(1) * 2 + get_group_id(0))
