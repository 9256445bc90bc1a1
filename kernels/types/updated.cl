/* Two updates in a row of a small private array, whose indices may or may not be the same. */
kernel void ${name}(global uint *out, global const uint *in) {
  int at = get_global_id(0);
  int id = 8 * (int)get_group_id(0) + (int)get_local_id(0);
  uint one = 1, cells[4] = {1, one, 1, 1};
  cells[${first}] += 1;
  cells[in[at] % 4] ${update};
  out[at] += cells[1];
}

/*@ first=literal */ 1
/*@ first=folded */  ((int)get_local_id(0) + 1 < 0 ? 16u : 1u) % 4
/*@ first=item */    get_local_id(0) % 4

/*@ update=product */ *= (uint)id
/*@ update=sum */     += in[at]
