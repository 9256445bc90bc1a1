{{include "workgroup/count.cl"}}
uint local_place(void) {
  return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
}

uint group_items(void) { return get_local_size(0) * get_local_size(1) * get_local_size(2); }

// Each work-item takes the value of the one opposite it in its group, which only works if the group is whole.
kernel void mirror(global uint *out, global const uint *in, local uint *shared) {
  shared[local_place()] = in[place_in_range()];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[place_in_range()] = shared[group_items() - 1 - local_place()];
}

// The same with many values alive across the barrier, which may lower the kernel's limit.
kernel void heavy_mirror(global uint *out, global const uint *in, local uint *shared, global const uint16 *ballast) {
  uint own = in[place_in_range()];
  uint16 a = ballast[0] * own, b = ballast[1] * own, c = ballast[2] * own, d = ballast[3] * own;
  shared[local_place()] = own;
  barrier(CLK_LOCAL_MEM_FENCE);
  uint opposite = shared[group_items() - 1 - local_place()];
  uint16 all = (a ^ opposite) + (b ^ opposite) + (c ^ opposite) + (d ^ opposite);
  uint8 eight = all.lo + all.hi;
  uint4 four = eight.lo + eight.hi;
  out[place_in_range()] = four.x + four.y + four.z + four.w;
}

// Adds each group's number to the places of its work-items.
kernel void number_groups(global uint *out, uint places) {
  if (place_in_range() < places)
    out[place_in_range()] += (get_group_id(2) * get_num_groups(1) + get_group_id(1)) * get_num_groups(0) + get_group_id(0);
}

// Passes words through all of the local memory, each work-item reading what another wrote.
kernel void through_local(global uint *out, global const uint *in, local uint *shared, uint words) {
  global const uint *mine = in + get_group_id(0) * words;
  for (uint i = get_local_id(0); i < words; i += get_local_size(0))
    shared[i] = mine[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint i = get_local_id(0); i < words; i += get_local_size(0))
    out[get_group_id(0) * words + i] = shared[words - 1 - i];
}

kernel void through_constant(global uint *out, constant uint *in, uint words) {
  for (uint i = get_global_id(0); i < words; i += get_global_size(0))
    out[i] = in[words - 1 - i];
}

// Uses a local array of 1 KiB and two local arguments, in a way that no compiler can remove.
kernel void locals(global uint *data, local uint *first, local uint *second) {
  local uint array[256];
  uint i = get_local_id(0);
  array[i] = first[i] = second[i] = data[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[i] = array[data[i]] + first[data[i + 1]] + second[data[i + 2]];
}

#define REQUIRING(x, y, z)                                                \
  kernel __attribute__((reqd_work_group_size(x, y, z)))                   \
  void requires_##x##_##y##_##z(global int *runs, uint places, global int *size) { \
    tally(runs, places);                                                  \
    if (place_in_range() == 0) {                                          \
      size[0] = get_local_size(0);                                        \
      size[1] = get_local_size(1);                                        \
      size[2] = get_local_size(2);                                        \
    }                                                                     \
  }

REQUIRING(1, 1, 1)
REQUIRING(6, 1, 1)
REQUIRING(2, 3, 1)
REQUIRING(2, 3, 4)

kernel __attribute__((work_group_size_hint(4, 2, 1))) void hinted(global int *runs, uint places) { tally(runs, places); }
