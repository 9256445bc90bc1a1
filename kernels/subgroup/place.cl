#if defined(cl_khr_subgroups) && __OPENCL_C_VERSION__ < 300
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif

#ifdef REQUIRED_SIZE
#define KERNEL kernel __attribute__((intel_reqd_sub_group_size(REQUIRED_SIZE))) void
#else
#define KERNEL kernel void
#endif

/* Groups lie in a row along the first dimension, and items are numbered group by group. */
#define GROUP_SIZE (get_local_size(0) * get_local_size(1) * get_local_size(2))
#define IN_GROUP ((get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0))
#define ITEM (get_group_id(0) * GROUP_SIZE + IN_GROUP)

/* What an item says of its team: which it is, its own lane, the size, the largest size, and the number of teams. */
typedef struct {
  uint team, lane, size, most, teams;
} place;

#ifdef WHOLE_GROUP
#define PLACE {0, IN_GROUP, GROUP_SIZE, GROUP_SIZE, 1}
#else
#define PLACE {get_sub_group_id(), get_sub_group_local_id(), get_sub_group_size(), get_max_sub_group_size(), get_num_sub_groups()}
#endif
