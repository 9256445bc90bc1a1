package doctor

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

const oneAtATime = "Show each program one driver: set OCL_ICD_VENDORS to a folder that holds only its .icd file."

// checkRegistrations finds drivers that are installed, but that the loader is not told of.
func (e *exam) checkRegistrations() {
	var hidden []string
	for _, d := range e.report.Drivers {
		switch d.Standing {
		case matrix.Hidden:
			hidden = append(hidden, d.Origin)
		case matrix.Unregistered:
			severity := whenNothingWorks
			if len(devicesOf(d.Platforms)) > 0 {
				severity = Warning
			}
			e.add(Finding{
				Unregistered, severity, d.Name, d.Library + " is installed, but no .icd file names it, so programs do not see it.",
				fmt.Sprintf("Run: sudo mkdir -p /etc/OpenCL/vendors && echo '%s' | sudo tee /etc/OpenCL/vendors/%s.icd", d.Library, d.Name),
			})
		}
	}
	if len(hidden) > 0 {
		e.add(Finding{
			Hidden, whenNothingWorks, "",
			fmt.Sprintf("%s hides %s.", strings.Join(settingsOf("OCL_ICD_VENDORS", "OPENCL_VENDOR_PATH"), " "), strings.Join(hidden, ", ")),
			"Unset it to get them back.",
		})
	}
	if len(e.report.Drivers) == 0 {
		e.add(Finding{NoDriver, Warning, "", "No OpenCL driver is installed.", "To get a CPU device, " + matrix.InstallAdvice + "."})
	}
}

// checkLoader compares what programs see through the loader with what loads directly.
func (e *exam) checkLoader(ctx context.Context, name string) {
	if runtime.GOOS == "darwin" {
		return // programs link Apple's framework, which has been examined as a driver
	}
	path, notFound := matrix.FindLibrary(name)
	loader := &Loader{Library: cmp.Or(path, name)}
	e.report.Loader = loader
	var platforms []wire.Platform
	var lacks []wire.EntryPoint
	var listed bool
	err := e.runner.Ask(ctx, matrix.Driver{Library: name}, wire.Job{Task: wire.Inspect}, func(event wire.Event) {
		switch {
		case event.Platform != nil:
			platforms = append(platforms, *event.Platform)
		case event.Exports != nil:
			loader.Version, lacks, listed = event.Exports.Version, event.Exports.Lacks, true
		case event.NullPlatform != nil:
			loader.NullPlatform = append(loader.NullPlatform, *event.NullPlatform)
		}
	})
	loader.Platforms = summarise(platforms)
	switch {
	case err != nil && listed:
		loader.NullPlatform = append(loader.NullPlatform, wire.Outcome{Call: "the next call", Result: err.Error()})
	case err != nil && !strings.HasPrefix(err.Error(), wire.RefusesPlatforms):
		loader.Error = err.Error()
		e.explainLoaderFailure(err, notFound != nil)
		return
	}
	e.checkLoaderAge(lacks)
	e.checkEveryPlatformIsSeen(ctx, name)
	e.checkAddedDrivers()
	e.checkFirstPlatform()
}

func (e *exam) checkFirstPlatform() {
	if loader := e.report.Loader; len(devicesOf(loader.Platforms)) > 0 && len(loader.Platforms[0].Devices) == 0 {
		e.add(Finding{
			EmptyFirst, Note, "", fmt.Sprintf("The first platform, %s, has no device, and many programs look no further.", loader.Platforms[0].Name),
			oneAtATime,
		})
	}
}

func (e *exam) explainLoaderFailure(err error, notFound bool) {
	if notFound || strings.HasPrefix(err.Error(), wire.CannotLoad) {
		e.add(Finding{
			NoLoader, Warning, "", fmt.Sprintf("Programs need an ICD loader to reach any driver: %v.", err),
			"Install one. On Debian or Ubuntu: sudo apt install ocl-icd-libopencl1",
		})
		return
	}
	finding := Finding{LoaderFails, Warning, "", fmt.Sprintf("The drivers work alone, but not together in one process: %v.", err), oneAtATime}
	if i := slices.IndexFunc(e.report.Drivers, func(d Driver) bool { return d.died && d.Standing != matrix.Unregistered }); i >= 0 {
		finding.Cause = fmt.Sprintf("Through the loader no platform can be listed: %v.", err)
		finding.Remedy = "Deal with " + e.report.Drivers[i].Name + " first."
	}
	e.add(finding)
}

