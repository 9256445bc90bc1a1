package doctor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clconform/clconform/matrix"
)

// String returns the report as plain lines, to be pasted into a bug report.
func (r Report) String() string {
	lines := []string{fmt.Sprintf("clconform %s on %s/%s, %s", r.Tool, r.Host.OS, r.Host.Arch, r.Host.CPU)}
	if len(r.Environment) > 0 {
		lines = append(lines, "Environment: "+strings.Join(r.Environment, " "))
	}
	if len(r.GPUs) > 0 {
		counts := map[string]int{}
		for _, gpu := range r.GPUs {
			counts[fmt.Sprintf("%s %s (%s)", gpu.Vendor, gpu.ID, cmp.Or(gpu.KernelDriver, "no kernel driver"))]++
		}
		lines = append(lines, "On the PCI bus: "+tally(counts))
	}
	if r.Loader != nil {
		lines = append(lines, r.Loader.lines()...)
	}
	for _, driver := range r.Drivers {
		lines = append(lines, driver.lines()...)
	}
	if len(r.Findings) > 0 {
		lines = append(lines, "")
	}
	for _, f := range r.Findings {
		lines = append(lines, fmt.Sprintf("%s [%s] %s", strings.ToUpper(string(f.Severity)), f.Code, f.Subject), "  "+f.Cause, "  "+f.Remedy)
	}
	lines = append(lines, "", fmt.Sprintf("Devices: %s. %d of %d ran the kernel.", cmp.Or(tally(r.DeviceTypes), "none"), r.Working, len(r.devices())))
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "\n")
}

func tally(counts map[string]int) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%d %s", counts[name], name))
	}
	return strings.Join(parts, ", ")
}

func (l Loader) lines() []string {
	if l.Error != "" {
		return []string{"", "Loader " + l.Library + ": unusable"}
	}
	lines := []string{"", fmt.Sprintf("Loader %s, OpenCL %s", l.Library, l.Version)}
	for i, platform := range l.Platforms {
		types := map[string]int{}
		for _, device := range platform.Devices {
			types[device.Type]++
		}
		lines = append(lines, fmt.Sprintf("  platform %d: %s: %s", i, platform.Name, cmp.Or(tally(types), "no device")))
	}
	if len(l.Platforms) == 0 {
		lines = append(lines, "  no platform")
	}
	for _, outcome := range l.NullPlatform {
		lines = append(lines, fmt.Sprintf("  %s: %s", outcome.Call, outcome.Result))
	}
	return append(lines, "")
}

func (d Driver) lines() []string {
	if d.Standing == matrix.Hidden {
		return nil
	}
	lines := []string{strings.TrimSpace("Driver "+d.Name+" "+d.Version) + ": " + d.Library}
	switch {
	case d.Error != "":
		return append(lines, "  no platform: see below")
	case len(d.Platforms) == 0:
		return append(lines, "  no platform")
	}
	for _, platform := range d.Platforms {
		lines = append(lines, "  "+platform.Name+", "+platform.Version)
		if len(platform.Devices) == 0 {
			lines = append(lines, "    no device")
		}
		for _, device := range platform.Devices {
			outcome := "FAILED the kernel"
			if device.Ran {
				outcome = "ran the kernel"
			}
			lines = append(lines, fmt.Sprintf("    %s %s, driver %s: %s", device.Type, device.Name, device.DriverVersion, outcome))
		}
	}
	return lines
}
