package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

const (
	cxxRuntime = "libstdc++.so.6"
	noHardware = "This is normal without the hardware that it drives."
)

// prober examines one vendor library.
type prober struct {
	runner *runner.Runner
	found  matrix.Installation
	// driver is the library as the user's programs would get it.
	driver   matrix.Driver
	findings []Finding
}

func probe(ctx context.Context, r *runner.Runner, found matrix.Installation) (Driver, []Finding) {
	p := prober{runner: r, found: found, driver: found.Driver}
	if found.Standing != "" {
		p.driver.Env = nil
	}
	report := Driver{Name: p.driver.Name, Version: p.driver.Version, Library: p.driver.Library, Standing: found.Standing, Origin: found.Origin}
	if found.Standing == matrix.Hidden {
		return report, nil
	}
	// Only the dynamic linker can say for certain that a library is missing.
	err := found.Fault
	var platforms []wire.Platform
	if err == nil || errors.Is(err, matrix.ErrNoLibrary) {
		platforms, err = r.List(ctx, p.driver)
	}
	if err != nil {
		_, report.died = errors.AsType[*runner.Death](err)
		report.Error = err.Error()
		p.explainFailure(err)
		return report, p.findings
	}
	report.Platforms = summarise(platforms)
	if len(devicesOf(report.Platforms)) == 0 {
		p.explainEmptiness(ctx, platforms)
	}
	for i, platform := range report.Platforms {
		for j := range platform.Devices {
			p.smoke(ctx, wire.Target{Platform: i, Device: j}, &platform.Devices[j])
		}
	}
	if strings.Contains(p.driver.Library, " ") && runtime.GOOS == "linux" && len(p.findings) > 0 {
		p.add(SpaceInPath, Note, "Its path holds a space. Intel's CPU runtime, for one, then fails to find its own parts.",
			"Install it in a folder without one.")
	}
	p.checkCxxRuntime(ctx)
	return report, p.findings
}

func (p *prober) add(code Code, severity Severity, cause, remedy string) {
	finding := Finding{code, severity, p.driver.Name, cause, remedy}
	if !slices.Contains(p.findings, finding) {
		p.findings = append(p.findings, finding)
	}
}

func (p *prober) explainFailure(err error) {
	origin, fault := p.found.Origin, p.found.Fault
	remove := "remove " + cmp.Or(origin, "it")
	if strings.HasPrefix(origin, "OCL_ICD_") {
		remove = "take it out of " + origin
	}
	death, died := errors.AsType[*runner.Death](err)
	switch {
	case errors.Is(fault, matrix.ErrOtherArchitecture):
		p.add(OtherArchitecture, Warning, fmt.Sprintf("%s names %v.", origin, fault), "Install the driver's package for this architecture.")
	case errors.Is(fault, matrix.ErrNoLibrary):
		p.add(MissingLibrary, Warning, fmt.Sprintf("%s names a library that is not there: %v.", origin, err), "Install the driver again, or "+remove+".")
	case fault != nil:
		p.add(BadICDFile, Warning, fmt.Sprintf("No library can be read from it: %v.", fault), "Make it a readable file with one line, the library's path.")
	case died:
		code := DriverCrash
		if death.Kind == results.Hung {
			code = DriverHang
		}
		p.add(code, Warning, fmt.Sprintf("While its devices were being listed, %v.", err),
			"Every program that lists platforms meets this. Update the driver, or "+remove+".")
	case strings.HasPrefix(err.Error(), wire.RefusesPlatforms):
		p.add(NoPlatform, whenNothingWorks, fmt.Sprintf("It loads, but %v. Programs see CL_PLATFORM_NOT_FOUND_KHR (-1001).", err), noHardware)
	case strings.HasPrefix(err.Error(), wire.CannotLoad):
		p.add(CannotLoad, Warning, fmt.Sprintf("The loader drops it in silence: %v.", err),
			fmt.Sprintf("Install what it lacks (`ldd %s` lists its needs), or %s.", p.driver.Library, remove))
	default:
		p.add(CannotLoad, Warning, fmt.Sprintf("It cannot be listed: %v.", err), "Update the driver, or "+remove+".")
	}
}

