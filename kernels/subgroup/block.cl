{{include "subgroup/place.cl"}}

/* Each sub-group of 8 owns 32 words. Each kernel makes one block access and one plain access, so that two mistakes cannot cancel. */
#define BLOCK (32 * (get_group_id(0) * get_num_sub_groups() + get_sub_group_id()))
#define AT(row) (BLOCK + 8 * (row) + get_sub_group_local_id())

KERNEL block_read(global uint *out, global const uint *in) {
  uint2 two = intel_sub_group_block_read2(in + BLOCK);
  out[AT(0)] = two.x;
  out[AT(1)] = two.y;
  out[AT(2)] = intel_sub_group_block_read(in + BLOCK + 16);
  out[AT(3)] = intel_sub_group_block_read4(in + BLOCK).w;
}

KERNEL block_write(global uint *out, global const uint *in) {
  intel_sub_group_block_write4(out + BLOCK, (uint4)(in[AT(0)], in[AT(1)], in[AT(2)], in[AT(3)]));
}
