${type}${width} ${name}_rotate(${type}${width} v) { return v.s${width.rotated}; }

/* Each move makes r of a and b, and has an output of its own. */
kernel void ${name}(global const ${type}${width} *in, global ${type} *reversed, global ${type} *repeated, global ${type} *scattered,
                    global ${type} *ends, global ${type} *splat, global ${type} *looped, global ${type} *in_local, global ${type} *halves) {
  local ${type}${width} row[4];
  int me = get_global_id(0);
  ${type}${width} a = in[2 * me], b = in[2 * me + 1], r;

  r = a.s${width.reversed};
  ${width.store reversed}
  r = b.s${width.repeated};
  ${width.store repeated}
  r = a; r.s${width.rotated} = r;
  ${width.store scattered}
  r = a; r.s${width.last}0 = b.xy;
  ${width.store ends}
  r = (${type}${width})(b.y);
  ${width.store splat}
  r = a;
  for (int k = 0; k < me; k++) r = ${name}_rotate(r);
  ${width.store looped}
  row[me] = a; row[me].y = b.x;
  barrier(CLK_LOCAL_MEM_FENCE);
  r = row[me];
  ${width.store in_local}
  ${width.halves}
  ${width.store halves}
}

/*@ type: char short int long float double */

/*@ store=whole */ ((global ${type}${width} *)${it})[me] = r;
/*@ halves=even */ r = (${type}${width})(b.hi, a.lo); r.odd = a.even;

/*@ width=2 */ 2 /*@ width=2.last */ 1 /*@ width=2.store */ ${store} /*@ width=2.halves */ ${halves}
/*@ width=2.reversed */ 10 /*@ width=2.rotated */ 10 /*@ width=2.repeated */ 00
/*@ width=3 */ 3 /*@ width=3.last */ 2 /*@ width=3.halves */ r = (${type}3)(b.hi.x, a.lo); r.y = a.even.x;
/*@ width=3.store */ ${it}[3 * me] = r.x; ${it}[3 * me + 1] = r.y; ${it}[3 * me + 2] = r.z;
/*@ width=3.reversed */ 210 /*@ width=3.rotated */ 120 /*@ width=3.repeated */ 001
/*@ width=4 */ 4 /*@ width=4.last */ 3 /*@ width=4.store */ ${store} /*@ width=4.halves */ ${halves}
/*@ width=4.reversed */ 3210 /*@ width=4.rotated */ 1230 /*@ width=4.repeated */ 0011
/*@ width=8 */ 8 /*@ width=8.last */ 7 /*@ width=8.store */ ${store} /*@ width=8.halves */ ${halves}
/*@ width=8.reversed */ 76543210 /*@ width=8.rotated */ 12345670 /*@ width=8.repeated */ 00112233
/*@ width=16 */ 16 /*@ width=16.last */ F /*@ width=16.store */ ${store} /*@ width=16.halves */ ${halves}
/*@ width=16.reversed */ fedcba9876543210 /*@ width=16.rotated */ 123456789ABCDEF0 /*@ width=16.repeated */ 0011223344556677
