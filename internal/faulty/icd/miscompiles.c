/* Faults of the compiler. A source that holds the text FAULTY_WHEN gets FAULTY_PRELUDE put before it, and has
   that text replaced by FAULTY_BECOMES if that is set. */
#include "wrapper.h"

static cl_program from_source(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *status) {
  const char *when = getenv("FAULTY_WHEN"), *becomes = getenv("FAULTY_BECOMES");
  if (count != 1 || lengths || !strings || !strings[0] || !strstr(strings[0], when))
    return real.clCreateProgramWithSource(context, count, strings, lengths, status);

  char *text;
  size_t size;
  FILE *changed = open_memstream(&text, &size);
  fprintf(changed, "%s\n#line 1\n", getenv("FAULTY_PRELUDE"));
  const char *rest = strings[0];
  for (const char *found; becomes && *becomes && (found = strstr(rest, when)); rest = found + strlen(when))
    fprintf(changed, "%.*s%s", (int)(found - rest), rest, becomes);
  fputs(rest, changed);
  fclose(changed);
  cl_program program = real.clCreateProgramWithSource(context, 1, (const char **)&text, NULL, status);
  free(text);
  return program;
}

void plant_miscompile(cl_icd_dispatch *table) {
  const char *when = getenv("FAULTY_WHEN");
  if (when && *when) table->clCreateProgramWithSource = from_source;
}
