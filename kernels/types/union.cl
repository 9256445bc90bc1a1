typedef union { uint words[4]; ${written} written[16 / sizeof(${written})]; ${read} read[16 / sizeof(${read})]; } ${name}_cell;
${space.helper}
/* Each work-item fills 16 bytes as words, overwrites a part through one member, and reads all through another. */
kernel void ${name}(global ${read} *out, global const uint *in, global const ${written} *patch, global ${name}_cell *pool) {
  int me = get_global_id(0), parts = 16 / sizeof(${read}), at = me % (16 / sizeof(${written}));
  ${space}
  for (int k = 0; k < 4; k++) ${space.cell}.words[k] = in[4 * me + k];
  ${space.write}
  for (int k = 0; k < parts; k++) out[me * parts + k] = ${space.cell}.read[k];
}

/*@ written: uchar ushort ulong */
/*@ read: uchar uint ulong */

/*@ space=private */       ${name}_cell cell;
/*@ space=private.cell */  cell
/*@ space=private.write */ cell.written[at] = patch[me];
/*@ space=local */         local ${name}_cell cells[8];
/*@ space=local.cell */    cells[me]
/*@ space=local.write */   cells[me].written[at] = patch[me];
/*@ space=global.cell */   pool[me]
/*@ space=global.write */  pool[me].written[at] = patch[me];
/*@ space=helper.helper */ ${name}_cell ${name}_patch(${name}_cell cell, int at, ${written} value) {
  cell.written[at] = value;
  return cell;
}
/*@ space=helper */        ${name}_cell cell;
/*@ space=helper.cell */   cell
/*@ space=helper.write */  cell = ${name}_patch(cell, at, patch[me]);
