// Each work-item changes its own pixel twice, and must see its first change.
kernel void update(read_write image2d_t image)
{
    int2 place = (int2)(get_global_id(0), get_global_id(1));
    write_imageui(image, place, read_imageui(image, place).yzwx);
    atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
    write_imageui(image, place, read_imageui(image, place) ^ (uint4)(1, 2, 3, 4));
}
