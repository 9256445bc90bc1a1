package runner

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/klauspost/cpuid/v2"

	"github.com/clconform/clconform/internal/pattern"
	"github.com/clconform/clconform/internal/runner/process"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/version"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// DeviceFilter picks devices by type ("gpu"), by number within a type ("cpu-2"), by index within their driver, or by a part of
// their name, which may be a glob. Empty picks all.
type DeviceFilter string

// Exactly returns the filter that picks that device alone. A bare type would pick all of its kind.
func Exactly(device *results.Device) DeviceFilter {
	if device.Key == device.Type {
		return DeviceFilter(device.Key + "-1")
	}
	return DeviceFilter(device.Key)
}

// Validate refuses a malformed glob.
func (f DeviceFilter) Validate() error {
	_, err := pattern.Compile(string(f))
	return err
}

// Picks reports whether the filter picks the driver's device with that index.
func (f DeviceFilter) Picks(device results.Device, index int) bool {
	text := strings.ToLower(string(f))
	if number, err := strconv.Atoi(text); err == nil && number < 100 { // larger numbers are model names
		return number == index
	}
	if slices.Contains([]string{"cpu", "gpu", "accelerator", "custom"}, text) {
		return text == device.Type
	}
	inName, err := pattern.Compile("*" + text + "*")
	return text == string(Exactly(&device)) || err == nil && inName.Match(strings.ToLower(device.Name))
}

// ThisHost describes the machine as a result file does.
func ThisHost() results.Host {
	cpu := cmp.Or(strings.TrimSpace(cpuid.CPU.BrandName), "unknown")
	// Virtual machines give one brand name to several generations, which compilers tell apart.
	if cpuid.CPU.Family != 0 {
		cpu += fmt.Sprintf(" (family %d, model %d)", cpuid.CPU.Family, cpuid.CPU.Model)
	}
	return results.Host{OS: runtime.GOOS, Arch: runtime.GOARCH, CPU: cpu, StackBytes: process.FixLimits()}
}

// columns lists a driver's devices. A driver that cannot be listed gives one column that holds the error.
func (r *Runner) columns(ctx context.Context, plan *Plan, driver matrix.Driver, started time.Time) []*column {
	specs := slices.DeleteFunc(slices.Clone(plan.Specs), func(spec wire.Listing) bool {
		return len(driver.Suites) > 0 && !slices.Contains(driver.Suites, spec.Suite())
	})
	if len(specs) == 0 && len(driver.Suites) > 0 {
		return nil
	}
	platforms, err := r.List(ctx, driver)
	if ctx.Err() != nil {
		return nil
	}
	identity := identify(driver)
	newColumn := func(platform wire.Platform, device *results.Device, target wire.Target, trouble string) *column {
		run := &results.Run{
			Format: results.Format, Tool: version.String(), Started: started, Scope: plan.Scope, Host: ThisHost(),
			Driver: identity, Platform: platform.Platform, Device: device, Error: trouble,
		}
		run.Driver.Vendor = cmp.Or(driver.Vendor, platform.Vendor)
		return &column{runner: r, plan: plan, driver: driver, target: target, run: run, specs: specs}
	}
	switch {
	case err != nil && driver.MayBeEmpty && strings.HasPrefix(err.Error(), wire.RefusesPlatforms):
		return plan.note(driver, err.Error())
	case err != nil:
		return []*column{newColumn(wire.Platform{}, nil, wire.Target{}, err.Error())}
	case len(platforms) == 0 && driver.MayBeEmpty:
		return plan.note(driver, "it offers no platform")
	case len(platforms) == 0:
		return []*column{newColumn(wire.Platform{}, nil, wire.Target{}, "the driver offers no platform")}
	}

	var columns []*column
	index := 0
	for p, platform := range platforms {
		for d, device := range platform.Devices {
			if plan.Device.Picks(device, index) && DeviceFilter(driver.Device).Picks(device, index) {
				columns = append(columns, newColumn(platform, &device, wire.Target{Platform: p, Device: d}, ""))
			}
			index++
		}
	}
	if len(columns) > 0 {
		return columns
	}
	if plan.Device != "" {
		return plan.note(driver, fmt.Sprintf("none of its %d devices matches %q", index, plan.Device))
	}
	trouble := platforms[0].Error
	if !driver.MayBeEmpty || index > 0 {
		trouble = cmp.Or(trouble, "the driver offers no device to test")
	}
	specs = slices.DeleteFunc(specs, func(spec wire.Listing) bool { return !spec.PlatformLevel })
	if len(specs) == 0 && trouble == "" {
		return plan.note(driver, "it offers no device")
	}
	return []*column{newColumn(platforms[0], nil, wire.Target{Device: -1}, trouble)}
}

func (p *Plan) note(driver matrix.Driver, note string) []*column {
	if p.OnNote != nil {
		p.OnNote(driver.Name, note)
	}
	return nil
}

func identify(driver matrix.Driver) results.Driver {
	identity := results.Driver{
		Name: driver.Name, VariantOf: driver.VariantOf, Package: driver.Package, Version: driver.Version,
		Library: filepath.Base(driver.Library), SHA256: hashOf(driver.Library), ViaLoader: driver.Loader != "",
	}
	for _, setting := range driver.Env {
		identity.Env = append(identity.Env, Scrub(setting))
	}
	return identity
}

// hashOf returns "" for a library that only the dynamic linker can find.
func hashOf(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return ""
	}
	return hex.EncodeToString(hash.Sum(nil))
}
