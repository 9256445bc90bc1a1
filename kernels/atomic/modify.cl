{{include "scalar/prelude.cl"}}
{{include "atomic/dialect.cl"}}

/* Each item applies every function to one cell, in an array for that function, and keeps what it returned.
   A group's cells begin at its id times stride. In local memory it works on a copy of them, one for each item. */
#define ARGUMENTS{{range .}} global T *cells_{{.}}, global T *olds_{{.}},{{end}} \
  global const T *operands, global const T *comparands, global const uint *targets, uint stride

#define INPUTS                                          \
  const size_t item = get_global_id(0), first = get_group_id(0) * stride; \
  const T operand = operands[item], compared = comparands[item];          \
  const uint target = targets[item];

#ifdef IN_LOCAL
#define BEGIN{{range .}} local CELL ours_{{.}}[GROUP];{{end}} INPUTS \
{{- range .}}
  SET(&ours_{{.}}[get_local_id(0)], cells_{{.}}[first + get_local_id(0)]); \
{{- end}}
  barrier(CLK_LOCAL_MEM_FENCE);
#define END barrier(CLK_LOCAL_MEM_FENCE); \
{{- range .}}
  cells_{{.}}[first + get_local_id(0)] = GET(&ours_{{.}}[get_local_id(0)]); \
{{- end}}

#else
#define BEGIN INPUTS{{range .}} volatile global CELL *ours_{{.}} = (volatile global CELL *)cells_{{.}} + first;{{end}}
#define END
#endif

kernel void indexed(ARGUMENTS) {
  BEGIN
{{- range .}}
  olds_{{.}}[item] = DO_{{.}}(&ours_{{.}}[target]);
{{- end}}
  END
}

/* A compiler may turn calls on one address into one call for a whole SIMD group. Only items with target 0 take part. */
kernel void one_address(ARGUMENTS) {
  BEGIN
  if (target == 0) {
{{- range .}}
    olds_{{.}}[item] = DO_{{.}}(&ours_{{.}}[0]);
{{- end}}
  }
  END
}

/* Hardware has other instructions for when the result is not used. Items call from 0 to 2 times. */
kernel void discarded(ARGUMENTS) {
  BEGIN
  for (uint round = item % 3; round > 0; round--) {
{{- range .}}
    DO_{{.}}(ours_{{.}} + target);
{{- end}}
  }
  END
}