// explainEmptiness tries the settings that are known to switch the driver's devices on.
func (p *prober) explainEmptiness(ctx context.Context, platforms []wire.Platform) {
	code, cause := NoDevice, "Its platform has no device."
	remedy := noHardware
	switch {
	case len(platforms) == 0:
		code, cause = NoPlatform, "It loads, but offers no platform (CL_PLATFORM_NOT_FOUND_KHR, -1001)."
	case platforms[0].Error != "":
		cause = fmt.Sprintf("Its devices cannot be listed: %s.", platforms[0].Error)
	}
	if set := settingsOf(deviceVariables...); len(set) > 0 {
		remedy += " These settings may hide its devices: " + strings.Join(set, " ") + "."
	}
	if !slices.Equal(p.found.Driver.Env, p.driver.Env) && !isSet(p.found.Driver.Env) {
		enabled, _ := p.runner.List(ctx, p.found.Driver) // a failure only means that the settings are no remedy
		if devices := devicesOf(summarise(enabled)); len(devices) > 0 {
			remedy = fmt.Sprintf("Set %s to get %s.", strings.Join(p.found.Driver.Env, " "), devices[0].Name)
		}
	}
	p.add(code, whenNothingWorks, cause, remedy)
}

func isSet(settings []string) bool {
	return !slices.ContainsFunc(settings, func(setting string) bool { return !slices.Contains(os.Environ(), setting) })
}

func (p *prober) smoke(ctx context.Context, target wire.Target, device *Device) {
	smoked, err := p.runner.Smoke(ctx, p.driver, target)
	switch {
	case err != nil:
		device.Error = err.Error()
	case smoked.NoCompiler:
		device.Error = "it has no compiler"
	case smoked.Wrong:
		device.Error = "it gave wrong values"
	default:
		device.Ran = true
		return
	}
	cause := fmt.Sprintf("%s cannot run a kernel: %s.", device.Name, strings.TrimSuffix(device.Error, "."))
	switch {
	case strings.Contains(device.Error, "unknown target CPU"):
		p.add(UnknownCPU, Warning, cause, "The driver's compiler is older than this CPU. Install a newer version of the driver.")
	case strings.Contains(device.Error, "linker command failed") || strings.Contains(device.Error, "Final linking of kernel"):
		p.add(NoLinker, Warning, cause,
			"The driver links each kernel with the system's ld, which must be on PATH, and its C library. On Debian or Ubuntu: sudo apt install gcc libc6-dev")
	default:
		p.add(KernelFailed, Warning, cause, "Report this output to the driver's vendor or packager.")
	}
}

// checkCxxRuntime loads the driver as a C++ program does, whose libstdc++ displaces one that the driver brings.
func (p *prober) checkCxxRuntime(ctx context.Context) {
	if _, err := matrix.FindLibrary(cxxRuntime); err != nil || strings.HasPrefix(p.driver.Library, "/usr/lib") {
		return
	}
	if err := failureAfter(ctx, p.runner, cxxRuntime, p.driver); err != nil {
		p.add(CxxRuntimeClash, Warning,
			fmt.Sprintf("In a program that already holds the system's %s, the loader drops it in silence: %v.", cxxRuntime, err),
			fmt.Sprintf("Put the folder of the driver's own %s first in LD_LIBRARY_PATH.", cxxRuntime))
	}
}

// failureAfter returns why the driver cannot be listed in a process that has loaded another library first.
func failureAfter(ctx context.Context, r *runner.Runner, first string, driver matrix.Driver) error {
	driver.HostEnv = append(slices.Clip(driver.HostEnv), "LD_PRELOAD="+strings.TrimSpace(os.Getenv("LD_PRELOAD")+" "+first))
	_, err := r.List(ctx, driver)
	return err
}
