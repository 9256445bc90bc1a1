package kernel

import (
	"fmt"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

// slot is the room that values.cl gives each value.
const slot = 128

var (
	widths     = []int{1, 2, 3, 4, 8, 16}
	scalarSize = map[string]int{"char": 1, "short": 2, "int": 4, "float": 4, "long": 8, "double": 8}
)

// valueTypes are in an order that needs padding between them.
func valueTypes() []string {
	types := []string{"char", "int", "short", "float"}
	if Dev.HasLong() {
		types = append(types, "char", "long")
	}
	if Dev.Has("cl_khr_fp64") {
		types = append(types, "double")
	}
	return types
}

// ordinaryBytes are negative as integers, and finite and normal as floating point, in any type.
func ordinaryBytes(n int) []byte {
	noise := Noise(n)
	return Generate(n, func(i int) byte { return noise[i]&0x3F | 0x80 })
}

func expectValuesToArrive(width int) {
	types := valueTypes()
	text := kernels.Render("kernel/values.cl", struct {
		Types  []string
		Widths []int
		Double bool
	}{types, widths, slices.Contains(types, "double")})
	want, out := Poison[byte](slot*len(types)), Out[byte](slot*len(types))
	args, room := []Arg{out}, width
	if width == 3 {
		room = 4
	}
	for i, name := range types {
		value := ordinaryBytes(scalarSize[name] * room)
		copy(want[slot*i:], value[:scalarSize[name]*width])
		args = append(args, Raw(value))
	}

	Dev.Program(text).Kernel(fmt.Sprintf("width_%d", width)).Run(oneItem, args...)

	Expect(out).To(Hold(want))
}

var _ = Describe("arguments", rule.API("clSetKernelArg"), needs.OpenCL(1, 1), func() {
	It("passes scalars and vectors of every type", ID("values"), func() {
		for _, width := range widths {
			Subcase(Key("width=%d", width), func() {
				Require(width < 8 || !Dev.Embedded, "the full profile's room for arguments")
				expectValuesToArrive(width)
			})
		}
	})

	It("keeps the sign of narrow integers", ID("narrow"), func() {
		out := Out[int32](4)

		named("widen").Run(oneItem, out, Value[int8](-100), Value[uint8](200), Value[int16](-30000), Value[uint16](60000))

		Expect(out).To(Hold([]int32{-100, 200, -30000, 60000}))
	})

	It("passes structs and unions of odd sizes side by side", ID("structs"), func() {
		type padded struct {
			c int8
			i int32
			s int16
		}
		type withVector struct {
			c int8
			_ [15]byte
			v [4]int32
		}
		out := Out[int32](13)

		named("structs").Run(oneItem, out, Value[int8](1), Value(padded{2, 3, 4}), Value([3]int8{5, 99, 6}),
			Value(withVector{c: 7, v: [4]int32{8, 99, 99, 9}}), Value([8]int8{7: 10}), Value([4]int32{11, 99, 99, 12}), Value[int8](13))

		Expect(out).To(Hold([]int32{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}))
	})

	It("passes as many bytes as the device claims", ID("most-bytes"), rule.API("CL_DEVICE_MAX_PARAMETER_SIZE"), func() {
		// Beyond this the cost of compiling outgrows what a larger list could show.
		limit := min(Info[int](Dev.Query(cl.DEVICE_MAX_PARAMETER_SIZE)), ByTier(4096, 16384))
		data := cl.View[[2]uint32](Noise(max(limit/8-1, 1) * 8))
		out := Out[[2]uint32](len(data))
		args := Generate(len(data), func(i int) Arg { return Value(data[i]) })

		Dev.Program(kernels.Render("kernel/most_bytes.cl", data)).Kernel("most_bytes").Run(oneItem, append([]Arg{out}, args...)...)

		Expect(out).To(Hold(data))
	})

	It("passes buffers, or NULL, as global and constant pointers", ID("pointers"), func() {
		for _, way := range []struct {
			name string
			arg  func(in *Array[int32]) Arg
			want []int32
		}{
			{"same-buffer-twice", func(in *Array[int32]) Arg { return in }, []int32{20, 30}},
			{"null-handle", func(*Array[int32]) Arg { return Value(cl.Mem(0)) }, []int32{-1, -2}},
			{"null-value", func(*Array[int32]) Arg { return nullValue(cl.SizeOf[cl.Mem]()) }, []int32{-1, -2}},
		} {
			Subcase(way.name, func() {
				k, out, before := named("pointers"), Out[int32](2), In([]int32{1, 2, 3})
				k.Run(oneItem, out, before, before)

				arg := way.arg(In([]int32{10, 20, 30}))
				k.Run(oneItem, out, arg, arg)

				Expect(out).To(Hold(way.want))
			})
		}
	})

	It("gives local arguments aligned room of their own, of the latest size", ID("locals"), func() {
		for _, sizes := range [][]int{{1}, {13}, {3, 301, 5}} {
			Subcase(Key("n=%v", sizes), func() {
				k := named("locals")
				for _, n := range sizes {
					out := Out[int32](3 * n)
					k.Run(oneItem, out, Local(n), Local(16*n), Local(4*n), Value(int32(n)))
					Expect(out).To(Hold(localsResult(n)))
				}
			})
		}
	})

	It("copies a value when it is set", ID("copied"), func() {
		out, other := Out[int32](1), Out[int32](1)
		k, handle, value := named("put"), Host([]cl.Mem{out.Mem}), Host([]int32{7})
		k.SetArgs(Raw(cl.Bytes(handle)), Value[int32](0), Raw(cl.Bytes(value)))

		handle[0], value[0] = other.Mem, 99
		k.Run(oneItem)

		Expect(out).To(Hold([]int32{7}))
	})

	It("keeps the other arguments when one changes, in any order of setting", ID("kept"), func() {
		k, out := named("put"), Out[int32](3)
		setInt(k, valueArg, 7)
		setInt(k, indexArg, 2)
		OK(out.Set(k.Handle, outArg))
		k.Run(oneItem)
		setInt(k, indexArg, 1)
		k.Run(oneItem)
		setInt(k, valueArg, 8)
		setInt(k, indexArg, 0)
		k.Run(oneItem)

		Expect(out).To(Hold([]int32{8, 7, 7}))
	})

	It("gives a queued launch the arguments that it was enqueued with", ID("fixed-at-enqueue"), func() {
		held := func(enqueue func(queue cl.Queue, after []cl.Event)) {
			queue, gate := Dev.NewQueue(Dev.ID, 0), Dev.Gate()
			enqueue(queue, []cl.Event{gate})
			OpenGate(gate)
			OK(CL.Finish(queue))
		}
		Subcase("values-and-buffers", func() {
			first, second := Out[int32](2), Out[int32](2)
			k := named("put")
			held(func(queue cl.Queue, after []cl.Event) {
				for i, out := range []*Array[int32]{first, second, first, second} {
					k.SetArgs(out, Value(int32(i/2)), Value(int32(10+i)))
					OK(launch(queue, k.Handle, after...))
				}
				setInt(k, valueArg, 99)
			})
			Expect(first).To(Hold([]int32{10, 12}))
			Expect(second).To(Hold([]int32{11, 13}))
		})
		Subcase("local-sizes", func() {
			const n = 13
			k, out := named("locals"), Out[int32](3*n)
			held(func(queue cl.Queue, after []cl.Event) {
				k.SetArgs(out, Local(n), Local(16*n), Local(4*n), Value[int32](n))
				OK(launch(queue, k.Handle, after...))
				k.SetArgs(out, Local(1), Local(16), Local(4))
			})
			Expect(out).To(Hold(localsResult(n)))
		})
	})

	It("keeps two kernels of one function apart", ID("two-kernels"), func() {
		out := Out[int32](2)
		first, second := put(out, 0, 7), put(out, 1, 8)

		first.Run(oneItem)
		second.Run(oneItem)

		Expect(out).To(Hold([]int32{7, 8}))
	})

	It("lets threads make and launch kernels of one program at once", ID("threads"), rule.API("shared-opencl-objects"), func() {
		SkipIfSlow()
		const threads, rounds = 4, 40
		shared, outs := program(), Generate(threads, func(int) *Array[int32] { return Out[int32](rounds) })
		queues := Generate(threads, func(int) cl.Queue { return Dev.NewQueue(Dev.ID, 0) })

		Parallel(threads, func(thread int) {
			for round := range int32(rounds) {
				k := shared.Kernel("put")
				k.SetArgs(outs[thread], Value(round), Value(1000*int32(thread+1)+round))
				OK(launch(queues[thread], k.Handle))
			}
			OK(CL.Finish(queues[thread]))
		})

		for thread, out := range outs {
			Expect(out).To(Hold(Generate(rounds, func(round int) int32 { return int32(1000*(thread+1) + round) })))
		}
	})
})

// nullValue passes NULL with that size.
type nullValue = Local

func localsResult(n int) (want []int32) {
	for i := range int32(n) {
		want = append(want, i%100, 2*(1000+i), 2000+i)
	}
	return want
}
