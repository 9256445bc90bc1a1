package doctor

// Severity says whether a finding needs attention.
type Severity string

// The severities. A healthy machine gets no Warning.
const (
	Warning Severity = "warning"
	Note    Severity = "note"
	// whenNothingWorks is for what is normal beside a working device, and the explanation without one.
	whenNothingWorks Severity = "undecided"
)

// Code names a kind of finding, for scripts. docs/doctor.md describes each.
type Code string

// The codes.
const (
	NoDriver          Code = "no-driver"
	BadICDFile        Code = "bad-icd-file"
	MissingLibrary    Code = "missing-library"
	OtherArchitecture Code = "other-architecture"
	CannotLoad        Code = "cannot-load"
	DriverCrash       Code = "driver-crash"
	DriverHang        Code = "driver-hang"
	NoPlatform        Code = "no-platform"
	NoDevice          Code = "no-device"
	NoLinker          Code = "no-linker"
	UnknownCPU        Code = "unknown-cpu"
	KernelFailed      Code = "kernel-failed"
	SpaceInPath       Code = "space-in-path"
	CxxRuntimeClash   Code = "cxx-runtime-clash"
	Unregistered      Code = "unregistered"
	Hidden            Code = "hidden"
	AddedDrivers      Code = "added-drivers"
	NoLoader          Code = "no-loader"
	LoaderFails       Code = "loader-fails"
	OldLoader         Code = "old-loader"
	LostPlatform      Code = "lost-platform"
	EmptyFirst        Code = "first-platform-empty"
	NoGPU             Code = "no-gpu"
	NoKernelDriver    Code = "gpu-no-kernel-driver"
	NoDeviceNode      Code = "gpu-no-device-node"
	NoPermission      Code = "gpu-no-permission"
	NoGPUDriver       Code = "gpu-no-opencl-driver"
)

// Finding is one diagnosis.
type Finding struct {
	Code     Code     `json:"code"`
	Severity Severity `json:"severity"`
	// Subject is the driver or GPU concerned, if there is one.
	Subject string `json:"subject,omitzero"`
	Cause   string `json:"cause"`
	Remedy  string `json:"remedy"`
}
