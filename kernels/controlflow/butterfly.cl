/* Two butterflies with a barrier between them. Both use a work-item's own factor, and a twin derived from it. */
kernel void ${name}(global ${type} *data, global const ${type} *factors) {
  local ${type} row[${local}];
  size_t at = get_global_id(0), me = get_local_id(0);
  ${type} w = factors[at], x = data[${layout}], y = data[${layout.second}], t = x;
  x = ${product w}; y = ${twin};
  ${sync}
  t = x;
  x = ${product w}; y = ${twin};
  data[${layout}] = x; data[${layout.second}] = y;
}

/*@ type: float double int */
/*@ local: 64 12 */

/*@ product=fma */       fma(${it}, y, t)
/*@ product=operators */ ${it} * y + t

/*@ twin=negated */ ${product -w}
/*@ twin=doubled */ ${product (w + w)}
/*@ twin=squared */ ${product w * w}

/*@ sync=bare */     barrier(CLK_LOCAL_MEM_FENCE);
/*@ sync=exchange */ row[me] = y;
  barrier(CLK_LOCAL_MEM_FENCE);
  y = row[me ^ 1];

/*@ layout=interleaved */        2 * at
/*@ layout=interleaved.second */ 2 * at + 1
/*@ layout=split */              at
/*@ layout=split.second */       at + get_global_size(0)
