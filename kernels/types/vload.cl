/* Every address is aligned only as a scalar is. Each output gets the input's vectors in reverse order. */
kernel void ${name}(global const ${type} *in, constant ${type} *fixed, global ${type} *from_global, global ${type} *from_constant,
                    global ${type} *from_private, global ${type} *from_local) {
  local ${type} loaded[4 * ${width} + 1], stored[4 * ${width} + 1];
  ${type} own[${width} + 1], back[${width} + 1];
  int me = get_global_id(0), first = 1 + me * ${width}, mirror = 1 + (3 - me) * ${width};

  vstore${width}(vload${width}(me, in + 1), 3 - me, from_global + 1);
  vstore${width}(vload${width}(me, fixed + 1), 3 - me, from_constant + 1);

  for (int k = 0; k < ${width}; k++) own[1 + k] = loaded[first + k] = in[first + k];
  vstore${width}(vload${width}(0, own + 1), me, stored + 1);
  vstore${width}(vload${width}(me, loaded + 1), 0, back + 1);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int k = 0; k < ${width}; k++) {
    from_private[mirror + k] = stored[first + k];
    from_local[mirror + k] = back[1 + k];
  }
}

/*@ type: char short int long float double */
/*@ width: 2 3 4 8 16 */
