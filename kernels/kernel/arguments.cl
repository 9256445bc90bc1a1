kernel void put(global int *out, int index, int value)
{
    out[index] = value;
}

// Its name starts with the name of the kernel that it calls.
kernel void put_negated(global int *out, int index, int value)
{
    put(out, index, -value);
}

kernel void nothing(void) {}

int not_a_kernel(int value) { return value; }

kernel void widen(global int *out, char c, uchar uc, short s, ushort us)
{
    out[0] = c;
    out[1] = uc;
    out[2] = s;
    out[3] = us;
}

typedef struct { char c; } one_byte;
typedef struct { char c[3]; } three_bytes;
typedef struct { char c; int i; short s; } padded;
typedef struct { int i[4]; } four_ints;
typedef struct { char c; int4 v; } with_vector;
typedef union { int i; char c[8]; } either;

kernel void structs(global int *out, one_byte a, padded b, three_bytes c, with_vector d, either e, four_ints f, char last)
{
    out[0] = a.c;
    out[1] = b.c;
    out[2] = b.i;
    out[3] = b.s;
    out[4] = c.c[0];
    out[5] = c.c[2];
    out[6] = d.c;
    out[7] = d.v.x;
    out[8] = d.v.w;
    out[9] = e.c[7];
    out[10] = f.i[0];
    out[11] = f.i[3];
    out[12] = last;
}

kernel void pointers(global int *out, global const int *in_global, constant int *in_constant)
{
    out[0] = in_global ? in_global[1] : -1;
    out[1] = in_constant ? in_constant[2] : -2;
}

// Fills three local arrays, and only then reads them, so that any overlap shows.
kernel void locals(global int *out, local char *bytes, local int4 *vectors, local int *ints, int n)
{
    for (int i = 0; i < n; i++) {
        bytes[i] = (char)(i % 100);
        vectors[i] = (int4)(1000 + i);
        ints[i] = 2000 + i;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < n; i++) {
        out[3 * i] = bytes[i];
        out[3 * i + 1] = vectors[i].x + vectors[i].w;
        out[3 * i + 2] = ints[i];
    }
}

kernel void sized(global int *out, char c, short s, int i, float f, int3 i3, float4 f4, char16 c16, four_ints st, local int *shared)
{
    *out = c + s + i + (int)f + i3.z + (int)f4.w + c16.sf + st.i[3];
}

kernel __attribute__((reqd_work_group_size(2,1,1))) __attribute__((vec_type_hint(int4)))
void in_pairs(global int *out)
{
    out[get_global_id(0)] = 1;
}

kernel __attribute__((work_group_size_hint(4,2,1)))
void hinted(global int *out)
{
    *out = 1;
}

kernel void shape(global int *out)
{
    out[0] = get_work_dim();
    out[1] = get_global_size(0);
    out[2] = get_local_size(0);
    out[3] = get_global_id(0);
}
