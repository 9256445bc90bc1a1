kernel void status(global int *out, int which) {
  if (which == 0) out[0] = printf("text\n");
  if (which == 1) out[0] = printf("%d\n", which);
  if (which == 2) out[0] = printf("%s %f\n", "text", 0.5f);
  if (which == 3) out[0] = printf("%v2hld\n", (int2)(which));
  if (which == 4) out[0] = printf("x");
}
