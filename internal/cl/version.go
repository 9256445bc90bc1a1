package cl

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
)

// Version is a version of the API or of OpenCL C.
type Version struct {
	Major, Minor int
}

var versionNumber = regexp.MustCompile(`(\d{1,3})\.(\d{1,3})`)

// ParseVersion finds the version in a string such as "OpenCL 3.0 vendor". Without one it gives the zero Version.
func ParseVersion(text string) Version {
	match := versionNumber.FindStringSubmatch(text)
	if match == nil {
		return Version{}
	}
	major, _ := strconv.Atoi(match[1])
	minor, _ := strconv.Atoi(match[2])
	return Version{major, minor}
}

// UnpackVersion reads a cl_version.
func UnpackVersion(packed uint32) Version {
	return Version{
		Major: int(packed >> (VERSION_MINOR_BITS + VERSION_PATCH_BITS)),
		Minor: int(packed >> VERSION_PATCH_BITS & (1<<VERSION_MINOR_BITS - 1)),
	}
}

// Compare orders versions, the older first.
func (v Version) Compare(other Version) int {
	return cmp.Or(cmp.Compare(v.Major, other.Major), cmp.Compare(v.Minor, other.Minor))
}

// AtLeast reports whether v is that version or a later one.
func (v Version) AtLeast(major, minor int) bool { return v.Compare(Version{major, minor}) >= 0 }

func (v Version) String() string { return fmt.Sprintf("%d.%d", v.Major, v.Minor) }

// Macro returns the version as __OPENCL_VERSION__ and its kin give it.
func (v Version) Macro() int { return 100*v.Major + 10*v.Minor }
