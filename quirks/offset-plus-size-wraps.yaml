title: An offset or size that wraps round is not refused
impact: crash-or-hang
symptom: >
  A transfer, fill, map or sub-buffer whose offset plus size overflows size_t, as after a negative number was
  converted, is accepted or crashes.
rule:
  text: A region that is out of bounds gives CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadBuffer
claims:
  - spec: "buffer/*/errors"
    subcases: ["*offset-wraps", "size-wraps"]
    kinds: [crash, accepted]
