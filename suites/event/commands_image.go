package event

import (
	"bytes"

	transfer "github.com/clconform/clconform/internal/rig/command"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
)

var imageCommands = []command{
	{"read-image", cl.COMMAND_READ_IMAGE, prepareReadImage},
	{"write-image", cl.COMMAND_WRITE_IMAGE, prepareWriteImage},
	{"copy-image", cl.COMMAND_COPY_IMAGE, prepareCopyImage},
	{"fill-image", cl.COMMAND_FILL_IMAGE, prepareFillImage},
	{"image-to-buffer", cl.COMMAND_COPY_IMAGE_TO_BUFFER, prepareImageToBuffer},
	{"buffer-to-image", cl.COMMAND_COPY_BUFFER_TO_IMAGE, prepareBufferToImage},
	{"map-image", cl.COMMAND_MAP_IMAGE, prepareMapImage},
}

var pixels = []int{side, side, 1}

// newImage uses a format that every device with images must have.
func newImage(content []byte) cl.Mem {
	Require(Dev.Images, "images")
	format := cl.ImageFormat{Order: cl.RGBA, Type: cl.UNSIGNED_INT8}
	return Own(CL.CreateImage2D(Dev.Context(), cl.MEM_READ_ONLY|cl.MEM_COPY_HOST_PTR, &format, side, side, 0, content))
}

// imageFor makes the destination of a command that is to write that data.
func imageFor(data []byte) (image cl.Mem, verify func()) {
	image = newImage(Poison[byte](size))
	return image, func() {
		content := Host(Poison[byte](size))
		OK(CL.EnqueueReadImage(Dev.Queue(), image, true, origin, pixels, 0, 0, content, 0, nil, nil))
		Expect(content).To(Hold(data))
	}
}

func prepareReadImage() sample {
	data := Noise(size)
	from, to := newImage(data), Host(Poison[byte](size))
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueReadImage(q, from, false, origin, pixels, 0, 0, to, n, list, e)
	}, holds(to, data)}
}

func prepareWriteImage() sample {
	from := Host(Noise(size))
	to, verify := imageFor(from)
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueWriteImage(q, to, false, origin, pixels, 0, 0, from, n, list, e)
	}, verify}
}

func prepareCopyImage() sample {
	data := Noise(size)
	from := newImage(data)
	to, verify := imageFor(data)
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueCopyImage(q, from, to, origin, origin, pixels, n, list, e)
	}, verify}
}

func prepareFillImage() sample {
	RequireOpenCL(V12)
	colour := cl.BytesOf([4]uint32{11, 22, 33, 44})
	to, verify := imageFor(bytes.Repeat([]byte{11, 22, 33, 44}, words))
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueFillImage(q, to, colour, origin, pixels, n, list, e)
	}, verify}
}

func prepareImageToBuffer() sample {
	data := Noise(size)
	from, to := newImage(data), Dev.Buffer(Poison[byte](size))
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueCopyImageToBuffer(q, from, to.Mem, origin, pixels, 0, n, list, e)
	}, holds(to, data)}
}

func prepareBufferToImage() sample {
	from := Dev.Buffer(Noise(size))
	to, verify := imageFor(from.Initial)
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueCopyBufferToImage(q, from.Mem, to, 0, origin, pixels, n, list, e)
	}, verify}
}

func prepareMapImage() sample {
	data := Noise(size)
	from := newImage(data)
	mapped, firstRow := &transfer.Mapping{Mem: from}, data[:size/side]
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return mapped.Keep(Dev.Queue(), CL.EnqueueMapImage(q, from, false, cl.MAP_READ, origin, pixels, new(int), nil, n, list, e))
	}, shows(mapped, firstRow)}
}
