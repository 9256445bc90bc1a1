package doctor

import (
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// Report is all that the doctor found. Its text is fit to publish.
type Report struct {
	Tool        string       `json:"tool"`
	Host        results.Host `json:"host"`
	Environment []string     `json:"environment,omitzero"`
	// Loader is nil where none was examined.
	Loader  *Loader  `json:"loader,omitzero"`
	Drivers []Driver `json:"drivers"`
	GPUs    []GPU    `json:"gpus,omitzero"`
	// DeviceTypes counts the devices of each type, and Working those that ran the kernel.
	DeviceTypes map[string]int `json:"device_types"`
	Working     int            `json:"working_devices"`
	// Findings has the warnings first.
	Findings []Finding `json:"findings,omitzero"`
}

// Loader is the system's ICD loader, and what programs see through it.
type Loader struct {
	Library string `json:"library"`
	// Version is the newest OpenCL whose calls it has all of.
	Version      string         `json:"version,omitzero"`
	Platforms    []Platform     `json:"platforms,omitzero"`
	NullPlatform []wire.Outcome `json:"null_platform,omitzero"`
	Error        string         `json:"error,omitzero"`
}

// Driver is one vendor library, loaded alone.
type Driver struct {
	Name    string `json:"name"`
	Version string `json:"version,omitzero"`
	Library string `json:"library"`
	// Standing is empty for a driver that the user named.
	Standing  matrix.Standing `json:"standing,omitzero"`
	Origin    string          `json:"origin,omitzero"`
	Platforms []Platform      `json:"platforms,omitzero"`
	Error     string          `json:"error,omitzero"`

	// died says that listing it ended or stalled the worker.
	died bool
}

// Platform is one platform with its devices.
type Platform struct {
	Name    string   `json:"name"`
	Version string   `json:"version"`
	Devices []Device `json:"devices,omitzero"`
}

// Device is one device. The kernel is not tried through the loader.
type Device struct {
	Type          string `json:"type"`
	Name          string `json:"name"`
	Vendor        string `json:"vendor"`
	Version       string `json:"version"`
	DriverVersion string `json:"driver_version"`
	Ran           bool   `json:"ran_kernel,omitzero"`
	Error         string `json:"error,omitzero"`
}

func (r Report) devices() (all []Device) {
	for _, driver := range r.Drivers {
		all = append(all, devicesOf(driver.Platforms)...)
	}
	return all
}

func devicesOf(platforms []Platform) (all []Device) {
	for _, platform := range platforms {
		all = append(all, platform.Devices...)
	}
	return all
}

func summarise(platforms []wire.Platform) (all []Platform) {
	for _, p := range platforms {
		platform := Platform{Name: p.Name, Version: p.Version}
		for _, d := range p.Devices {
			platform.Devices = append(platform.Devices,
				Device{Type: d.Type, Name: d.Name, Vendor: d.Vendor, Version: d.Version, DriverVersion: d.DriverVersion})
		}
		all = append(all, platform)
	}
	return all
}
