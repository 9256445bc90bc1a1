/* Each group gathers count elements with a stride, and scatters as many. Plain accesses do the other half of each trip. */
kernel void ${name}(global const ${element.room} *in, global ${element.room} *gathered, global ${element.room} *scattered, int count, int stride) {
  local ${element.room} arriving[24], leaving[24];
  int me = get_local_id(0), size = get_local_size(0), first = get_group_id(0) * count;
  local ${element} *to = (local ${element} *)arriving, *from = (local ${element} *)leaving;
  global const ${element} *source = (global const ${element} *)in + first * stride;
  global ${element} *target = (global ${element} *)scattered + first * stride;

  prefetch(source, count);
  ${copy}
  for (int k = me; k < count; k += size) {
    gathered[first + k] = arriving[k];
    leaving[k] = in[first + k];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  ${copy.back}
}

/*@ element=char */ char /*@ element=char.room */ char
/*@ element=float */ float /*@ element=float.room */ float
/*@ element=short3 */ short3 /*@ element=short3.room */ short4
/*@ element=long8 */ long8 /*@ element=long8.room */ long8

/*@ copy=whole */ event_t done = async_work_group_copy(to, source, count, 0);
  wait_group_events(1, &done);
/*@ copy=whole.back */ done = async_work_group_copy(target, from, count, 0);
  wait_group_events(1, &done);
/*@ copy=strided */ event_t done = async_work_group_strided_copy(to, source, count, stride, 0);
  wait_group_events(1, &done);
/*@ copy=strided.back */ done = async_work_group_strided_copy(target, from, count, stride, 0);
  wait_group_events(1, &done);
/*@ copy=two-parts */ event_t done[2];
  done[0] = async_work_group_copy(to, source, 1, 0);
  done[1] = async_work_group_copy(to + 1, source + 1, count - 1, 0);
  wait_group_events(2, done);
/*@ copy=two-parts.back */ done[0] = async_work_group_copy(target, from, 1, 0);
  done[0] = async_work_group_copy(target + 1, from + 1, count - 1, done[0]);
  wait_group_events(1, done);
/*@ copy=in-a-loop */ for (int k = 0; k < count; k += 5) {
    event_t done = async_work_group_copy(to + k, source + k, min(5, count - k), 0);
    wait_group_events(1, &done);
  }
/*@ copy=in-a-loop.back */ for (int k = 0; k < count; k += 5)
    if (stride > 0) {
      event_t done = async_work_group_copy(target + k, from + k, min(5, count - k), 0);
      wait_group_events(1, &done);
    }
