// Reports which macros the compiler defines, and what the numeric ones and the device's own types are.
kernel void macros(global int *defined, global int *values) {
{{- range $i, $name := .}}
#ifdef {{$name}}
  defined[{{$i}}] = 1;
#else
  defined[{{$i}}] = 0;
#endif
{{- end}}

  values[0] = __OPENCL_VERSION__;
#ifdef __OPENCL_C_VERSION__
  values[1] = __OPENCL_C_VERSION__;
#else
  values[1] = 0;
#endif
  values[2] = 8 * sizeof(size_t);
  values[3] = 8 * sizeof(global int *);
  uint one = 1;
  values[4] = *(uchar *)&one;
}
