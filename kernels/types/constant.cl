${table.types}
${scope.program}
kernel void ${name}(global int *out, int at ${scope.param}) {
  ${scope}
  int me = get_global_id(0);
  out[2 * me] = ${table.read me};
  out[2 * me + 1] = ${table.read at} + ${table.read 2};
}

/*@ local: 6 */

/*@ scope=program.program */ constant ${table} ${name}_table${table.content};
/*@ scope=kernel */          constant ${table} ${name}_table${table.content};
/*@ scope=argument.param */  , constant ${table} *${name}_table

/*@ table=chars */           char
/*@ table=chars.content */   [7] = {-128, 127, 3, -1, 0, 64, 9}
/*@ table=chars.read */      ${name}_table[${it} % 7]
/*@ table=ushorts */         ushort
/*@ table=ushorts.content */ [40] = {65535, 32768, 5}
/*@ table=ushorts.read */    ${name}_table[${it} % 7]
/*@ table=longs */           long
/*@ table=longs.content */   [3] = {0x100000002L, -5, 0x7000000000L}
/*@ table=longs.read */      ${name}_table[${it} % 3] % 1009
/*@ table=rows.types */      typedef struct { float v[3]; } ${name}_row;
/*@ table=rows */            ${name}_row
/*@ table=rows.content */    [3] = {{{1, -2, 3}}, {{4}}, {{7, 8, 9}}}
/*@ table=rows.read */       ${name}_table[${it} % 3].v[${it} / 3 % 3]
/*@ table=structs.types */   typedef struct { char tag; int weight; short parts[3]; } ${name}_entry;
/*@ table=structs */         ${name}_entry
/*@ table=structs.content */ [3] = {{1, 100, {2, 3, 4}}, {-5, 600}, {7, -800, {9, 10, 11}}}
/*@ table=structs.read */    ${name}_table[${it} % 3].tag * ${name}_table[${it} % 2].weight + ${name}_table[${it} % 3].parts[${it} / 3 % 3]
