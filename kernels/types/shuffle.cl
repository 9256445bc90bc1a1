kernel void ${name}(global const ${type}${from} *in, global const ${type.mask}${to} *masks, global ${type}${to} *one, global ${type}${to} *two) {
  int me = get_global_id(0);
  one[me] = shuffle(in[2 * me], masks[me]);
  two[me] = shuffle2(in[2 * me], in[2 * me + 1], masks[me]);
}

/*@ from: 2 4 8 16 */
/*@ to: 2 4 8 16 */

/*@ type=char */ char /*@ type=char.mask */ uchar
/*@ type=short */ short /*@ type=short.mask */ ushort
/*@ type=float */ float /*@ type=float.mask */ uint
/*@ type=long */ long /*@ type=long.mask */ ulong
