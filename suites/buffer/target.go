package buffer

import (
	"slices"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/kernels"
)

// home is one way to give a buffer its memory and its first content.
type home struct {
	name  string
	flags cl.MemFlags
	// skew moves the host pointer off its page boundary.
	skew int
}

var (
	copied = home{name: "copy", flags: cl.MEM_COPY_HOST_PTR}
	used   = home{name: "use", flags: cl.MEM_USE_HOST_PTR}
	homes  = []home{
		copied, used, {name: "use-unaligned", flags: cl.MEM_USE_HOST_PTR, skew: 3},
		{name: "alloc", flags: cl.MEM_ALLOC_HOST_PTR}, {name: "device"},
	}
)

// target is a buffer or a sub-buffer with a model of its bytes.
type target struct {
	mem cl.Mem
	// model is what mem should hold. It is part of rootModel, as mem is of root.
	model     []byte
	root      *Buffer
	rootModel []byte
	// host is the memory behind a target that uses a host pointer.
	host []byte
}

// maker makes a target of a size: home.whole or home.part.
type maker func(h home, size int) *target

// whole makes a buffer of seeded bytes.
func (h home) whole(size int) *target { return h.wholeOn(&Dev.Session, size) }

func (h home) wholeOn(s *Session, size int) *target {
	t := &target{model: Noise(size)}
	var pointer []byte
	switch {
	case h.flags&cl.MEM_USE_HOST_PTR != 0:
		t.host = Host(slices.Concat(make([]byte, h.skew), t.model))[h.skew:]
		pointer = t.host
	case h.flags&cl.MEM_COPY_HOST_PTR != 0:
		pointer = slices.Clone(t.model)
	}
	t.mem = Own(CL.CreateBuffer(s.Context(), h.flags, size, pointer))
	if pointer == nil {
		OK(write(t.mem, 0, t.model)(command.With{Queue: s.Queue(), Blocking: true}))
		s.Finish()
	}
	t.root, t.rootModel = s.Wrap(t.mem, t.model), t.model
	return t
}

// part makes a sub-buffer with room on both sides, so that an origin that is lost or counted twice shows.
func (h home) part(size int) *target {
	RequireOpenCL(V11)
	return h.whole(4*Dev.Align+size).sub(Dev.Align, size)
}

func (t *target) sub(origin, size int) *target {
	sub := *t
	sub.mem, sub.model = Own(subBuffer(t.mem, 0, origin, size)), t.model[origin:origin+size]
	if t.host != nil {
		sub.host = t.host[origin : origin+size]
	}
	return &sub
}

func subBuffer(parent cl.Mem, flags cl.MemFlags, origin, size int) cl.Made[cl.Mem] {
	return CL.CreateSubBuffer(parent, flags, cl.BUFFER_CREATE_TYPE_REGION, cl.BytesOf(cl.Region{Origin: origin, Size: size}))
}

// expectModel asserts that the whole allocation, and the target through its own handle, match the model.
func (t *target) expectModel() {
	Expect(t.root).To(Hold(t.rootModel))
	if t.mem != t.root.Mem {
		Expect(Dev.Wrap(t.mem, t.model)).To(Hold(t.model), "read through the sub-buffer")
	}
}

// padded makes a buffer in the middle of host memory, where a bad range that is wrongly accepted does no harm.
func padded(size int) *target {
	return home{flags: cl.MEM_USE_HOST_PTR, skew: 4096}.whole(size)
}

// span is a range of bytes, and how many of the buffer follow it.
type span struct{ offset, size, after int }

func (s span) String() string { return Key("offset=%d/size=%d", s.offset, s.size) }
func (s span) total() int     { return s.offset + s.size + s.after }

func (s span) of(memory []byte) []byte { return memory[s.offset:][:s.size] }

var spans = []span{
	{0, 1, 0}, {1, 1, 9}, {3, 13, 0}, {0, 64, 64}, {16, 255, 5}, {127, 257, 3}, {4095, 4097, 1}, {4096, 65536, 300},
}

// eachTransfer runs a subcase for homes, spans and those styles in combination.
func eachTransfer(styles []command.Style, body func(home, span, command.Style)) {
	for _, c := range Combinations(len(spans), len(homes), len(styles)) {
		s, h, style := spans[c[0]], homes[c[1]], styles[c[2]]
		Subcase(Key("%v/%s/%s", s, h.name, style.Name), func() { body(h, s, style) })
	}
}

// blend runs a kernel that mixes src into dst, and does the same to dst's model.
func blend(dst, src *target) {
	kernel := Dev.Program(kernels.Source("buffer/bytes.cl")).Kernel("blend")
	kernel.Run(Items(len(dst.model), 1), Value(dst.mem), Value(src.mem))
	blendModel(dst, src)
}

func blendModel(dst, src *target) {
	for i := range dst.model {
		dst.model[i] = dst.model[i]*3 + src.model[i]
	}
}
