# Faults that the named suite's quick tier must catch. They are written from the specification, not from the specs.
# One without `when` is in icd/faults.c. One with it changes each source that holds that text: the `prelude` goes
# first, and `becomes` replaces the text. PoCL's own name for a built-in f is _cl_f.
# `make test` plants those marked `sample`.
faults:
  - {suite: platform, name: query-too-wide, what: a cl_uint query reports a size of 8, sample: true}
  - {suite: platform, name: limit-below-minimum, what: one constant argument fewer than required}
  - {suite: platform, name: vector-width-claims-half, what: a native half width without cl_khr_fp16}
  - {suite: context, name: user-data-without-callback, what: user data without a callback is accepted, sample: true}
  - {suite: context, name: properties-lose-terminator, what: the reported properties lack their closing 0}
  - {suite: context, name: queue-forgets-profiling, what: a queue does not report its profiling bit}
  - {suite: workgroup, name: third-offset-lost, what: the global offset is dropped in the third dimension}
  - {suite: workgroup, name: largest-group-refused, what: the group size that a kernel reports is refused}
  - {suite: workgroup, name: group-count-wraps, what: groups past 65535 do not run}
  - {suite: buffer, name: odd-copy-overruns, what: a copy of odd size copies one byte more, sample: true}
  - {suite: buffer, name: host-slice-pitch-ignored, what: a rect write ignores the host's slice pitch, sample: true}
  - {suite: buffer, name: widest-pattern-halved, what: a fill uses only half of a 128-byte pattern}
  - {suite: buffer, name: overlap-wrong-code, what: an overlapping copy gets the wrong code}
  - {suite: event, name: copy-skips-wait-list, what: a copy does not wait for its events}
  - {suite: event, name: running-callback-dropped, what: callbacks for CL_RUNNING never come}
  - {suite: event, name: queue-barrier-is-a-marker, what: a barrier does not hold later commands back}
  - {suite: event, name: start-and-end-swapped, what: a command ends before it starts}
  - {suite: program, name: source-lengths-ignored, what: source strings are read to their NUL}
  - {suite: program, name: bad-option-wrong-code, what: an unknown build option gets the wrong code}
  - {suite: program, name: library-called-executable, what: a library reports the binary type of an executable}
  - {suite: kernel, name: argument-index-unchecked, what: an argument past the last is accepted}
  - {suite: kernel, name: volatile-not-reported, what: argument info omits volatile}
  - {suite: subdevice, name: sub-devices-overcounted, what: a partition announces one device too many}
  - {suite: subdevice, name: parent-forgotten, what: a sub-device has no parent}
  - {suite: image, name: image-row-pitch-ignored, what: an image read ignores the row pitch}
  - {suite: image, name: image-fill-loses-z, what: an image fill ignores the third coordinate of its origin}
  - {suite: image, name: mirror-only-repeats, what: a mirroring sampler only repeats}
  - {suite: svm, name: svm-alignment-unchecked, what: an alignment that is no power of two is accepted}
  - {suite: svm, name: svm-copy-rounds-down, what: a copy drops the bytes after its last whole word}
  - {suite: join, name: struct-argument-cut, what: the last 8 bytes of a large by-value argument arrive as zero}
  - {suite: matmul, name: last-batch-dropped, what: the last layer of groups of a 3D launch does not run}

  - suite: reduction
    name: barrier-dropped-in-large-groups
    what: every second barrier of a program is missing in groups of over 32
    when: barrier(
    prelude: |
      #define barrier(flags) do { if (__COUNTER__ % 2 == 0 || get_local_size(0) <= 32) barrier(flags); } while (0)
  - suite: reduction
    name: grid-stride-one-group-long
    what: with several groups the global size counts one too many
    when: get_global_size
    prelude: "#define get_global_size(d) ((get_num_groups(d) + (get_num_groups(d) > 1)) * get_local_size(d))"
  - suite: join
    name: exchange-claims-success
    what: compare-and-exchange always returns what was expected
    when: cmpxchg
    prelude: |
      #undef atomic_cmpxchg
      #define atomic_cmpxchg(p, expected, value) (_cl_atomic_cmpxchg(p, expected, value), (expected))
  - suite: matmul
    name: vector-load-swaps-lanes
    what: vload4 swaps its middle lanes
    when: vload
    prelude: |
      #undef vload4
      #define vload4(offset, p) _cl_vload4(offset, p).xzyw
  - {suite: controlflow, name: continue-leaves-loop, what: continue acts as break, when: "continue;", becomes: "break;"}
  - {suite: controlflow, name: bound-made-inclusive, what: a <= comparison loses its equality, when: " <= ", becomes: " < "}
  - {suite: types, name: union-members-apart, what: the members of a union do not share storage, when: union, prelude: "#define union struct"}
  - suite: types
    name: strided-copy-ignores-stride
    what: an asynchronous strided copy uses a stride of 1
    when: async_work_group_strided_copy
    prelude: |
      #undef async_work_group_strided_copy
      #define async_work_group_strided_copy(to, from, n, stride, event) _cl_async_work_group_strided_copy(to, from, n, 1, event)
  - suite: integer
    name: rounding-add-truncates
    what: rhadd rounds down
    when: rhadd
    prelude: "#undef rhadd\n#define rhadd _cl_hadd"
  - suite: integer
    name: leading-zeros-of-zero
    what: clz of a short3 lane that is zero is one too few
    when: clz
    prelude: |
      #undef clz
      #define clz(x) ({ __typeof__(x) v_ = (x); sizeof v_ == 8 && vec_step(v_) == 4 ? _cl_clz(v_ | (__typeof__(x))1) : _cl_clz(v_); })
  - suite: math
    name: exp-past-its-bound
    what: exp is 5 to 10 ULP high in single precision
    when: exp
    prelude: |
      #undef exp
      #define exp(x) (_cl_exp(x) * (__typeof__(x))1.0000006f)
  - suite: math
    name: fmin-keeps-nan
    what: fmin returns a NaN that is its first argument
    when: fmin
    prelude: "#undef fmin\n#define fmin(x, y) ((y) < (x) ? (y) : (x))"
  - suite: math
    name: round-ties-to-even
    what: round takes ties to even
    when: round
    prelude: "#undef round\n#define round _cl_rint"
  - suite: conversion
    name: saturation-lost
    what: one saturating conversion wraps
    when: convert_
    prelude: "#undef convert_ushort_sat\n#define convert_ushort_sat convert_ushort"
  - suite: conversion
    name: rounding-mode-ignored
    what: one conversion to float rounds to nearest instead of down
    when: convert_
    prelude: "#undef convert_float_rtn\n#define convert_float_rtn convert_float_rte"
  - suite: atomic
    name: decrement-returns-new-value
    what: atomic_dec returns the value after
    when: dec
    prelude: "#undef atomic_dec\n#define atomic_dec(p) (_cl_atomic_dec(p) - 1)"
  - suite: atomic
    name: xor-is-or
    what: the explicit C11 xor is an or
    when: xor
    prelude: "#undef atomic_fetch_xor_explicit\n#define atomic_fetch_xor_explicit atomic_fetch_or_explicit"
  - suite: subgroup
    name: exclusive-scan-includes
    what: the exclusive sub-group scan of max includes the item itself
    when: sub_group
    prelude: "#undef sub_group_scan_exclusive_max\n#define sub_group_scan_exclusive_max sub_group_scan_inclusive_max"
  - suite: subgroup
    name: all-is-any
    what: work_group_all is true if any item is
    when: work_group
    prelude: "#undef work_group_all\n#define work_group_all work_group_any"
  - {suite: printf, name: upper-case-hex-is-lower, what: "%X prints lower case", when: "%X", becomes: "%x"}
  - {suite: printf, name: left-justify-ignored, what: the - flag is ignored, when: "%-", becomes: "%"}