func (e *exam) checkLoaderAge(lacks []wire.EntryPoint) {
	for _, d := range e.report.Drivers {
		for _, platform := range d.Platforms {
			var needed []string
			for _, call := range lacks {
				// Versions have one digit on each side of the point, so they sort as text.
				if version := results.VersionNumber(platform.Version); call.Since <= version && len(platform.Devices) > 0 {
					needed = append(needed, call.Name)
				}
			}
			if len(needed) == 0 {
				continue
			}
			e.add(Finding{
				OldLoader, Warning, d.Name,
				fmt.Sprintf("The platform is OpenCL %s, but the loader is %s: a program that calls %s cannot be linked or started.",
					results.VersionNumber(platform.Version), cmp.Or(e.report.Loader.Version, "older"), strings.Join(needed[:min(len(needed), 3)], " or ")),
				"Install a newer loader, or put one first in LD_LIBRARY_PATH. Programs that make no such call are not affected.",
			})
		}
	}
}

// takeFrom removes the driver's platforms from those that the loader shows, and says whether all were there, whole.
func (d Driver) takeFrom(shown *[]Platform) bool {
	for _, own := range d.Platforms {
		i := slices.IndexFunc(*shown, func(p Platform) bool {
			return p.Name == own.Name && p.Version == own.Version && len(p.Devices) >= len(own.Devices)
		})
		if i < 0 {
			return false
		}
		*shown = slices.Delete(*shown, i, i+1)
	}
	return true
}

func (e *exam) checkEveryPlatformIsSeen(ctx context.Context, loader string) {
	shown := slices.Clone(e.report.Loader.Platforms)
	for _, d := range e.report.Drivers {
		if d.Standing == matrix.Registered && !d.takeFrom(&shown) {
			cause, remedy := e.whyLost(ctx, loader, d)
			e.add(Finding{LostPlatform, Warning, d.Name, "It loads directly, but programs do not get it from the loader. " + cause, remedy})
		}
	}
}

func (e *exam) whyLost(ctx context.Context, loader string, d Driver) (cause, remedy string) {
	if filepath.Ext(d.Origin) == ".icd" {
		text, _ := os.ReadFile(d.Origin) // it has been read once already
		if _, err := matrix.FindLibrary(strings.TrimSuffix(string(text), "\n")); err != nil {
			return fmt.Sprintf("%s holds more than the library's name: %.200q.", d.Origin, text),
				"Save it as one line of plain text, with a Unix line end and no byte-order mark."
		}
	}
	driver := matrix.Driver{Library: d.Library}
	alone := driver.ThroughLoader()
	alone.Loader = loader
	platforms, _ := e.runner.List(ctx, alone) // a failure loses the platform too
	if shown := summarise(platforms); !d.takeFrom(&shown) {
		return "The loader refuses it even alone, as it does a library without cl_khr_icd.", "With ocl-icd, OCL_ICD_DEBUG=7 says why."
	}
	for _, other := range e.report.Drivers {
		if other.Name != d.Name && other.Standing == matrix.Registered && other.Error == "" {
			if err := failureAfter(ctx, e.runner, other.Library, driver); err != nil {
				return fmt.Sprintf("It fails once %s is loaded: %v.", other.Name, err), oneAtATime
			}
		}
	}
	return "The loader shows it when it is the only driver, so it conflicts with another.", oneAtATime
}

// checkAddedDrivers explains OCL_ICD_FILENAMES, which one family of loaders puts first and the other ignores.
func (e *exam) checkAddedDrivers() {
	shown := slices.Clone(e.report.Loader.Platforms)
	for _, d := range e.report.Drivers {
		if d.Standing != matrix.Added || len(d.Platforms) == 0 {
			continue
		}
		finding := Finding{
			AddedDrivers, Note, d.Name,
			"OCL_ICD_FILENAMES adds it whatever OCL_ICD_VENDORS says, so a program that takes the first platform may get the wrong driver.",
			"Unset OCL_ICD_FILENAMES if that is not meant.",
		}
		if os.Getenv("OCL_ICD_VENDORS") != "" {
			finding.Severity = Warning
		}
		if !d.takeFrom(&shown) {
			finding.Severity = Warning
			finding.Cause = "Only OCL_ICD_FILENAMES names it. This loader ignores that; Khronos's and CUDA's add the driver whatever OCL_ICD_VENDORS says."
			finding.Remedy = "Name it in an .icd file, and unset OCL_ICD_FILENAMES."
		}
		e.add(finding)
	}
}
