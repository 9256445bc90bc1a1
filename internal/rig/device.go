package rig

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// Device is what a device claims, and a Session on it. An answer that the driver refuses is left at zero here:
// the platform suite holds it to account.
type Device struct {
	Session
	API *cl.API
	// Others are the platform's other devices.
	Others []cl.Device

	Type cl.DeviceType
	// Version is the lower of the platform's and the device's. CVersion is the newest OpenCL C.
	Version, CVersion cl.Version
	Embedded          bool
	Images, Compiler  bool
	// Extensions and Features are sorted.
	Extensions, Features []string

	// Align is the alignment of a sub-buffer's origin, in bytes.
	Align                                  int
	MaxGroup, LocalMem, MaxAlloc, MaxUnits int
	MaxItems                               [3]int

	// SVM is CL_DEVICE_SVM_CAPABILITIES, and 0 before OpenCL 2.0.
	SVM uint64

	Speed results.Speed
	// UsualGroup is the group limit of a plain kernel, which may be far below MaxGroup, or 0 if it is not known.
	UsualGroup int
}

// maxClaim keeps an absurd limit from overflowing a spec's arithmetic.
const maxClaim = 1 << 40

// Inspect reads a device's claims. For a platform without devices, id is 0.
func Inspect(api *cl.API, id cl.Device, all []cl.Device) *Device {
	d := &Device{API: api, Version: api.Version, Session: Session{ID: id, Devices: []cl.Device{id}}}
	if id == 0 {
		return d
	}
	d.Others = slices.DeleteFunc(slices.Clone(all), func(other cl.Device) bool { return other == id })
	d.Type = Claimed[cl.DeviceType](d, cl.DEVICE_TYPE)
	if own := cl.ParseVersion(d.text(cl.DEVICE_VERSION)); own.AtLeast(1, 0) && own.Compare(d.Version) < 0 {
		d.Version = own
	}
	d.Embedded = d.text(cl.DEVICE_PROFILE) == "EMBEDDED_PROFILE"
	d.Images = Claimed[uint32](d, cl.DEVICE_IMAGE_SUPPORT) != 0
	compiler, err := cl.Value[uint32](api.DeviceInfo(id, cl.DEVICE_COMPILER_AVAILABLE))
	d.Compiler = compiler != 0 || err != nil
	d.Extensions = slices.Compact(slices.Sorted(strings.FieldsSeq(d.text(cl.DEVICE_EXTENSIONS))))
	d.inspectLanguage()

	size := func(param cl.Param) int { return int(min(Claimed[uint64](d, param), maxClaim)) }
	d.Align = max(1, int(Claimed[uint32](d, cl.DEVICE_MEM_BASE_ADDR_ALIGN)/8))
	d.MaxGroup, d.LocalMem = size(cl.DEVICE_MAX_WORK_GROUP_SIZE), size(cl.DEVICE_LOCAL_MEM_SIZE)
	d.MaxAlloc, d.MaxUnits = size(cl.DEVICE_MAX_MEM_ALLOC_SIZE), int(Claimed[uint32](d, cl.DEVICE_MAX_COMPUTE_UNITS))
	if d.Version.AtLeast(2, 0) {
		d.SVM = Claimed[uint64](d, cl.DEVICE_SVM_CAPABILITIES)
	}
	items, _ := cl.Values[uint64](api.DeviceInfo(id, cl.DEVICE_MAX_WORK_ITEM_SIZES))
	for i := range min(len(items), len(d.MaxItems)) {
		d.MaxItems[i] = int(min(items[i], maxClaim))
	}
	return d
}

func (d *Device) inspectLanguage() {
	d.CVersion = cl.Version{Major: 1}
	if d.Version.AtLeast(1, 1) {
		d.CVersion = cmp.Or(cl.ParseVersion(d.text(cl.DEVICE_OPENCL_C_VERSION)), d.CVersion)
	}
	if !d.Version.AtLeast(3, 0) {
		return
	}
	versions, _ := cl.Values[cl.NameVersion](d.API.DeviceInfo(d.ID, cl.DEVICE_OPENCL_C_ALL_VERSIONS))
	for _, entry := range versions {
		if version := cl.UnpackVersion(entry.Version); version.Compare(d.CVersion) > 0 {
			d.CVersion = version
		}
	}
	features, _ := cl.Values[cl.NameVersion](d.API.DeviceInfo(d.ID, cl.DEVICE_OPENCL_C_FEATURES))
	for _, entry := range features {
		d.Features = append(d.Features, cl.GoString(entry.Name[:]))
	}
	slices.Sort(d.Features)
	d.Features = slices.Compact(d.Features)
}

// Claimed returns a number that the device reports, or 0 where it refuses to.
func Claimed[T ~uint32 | ~uint64](d *Device, param cl.Param) T {
	value, err := cl.Value[T](d.API.DeviceInfo(d.ID, param))
	if err != nil {
		return 0
	}
	return value
}

func (d *Device) text(param cl.Param) string {
	text, _ := cl.Text(d.API.DeviceInfo(d.ID, param))
	return text
}

// Has reports whether the device lists that extension or OpenCL C feature.
func (d *Device) Has(name string) bool {
	return slices.Contains(d.Extensions, name) || slices.Contains(d.Features, name)
}

// HasLong reports whether kernels may use 64-bit integers.
func (d *Device) HasLong() bool {
	return !d.Embedded || d.Has("cles_khr_int64") || d.Has("__opencl_c_int64")
}

// Slow reports whether the device is an interpreter, for which specs keep their sizes small.
func (d *Device) Slow() bool { return d.Speed == results.Interpreted }

// Std returns the build option for the newest OpenCL C of the device. Without it a build uses 1.x.
func (d *Device) Std() string {
	if !d.CVersion.AtLeast(2, 0) {
		return ""
	}
	return fmt.Sprintf("-cl-std=CL%v", d.CVersion)
}

// usable reports whether the shared queue still works, so that one spec's damage does not fail those after it.
func (d *Device) usable() bool {
	if d.queue == 0 {
		return true
	}
	word := []byte{1, 2, 3, 4}
	buffer := CL.CreateBuffer(d.context, cl.MEM_READ_WRITE, len(word), nil)
	if buffer.Status != cl.SUCCESS {
		return false
	}
	defer CL.ReleaseMemObject(buffer.Handle)
	return CL.EnqueueWriteBuffer(d.queue, buffer.Handle, true, 0, len(word), word, 0, nil, nil).Status == cl.SUCCESS &&
		CL.Finish(d.queue).Status == cl.SUCCESS
}
