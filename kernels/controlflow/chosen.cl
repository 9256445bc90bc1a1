/* A guard picks one work-item, or one row of them, and the work uses the id again. A compiler may put the constant in its place. */
kernel void ${name}(global uint *out, global const uint *in) {
  int at = 64 * (int)get_group_id(0) + (int)(get_local_id(0) + 16 * get_local_id(1));
  uint mine = in[at];
  ${guard}
}

/*@ guard=if */     if (${id} == ${id.chosen}) { ${use} }
/*@ guard=return */ if (${id} != ${id.chosen}) return;
  ${use}

/*@ id=first */        (int)get_global_id(0)
/*@ id=first.chosen */ 0
/*@ id=local */        (int)get_local_id(0)
/*@ id=local.chosen */ 1
/*@ id=row */          (int)get_global_id(1)
/*@ id=row.chosen */   1

/*@ use=built-in */ out[at] += (uint)max(${id}, 1);
/*@ use=break */    for (int k = 0; k < 5; k++) {
    out[at] *= in[at];
    if (1 < ${id}) break;
  }
/*@ use=atomic */   atomic_sub(&out[${id} & 3], mine);
