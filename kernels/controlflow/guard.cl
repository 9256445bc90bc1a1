${bounds.types}
kernel ${size} void ${name}(global int *out, ${bounds.params}) {
  ${bounds}
  ${type} i = ${id};
  ${use}
}

/* The guard. A CPU compiler turns many of these into the bounds of its loop over the work-items. */
/*@ shape=plain */        i ${compare} a
/*@ shape=swapped */      a ${compare} i
/*@ shape=plus */         i + a ${compare} 0
/*@ shape=minus */        i - a ${compare} b
/*@ shape=from-bound */   a - i ${compare} 0
/*@ shape=from-literal */ 20 - i ${compare} a
/*@ shape=negated */      -1 * i + a ${compare} 0
/*@ shape=scaled */       2 * i + 1 ${compare} a
/*@ shape=range */        i >= 1 && i ${compare} a - 1
/*@ shape=halo */         i + a ${compare} 0 && i + a < b
/*@ shape=window */       i ${compare} a && i <= b
/*@ shape=outside */      i ${compare} a || i > b
/*@ shape=two-uppers */   i < b && i + 1 ${compare} a
/*@ shape=with-uniform */ b > 4 && i ${compare} a
/*@ shape=with-literal */ i + 3 ${compare} 12 && a != 0
/*@ shape=shifted */      (i << 2) - 8 ${compare} a
/*@ shape=halved */       (i >> 1) ${compare} a
/*@ shape=clamped */      max((${type})(i + a), (${type})0) ${compare} b
/*@ shape=unsigned */     (uint)(i + a) ${compare} (uint)b

/*@ compare=lt */ <
/*@ compare=le */ <=
/*@ compare=gt */ >
/*@ compare=ge */ >=
/*@ compare=eq */ ==
/*@ compare=ne */ !=

/*@ type: int uint long ulong short */

/*@ id=global */ get_global_id(${along})
/*@ id=tile */   16 * (${type})get_group_id(${along}) + (${type})get_local_id(${along})
/*@ id=local */  (${type})get_local_id(${along})
/*@ id=sized */  get_group_id(${along}) * get_local_size(${along}) + get_local_id(${along})
/*@ id=group */  get_group_id(${along})

/*@ use=if */     if (${shape}) out[${along.place}] = 7;
/*@ use=return */ if (!(${shape})) return;
  out[${along.place}] = 7;
/*@ use=reject */ if (${shape}) return;
  out[${along.place}] = i;
/*@ use=else */   if (${shape}) out[${along.place}] = 7; else out[${along.place}] = i;
/*@ use=loop */   if (${shape})
    for (int k = 0; k <= (int)(i & 3); k++) out[${along.place}] += k + 1;
/*@ use=then-more */ if (${shape}) out[${along.place}] = 7;
  out[${along.place}] += 2;

/*@ bounds=scalars.params */ ${type} a, ${type} b
/*@ bounds=struct.types */   typedef struct { ${type} extent[2]; } ${name}_shape;
/*@ bounds=struct.params */  ${name}_shape shape
/*@ bounds=struct */         ${type} a = shape.extent[0], b = shape.extent[1];
/*@ bounds=buffer.params */  global const ${type} *restrict extent
/*@ bounds=buffer */         ${type} a = extent[0], b = extent[1];

/*@ size=free */
/*@ size=required */ __attribute__((reqd_work_group_size(${along.group})))

/* The guarded dimension, which has two groups of 16. */
/*@ along=x */              0
/*@ along=x.group */        16, 1, 1
/*@ along=x.place */        get_global_id(0)
/*@ along=x-offset */       0
/*@ along=x-offset.group */ 16, 1, 1
/*@ along=x-offset.place */ get_global_id(0) - 3
/*@ along=x-of-2 */         0
/*@ along=x-of-2.group */   16, 2, 1
/*@ along=x-of-2.place */   get_global_id(1) * 32 + get_global_id(0)
/*@ along=y */              1
/*@ along=y.group */        2, 16, 1
/*@ along=y.place */        get_global_id(1) * 2 + get_global_id(0)
/*@ along=z */              2
/*@ along=z.group */        1, 2, 16
/*@ along=z.place */        get_global_id(2) * 2 + get_global_id(1)
