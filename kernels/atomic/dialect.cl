/* One spelling for each family of atomic functions. CELL is the type of an atomic object in SPACE. */
#if T_BYTES == 8
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
#elif defined(DIALECT_ATOM)
#pragma OPENCL EXTENSION cl_khr_global_int32_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_global_int32_extended_atomics : enable
#pragma OPENCL EXTENSION cl_khr_local_int32_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_local_int32_extended_atomics : enable
#endif

#ifdef IN_LOCAL
#define SPACE local
#else
#define SPACE global
#endif

#if defined(DIALECT_ATOMIC) || defined(DIALECT_ATOM)
#ifdef DIALECT_ATOM
#define NAMED(suffix) atom##suffix
#else
#define NAMED(suffix) atomic##suffix
#endif
#define CELL T
#define SET(cell, value) (*(cell) = (value))
#define GET(cell) (*(cell))
#define FETCH(suffix, cell) NAMED(suffix)(cell, operand)
#define DO_inc(cell) NAMED(_inc)(cell)
#define DO_dec(cell) NAMED(_dec)(cell)
#define DO_xchg(cell) NAMED(_xchg)(cell, operand)
#define DO_cmpxchg(cell) NAMED(_cmpxchg)(cell, compared, operand)

#else
#ifdef ORDER
#define C11(name, cell, value) name##_explicit(cell, value, ORDER, SCOPE)
#define C11_COMPARE(name, cell, found, value) name##_explicit(cell, found, value, ORDER, memory_order_relaxed, SCOPE)
#else
#define C11(name, cell, value) name(cell, value)
#define C11_COMPARE(name, cell, found, value) name(cell, found, value)
#endif
#define CELL PASTE(atomic_, T)
#define SET atomic_init
#define GET(cell) atomic_load_explicit(cell, memory_order_relaxed, memory_scope_work_group)
#define FETCH(suffix, cell) C11(atomic_fetch##suffix, cell, operand)
#define DO_exchange(cell) C11(atomic_exchange, cell, operand)
#define DO_compare_exchange_strong(cell) strong(cell, compared, operand)
#define DO_compare_exchange_weak(cell) weak(cell, compared, operand)

/* Both return what was found, spoiled if the function's own result disagrees with it. */
T strong(volatile SPACE CELL *cell, T compared, T operand) {
  T found = compared;
  bool swapped = C11_COMPARE(atomic_compare_exchange_strong, cell, &found, operand);
  return swapped == (found == compared) ? found : (T)12345;
}

T weak(volatile SPACE CELL *cell, T compared, T operand) {
  T found = compared;
  while (!C11_COMPARE(atomic_compare_exchange_weak, cell, &found, operand))
    if (found != compared) return found;
  return found == compared ? found : (T)12345;
}
#endif

#define DO_add(cell) FETCH(_add, cell)
#define DO_sub(cell) FETCH(_sub, cell)
#define DO_min(cell) FETCH(_min, cell)
#define DO_max(cell) FETCH(_max, cell)
#define DO_and(cell) FETCH(_and, cell)
#define DO_or(cell) FETCH(_or, cell)
#define DO_xor(cell) FETCH(_xor, cell)
