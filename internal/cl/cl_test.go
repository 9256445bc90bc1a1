package cl

import (
	"testing"

	. "github.com/onsi/gomega"
)

func TestStructsHaveTheirCSizes(t *testing.T) {
	sizes := []int{SizeOf[ImageFormat](), SizeOf[ImageDesc](), SizeOf[Region](), SizeOf[NameVersion]()}
	NewWithT(t).Expect(sizes).To(Equal([]int{8, 72, 16, 68}))
}

func TestAMissingEntryPointIsNeverCalled(t *testing.T) {
	g := NewWithT(t)
	var missed []string
	api := &API{OnMissing: func(f *Function) { missed = append(missed, f.Name) }}

	g.Expect(api.Finish(0).Status).To(Equal(INVALID_OPERATION))
	g.Expect(api.CreateUserEvent(0)).To(And(HaveField("Status", INVALID_OPERATION), HaveField("Handle", Event(0))))
	g.Expect(api.SVMAlloc(0, 0, 1, 0)).To(BeZero())
	g.Expect(missed).To(Equal([]string{"clFinish", "clCreateUserEvent", "clSVMAlloc"}))
}

func TestVersions(t *testing.T) {
	g := NewWithT(t)
	g.Expect(ParseVersion("OpenCL C 1.2 PoCL 7.1")).To(Equal(Version{1, 2}))
	g.Expect(ParseVersion("none")).To(BeZero())
	g.Expect(UnpackVersion(3<<22 | 1<<12 | 5)).To(Equal(Version{3, 1}))
	g.Expect(Version{3, 0}.AtLeast(2, 2)).To(BeTrue())
	g.Expect(Version{3, 0}.AtLeast(3, 1)).To(BeFalse())
}
