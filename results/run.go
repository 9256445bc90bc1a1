// Package results holds what was seen: one Run for each device, and the files that store it.
//
// Comparisons use only the stable parts of a result: spec IDs, subcase keys and kinds of failure.
// Messages are evidence for people. The package knows nothing of Ginkgo or of drivers.
package results

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Run is one result file: one column of the grid at one time.
type Run struct {
	Format  int       `json:"format"`
	Tool    string    `json:"clconform"`
	Started time.Time `json:"started,omitzero"`
	Scope   Scope     `json:"scope"`
	Host    Host      `json:"host"`
	Driver  Driver    `json:"driver"`

	Platform Platform `json:"platform,omitzero"`
	// Device is nil where the findings belong to the driver: it offered no device, or did not load.
	Device *Device `json:"device,omitempty"`

	// Error says why the column could not be tested, through no fault that a spec could pin on the driver.
	Error string `json:"error,omitempty"`
	// Interrupted means that specs in Scope are missing because the run was stopped.
	Interrupted bool `json:"interrupted,omitempty"`

	// Specs is sorted by ID.
	Specs  []Spec  `json:"specs"`
	Trials []Trial `json:"trials,omitempty"`
}

// Host describes the machine, without naming it. A CPU driver compiles for this CPU.
type Host struct {
	OS         string `json:"os"`
	Arch       string `json:"arch"`
	CPU        string `json:"cpu"`
	StackBytes uint64 `json:"stack_bytes,omitempty"`
}

// Driver is the identity of a vendor library.
type Driver struct {
	Name      string `json:"name"`
	VariantOf string `json:"variant_of,omitempty"`
	Vendor    string `json:"vendor,omitempty"`
	Package   string `json:"package,omitempty"`
	Version   string `json:"version,omitempty"`
	// Library is the file's name without its folder.
	Library   string   `json:"library,omitempty"`
	SHA256    string   `json:"sha256,omitempty"`
	Env       []string `json:"env,omitempty"`
	ViaLoader bool     `json:"via_loader,omitempty"`
}

// Build returns the driver's name without its variant.
func (d Driver) Build() string { return cmp.Or(d.VariantOf, d.Name) }

// Family returns what the build is one version of: "pocl" for pocl-7.1.
func (d Driver) Family() string { return strings.TrimSuffix(d.Build(), "-"+d.Version) }

// Platform holds a platform's own strings.
type Platform struct {
	Name    string `json:"name"`
	Vendor  string `json:"vendor"`
	Version string `json:"version"`
	Profile string `json:"profile"`
}

// Speed is a coarse class of measured device speed; coarse, so that load does not change what runs.
type Speed string

// The classes of speed.
const (
	Native      Speed = "native"
	Interpreted Speed = "interpreted"
)

// Device holds a device's own strings and capabilities.
type Device struct {
	// Key pairs the device across runs: its type, numbered from the second on ("cpu", "cpu-2").
	Key           string `json:"key"`
	Type          string `json:"type"`
	Name          string `json:"name"`
	Vendor        string `json:"vendor"`
	Version       string `json:"version"`
	DriverVersion string `json:"driver_version"`
	CVersion      string `json:"c_version,omitempty"`
	Profile       string `json:"profile"`
	Speed         Speed  `json:"speed,omitempty"`

	Extensions []string `json:"extensions,omitempty"`
	Features   []string `json:"features,omitempty"`
	// Limits is keyed by query name, such as CL_DEVICE_MAX_WORK_GROUP_SIZE.
	Limits map[string]uint64 `json:"limits,omitempty"`
}

var versionNumber = regexp.MustCompile(`\d+\.\d+`)

// VersionNumber gives "3.0" for a driver's string such as "OpenCL 3.0 vendor text", and "" if it holds none.
func VersionNumber(text string) string { return versionNumber.FindString(text) }

// Trial is a spec run again with a workaround applied.
type Trial struct {
	Env     []string `json:"env,omitempty"`
	Options string   `json:"options,omitempty"`
	Spec    Spec     `json:"spec"`
}

// Under reports whether the trial is of that workaround.
func (t Trial) Under(env []string, options string) bool {
	return t.Options == options && slices.Equal(t.Env, env)
}

// Column pairs runs of one device over time.
type Column struct {
	Driver string `json:"driver"`
	// Device is a Device.Key, or empty for findings that belong to the driver.
	Device string `json:"device"`
}

func (c Column) String() string {
	if c.Device == "" {
		return c.Driver
	}
	return c.Driver + " · " + c.Device
}

// Column returns the column of the grid that the run fills.
func (r *Run) Column() Column {
	if r.Device == nil {
		return Column{Driver: r.Driver.Name}
	}
	return Column{Driver: r.Driver.Name, Device: r.Device.Key}
}

// Spec returns the result with that ID, or nil.
func (r *Run) Spec(id string) *Spec {
	at, found := slices.BinarySearchFunc(r.Specs, id, func(s Spec, id string) int { return strings.Compare(s.ID, id) })
	if !found {
		return nil
	}
	return &r.Specs[at]
}

// Sort restores the order that Spec relies on.
func (r *Run) Sort() {
	slices.SortFunc(r.Specs, func(a, b Spec) int { return strings.Compare(a.ID, b.ID) })
}

// Tally counts the specs of each verdict.
func (r *Run) Tally() map[Verdict]int {
	counts := map[Verdict]int{}
	for _, spec := range r.Specs {
		counts[spec.Verdict]++
	}
	return counts
}

// OtherCPU reports whether two runs of a CPU device were made on different models, for which it compiles differently.
func OtherCPU(a, b *Run) bool {
	return b.Device != nil && b.Device.Type == "cpu" && a.Host.CPU != b.Host.CPU
}

// Whole reports whether the run holds every spec that its release had for the column.
func (r *Run) Whole() bool {
	return len(r.Scope.Suites)+len(r.Scope.Focus) == 0 && r.Scope.Shard.Count <= 1 && r.Error == "" && !r.Interrupted
}
