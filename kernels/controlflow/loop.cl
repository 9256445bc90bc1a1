kernel void ${name}(global uint *out, global const uint *in, ${type} n, uint limit) {
  uint at = get_global_id(0), sum = in[at], other = 1;
  ${type} count = ${count};
  ${form}
  ${exit.label}
  out[at] = sum + 3 * other;
}

/*@ type: int uint long uchar short */
/*@ local: 16 1 3 7 9 17 33 */

/*@ count=uniform */ n
/*@ count=id */      n + get_local_id(0) % 5
/*@ count=data */    (n + in[at]) % 11
/*@ count=some */    get_local_id(0) % 4 == 1 ? n : 0

/*@ form=up */        for (${type} k = 0; k < count; k++) { ${exit} ${body} }
/*@ form=inclusive */ for (${type} k = 1; k <= count; ++k) { ${exit} ${body} }
/*@ form=down */      for (${type} k = count; k-- > 0;) { ${exit} ${body} }
/*@ form=unequal */   for (${type} k = count; k != 0; k--) { ${exit} ${body} }
/*@ form=do-while */  ${type} k = 0;
  do { k++; ${exit} ${body} } while (k < count);
/*@ form=strided */   for (${type} k = get_local_id(0); k < 4 * count; k += get_local_size(0)) { ${exit} ${body} }
/*@ form=doubling */  for (${type} k = 1; k < 2 * count; k *= 2) { ${exit} ${body} }
/*@ form=triangle */  for (${type} j = 0; j < count; j++)
    for (${type} k = j; k < n; k += 2) { ${exit} ${body} }
/*@ form=selected-bounds */
  for (${type} k = get_local_id(0) == 0 ? 0 : 2 * get_local_id(0) - 1; k <= (get_group_id(0) == 1 ? count : 2 * count); k++) { ${exit} ${body} }
/*@ form=unrolled */
#pragma unroll 4
  for (${type} k = 0; k < count; k++) { ${exit} ${body} }

/*@ exit=none */
/*@ exit=break */      if ((sum + k) % 16 > limit) break;
/*@ exit=continue */   if ((sum + k) % 16 > limit) continue;
/*@ exit=return */     if ((sum + k) % 16 > limit) { out[at] = k; return; }
/*@ exit=goto */       if ((sum + k) % 16 > limit) goto found;
/*@ exit=goto.label */ other += 100;
found:

/*@ body=recurrence */  sum = sum * 31 + k;
/*@ body=closed-form */ sum += k * k; other += 2;
/*@ body=swap */        uint old = sum; sum = other + k; other = old;
/*@ body=last-value */  if (in[k % 2] + k > at % 8) other = k;
/*@ body=switch */      switch ((sum + k) % 5) { case 0: sum += 7; case 1: other *= 3; break; case 3: sum ^= other; break; default: sum++; }
/*@ body=store */       out[at] += k; sum += out[at];
