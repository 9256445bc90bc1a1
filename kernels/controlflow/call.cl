${callee} void ${name}_inner(global int *out, local int *row, int n) {
  int me = get_local_id(0), at = get_global_id(0);
  ${body}
}

kernel void ${name}(global int *out, local int *row, int n) {
  ${name}_inner(out, row, n);
  out[get_global_id(0)] += 100;
  if (n > 4) ${name}_inner(out, row, n - 3);
}

/*@ local: 8 */

/*@ callee=helper */
/*@ callee=kernel */ kernel

/*@ body=guard */ if (at >= n) return;
  out[at] += me;
/*@ body=barrier-then-guard */ row[me] = out[at];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[at] += row[(me + 1) % ${local}];
  barrier(CLK_LOCAL_MEM_FENCE);
  if (me >= n) return;
  out[at] *= 2;
