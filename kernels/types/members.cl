typedef struct ${packing} { char first; ${vector} middle; short last; } ${name}_box;

/* Scalars on both sides of the struct show an argument that takes the wrong room. */
kernel void ${name}(global int *out, char before, ${passed.param}, short after) {
  out[0] = before;
  out[1] = ${passed}.first;
  out[2] = ${passed}.middle.s0;
  out[3] = ${passed}.middle.s${vector.last};
  out[4] = ${passed}.last;
  out[5] = after;
  out[6] = sizeof(${passed});
}

/*@ vector=char3 */ char3 /*@ vector=char3.last */ 2
/*@ vector=short2 */ short2 /*@ vector=short2.last */ 1
/*@ vector=int3 */ int3 /*@ vector=int3.last */ 2
/*@ vector=float4 */ float4 /*@ vector=float4.last */ 3
/*@ vector=long8 */ long8 /*@ vector=long8.last */ 7

/*@ packing=natural */
/*@ packing=packed */  __attribute__((packed))
/*@ packing=aligned */ __attribute__((aligned(128)))

/*@ passed=value.param */    ${name}_box box
/*@ passed=value */          box
/*@ passed=global.param */   global const ${name}_box *boxes
/*@ passed=global */         boxes[1]
/*@ passed=constant.param */ constant ${name}_box *boxes
/*@ passed=constant */       boxes[1]
