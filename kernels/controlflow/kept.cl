/* A value is read, its source is overwritten across a barrier, and the value is used afterwards. */
kernel void ${name}(global ${type} *out, global ${type} *board, local ${type} *passed, int rounds) {
  local ${type} row[${local}];
  int me = get_local_id(0), at = get_global_id(0), first = at - me, there = ${from};
  ${memory me} = out[at];
  ${memory.barrier}
  ${span}
}

/*@ type: int float uchar long double */
/*@ local: 16 7 64 */

/*@ memory=local */            row[${it}]
/*@ memory=local.barrier */    barrier(CLK_LOCAL_MEM_FENCE);
/*@ memory=argument */         passed[${it}]
/*@ memory=argument.barrier */ barrier(CLK_LOCAL_MEM_FENCE);
/*@ memory=global */           board[first + ${it}]
/*@ memory=global.barrier */   barrier(CLK_GLOBAL_MEM_FENCE);

/*@ from=mirror */  ${local} - 1 - me
/*@ from=next */    (me + 1) % ${local}
/*@ from=first */   0
/*@ from=own */     me
/*@ from=uniform */ rounds

/*@ held=value */       ${type} kept = ${memory there};
/*@ held=value.use */   kept
/*@ held=sum */         ${type} kept = ${memory there} + ${memory me};
/*@ held=sum.use */     kept
/*@ held=flag */        bool kept = ${memory there} > 9;
/*@ held=flag.use */    (kept ? 40 : me)
/*@ held=array */       ${type} kept[3];
  for (int k = 0; k < 3; k++) kept[k] = k + 1;
  kept[me % 3] = ${memory there};
/*@ held=array.use */   (kept[at % 3] + kept[me % 3])
/*@ held=pointer */     ${type} even = ${memory there}, odd = me;
  ${type} *kept = me % 2 == 0 ? &even : &odd;
/*@ held=pointer.use */ *kept
/*@ held=branch */      ${type} kept = 5;
  if (me % 4 != 1) kept = ${memory there};
/*@ held=branch.use */  kept

/*@ span=write-back */ ${held}
  ${memory.barrier}
  ${memory me} = ${held.use};
  ${memory.barrier}
  out[at] = ${memory me};
/*@ span=overwrite */ ${held}
  ${memory.barrier}
  ${memory me} = me + 70;
  ${memory.barrier}
  out[at] = ${held.use} + ${memory 1};
/*@ span=loop */ for (int k = 0; k < rounds; k++) {
    ${held}
    ${memory.barrier}
    ${memory me} = ${held.use} + k;
    ${memory.barrier}
  }
  out[at] = ${memory me};
/*@ span=over-loop */ ${held}
  for (int k = 0; k < rounds; k++) {
    ${memory.barrier}
    ${memory me} += 1;
  }
  out[at] = ${held.use};
/*@ span=if */ ${held}
  if (rounds > 1) {
    ${memory.barrier}
    ${memory me} = 0;
  }
  out[at] = ${held.use};
