package doctor

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// Build is a declared or installed driver, with the devices that it offers if it is on this machine.
type Build struct {
	Name      string        `json:"name"`
	Declared  bool          `json:"declared"`
	Vendor    string        `json:"vendor"`
	Source    matrix.Source `json:"source"`
	Package   string        `json:"package"`
	Version   string        `json:"version"`
	State     matrix.State  `json:"state"`
	Variants  []string      `json:"variants,omitzero"`
	Megabytes uint32        `json:"megabytes,omitzero"`
	Licence   string        `json:"licence,omitzero"`
	Advice    string        `json:"advice,omitzero"`
	Library   string        `json:"library,omitzero"`
	Devices   []Device      `json:"devices,omitzero"`
	Error     string        `json:"error,omitzero"`
}

// Inventory lists the builds of a matrix ("all" or a file) and the other installed drivers. It fetches nothing.
func Inventory(ctx context.Context, r *runner.Runner, matrixName string) ([]Build, error) {
	listed, err := matrix.List(ctx, matrixName)
	if err != nil {
		return nil, err
	}
	builds := make([]Build, len(listed))
	var probes sync.WaitGroup
	for i, b := range listed {
		builds[i] = Build{
			Name: b.Driver.Name, Declared: b.Declared, Vendor: b.Driver.Vendor, Source: b.Source, Package: b.Driver.Package,
			Version: b.Driver.Version, State: b.State, Variants: b.Variants, Megabytes: b.Megabytes, Licence: b.Licence,
			Advice: b.Advice, Library: b.Driver.Library,
		}
		if b.Ready() {
			probes.Go(func() {
				platforms, err := r.List(ctx, b.Driver)
				if builds[i].Devices = devicesOf(summarise(platforms)); err != nil {
					builds[i].Error = err.Error()
				}
			})
		}
	}
	probes.Wait()
	results.Rewrite(&builds, results.Printable)
	return builds, ctx.Err()
}

// Offer describes the build's devices, one a line, or says why there are none.
func (b Build) Offer() string {
	var lines []string
	for _, device := range b.Devices {
		lines = append(lines, fmt.Sprintf("%s: %s (OpenCL %s)", device.Type, device.Name, results.VersionNumber(device.Version)))
	}
	return cmp.Or(b.Advice, b.Error, strings.Join(lines, "\n"), "no device")
}
