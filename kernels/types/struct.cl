${layout.types}
typedef struct { ${layout} } ${name}_box;
${origin.constants}
${route.helper}
/* A struct called mine takes a route, on which element j of it or of a copy changes. Both are then summed up. */
kernel void ${name}(global int *out, global ${name}_box *pool, int at ${origin.param}) {
  int me = get_global_id(0), j = ${index}, other = 0;
  ${origin}
  ${route}
  out[2 * me] = ${layout.sum mine};
  out[2 * me + 1] = other;
}

/*@ local: 8 */

/*@ index=item */    me % 4
/*@ index=uniform */ at
/*@ index=literal */ 2

/*@ layout=ints */            int a[4];
/*@ layout=ints.element */    ${it}.a[j]
/*@ layout=ints.literal */    {{1, 2, 3, 4}}
/*@ layout=ints.sum */        ${it}.a[0] + 3 * ${it}.a[1] + 5 * ${it}.a[2] + 7 * ${it}.a[3]
/*@ layout=bytes */           uchar a[5];
/*@ layout=bytes.element */   ${it}.a[j + 1]
/*@ layout=bytes.literal */   {{1, 2, 3, 4, 5}}
/*@ layout=bytes.sum */       ${it}.a[0] + 3 * ${it}.a[1] + 5 * ${it}.a[2] + 7 * ${it}.a[3] + 11 * ${it}.a[4]
/*@ layout=padded */          char tag; long a[4]; short tail;
/*@ layout=padded.element */  ${it}.a[j]
/*@ layout=padded.literal */  {9, {1, 2, 3}, 8}
/*@ layout=padded.sum */      ${it}.a[0] + 3 * ${it}.a[1] + 5 * ${it}.a[2] + 7 * ${it}.a[3] + 11 * ${it}.tag + 13 * ${it}.tail
/*@ layout=nested.types */    typedef struct { short id; float v[2]; } ${name}_part;
/*@ layout=nested */          char tag; ${name}_part part[2];
/*@ layout=nested.element */  ${it}.part[j / 2].v[j % 2]
/*@ layout=nested.literal */  {9, {{5, {1, 2}}, {6, {3, 4}}}}
/*@ layout=nested.sum */      ${it}.part[0].v[0] + 3 * ${it}.part[0].v[1] + 5 * ${it}.part[1].v[0] + 7 * ${it}.part[1].v[1] + 11 * ${it}.part[1].id + 13 * ${it}.tag
/*@ layout=large */           int a[4][9];
/*@ layout=large.element */   ${it}.a[j][8]
/*@ layout=large.literal */   {{{1, 2}, {3}, {4, 5, 6}}}
/*@ layout=large.sum */       ${it}.a[0][8] + 3 * ${it}.a[1][8] + 5 * ${it}.a[2][8] + 7 * ${it}.a[3][8] + 11 * ${it}.a[j][0]
/*@ layout=pair */            int a, b;
/*@ layout=pair.element */    *(j % 2 == 0 ? &${it}.a : &${it}.b)
/*@ layout=pair.literal */    {1, 2}
/*@ layout=pair.sum */        ${it}.a + 3 * ${it}.b

/*@ origin=literal */            ${name}_box mine = ${layout.literal};
  ${layout.element mine} = me + 20;
/*@ origin=global */             ${name}_box mine = pool[me];
/*@ origin=constant.constants */ constant ${name}_box ${name}_table[2] = {${layout.literal}, ${layout.literal}};
/*@ origin=constant */           ${name}_box mine = ${name}_table[me % 2];
/*@ origin=argument.param */     , ${name}_box mine

/*@ route=read */     other = ${layout.element mine};
/*@ route=changed */  ${layout.element mine} += me + 1;
/*@ route=assigned */ ${name}_box copy = mine;
  ${layout.element copy} += me + 1;
  other = ${layout.sum copy};
/*@ route=by-value.helper */ int ${name}_change(${name}_box copy, int j) {
  ${layout.element copy} = 100;
  return ${layout.sum copy};
}
/*@ route=by-value */ other = ${name}_change(mine, j);
/*@ route=returned.helper */ ${name}_box ${name}_mix(${name}_box first, ${name}_box second, int j) {
  ${layout.element first} += 50;
  ${layout.element second} += ${layout.element first};
  return second;
}
/*@ route=returned */ mine = ${name}_mix(mine, mine, j);
/*@ route=by-pointer.helper */ int ${name}_change(${name}_box *original, ${name}_box copy, int j) {
  ${layout.element (*original)} += 30;
  return ${layout.sum copy};
}
/*@ route=by-pointer */ other = ${name}_change(&mine, mine, j);
/*@ route=selected */ ${name}_box theirs = pool[me], copy = me % 3 == at ? mine : theirs;
  ${layout.element theirs} = 0;
  ${layout.element copy} += 1;
  other = ${layout.sum copy} + ${layout.element theirs};
/*@ route=swapped */ ${name}_box both[2] = {mine, pool[me]};
  for (int k = 0; k < me % 3; k++) {
    ${name}_box spare = both[k % 2];
    both[k % 2] = both[1 - k % 2];
    ${layout.element spare} += 1;
    both[1 - k % 2] = spare;
  }
  other = ${layout.sum both[at % 2]};
/*@ route=through-local */ local ${name}_box row[${local}];
  int place = get_local_id(0);
  row[place] = mine;
  ${layout.element row[place]} += me;
  barrier(CLK_LOCAL_MEM_FENCE);
  ${name}_box copy = row[${local} - 1 - place];
  other = ${layout.sum copy};
/*@ route=through-global */ global ${name}_box *spare = pool + get_global_size(0);
  spare[me] = mine;
  ${layout.element spare[me]} += me;
  barrier(CLK_GLOBAL_MEM_FENCE);
  other = ${layout.sum spare[me ^ 1]};
/*@ route=over-barrier */ ${layout.element mine} += me + 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  other = ${layout.element mine};
