typedef struct ${packing} { char first; ${vector} middle; short last; } ${name}_box;

/* Scalars on both sides of the struct show an argument that takes the wrong room. */
kernel void ${name}(global int *out, char before, ${passed.param}, short after) {
  ${passed}
  out[0] = before;
  out[1] = box.first;
  out[2] = box.middle.s0;
  out[3] = box.middle.s${vector.last};
  out[4] = box.last;
  out[5] = after;
  out[6] = sizeof(box);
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
/*@ passed=global.param */   global const ${name}_box *boxes
/*@ passed=global */         ${name}_box box = boxes[1];
/*@ passed=constant.param */ constant ${name}_box *boxes
/*@ passed=constant */       ${name}_box box = boxes[1];
