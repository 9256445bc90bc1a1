// Package doctor says what OpenCL a machine has, and why a device is missing or unusable.
//
// It gathers three views and compares them: each installed vendor library, loaded alone by a worker in the user's
// own environment; all of them together through the system's loader, as programs meet them; and the GPUs that the
// kernel knows. Where a view shows a fault, one more worker with one thing changed confirms its cause.
package doctor

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/version"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// Timeout is ample for a driver to list its devices or run one small kernel.
const Timeout = 20 * time.Second

// Machine says where to look.
type Machine struct {
	// Loader is the ICD loader's name, and Root the folder that holds sys and dev.
	Loader, Root string
}

// ThisMachine is the real one.
var ThisMachine = Machine{Loader: matrix.SystemLoader, Root: "/"}

// exam is one examination in progress.
type exam struct {
	runner *runner.Runner
	report Report
}

// Examine reports on every installed driver, the loader and the hardware.
func Examine(ctx context.Context, r *runner.Runner, machine Machine) Report {
	e := exam{runner: r}
	e.probeDrivers(ctx, matrix.Installed(ctx))
	e.checkRegistrations()
	e.checkLoader(ctx, machine.Loader)
	e.checkHardware(machine.Root)
	return e.finish()
}

// ExamineDrivers reports on the given drivers alone, each in the environment that it declares.
func ExamineDrivers(ctx context.Context, r *runner.Runner, drivers []matrix.Driver) Report {
	var named []matrix.Installation
	for _, d := range drivers {
		named = append(named, matrix.Installation{Driver: d})
	}
	e := exam{runner: r}
	e.probeDrivers(ctx, named)
	return e.finish()
}

func (e *exam) probeDrivers(ctx context.Context, installed []matrix.Installation) {
	e.report.Drivers = make([]Driver, len(installed))
	findings := make([][]Finding, len(installed))
	var probes sync.WaitGroup
	for i, found := range installed {
		probes.Go(func() { e.report.Drivers[i], findings[i] = probe(ctx, e.runner, found) })
	}
	probes.Wait()
	e.add(slices.Concat(findings...)...)
}

func (e *exam) add(findings ...Finding) {
	e.report.Findings = append(e.report.Findings, findings...)
}

func (e *exam) finish() Report {
	report := &e.report
	report.Tool, report.Host, report.Environment = version.String(), runner.ThisHost(), steeringSettings()
	report.DeviceTypes = map[string]int{}
	for _, device := range report.devices() {
		report.DeviceTypes[device.Type]++
		if device.Ran {
			report.Working++
		}
	}
	if len(report.DeviceTypes) > 0 && report.DeviceTypes["gpu"] == 0 {
		e.add(Finding{
			Code: NoGPU, Severity: Note,
			Cause:  "There is no GPU device, so a program that asks for CL_DEVICE_TYPE_GPU gets CL_DEVICE_NOT_FOUND.",
			Remedy: "Have such a program ask for CL_DEVICE_TYPE_ALL.",
		})
	}
	var warnings, notes []Finding
	for _, finding := range report.Findings {
		if finding.Severity == whenNothingWorks {
			finding.Severity = Note
			if report.Working == 0 {
				finding.Severity = Warning
			}
		}
		if finding.Severity == Warning {
			warnings = append(warnings, finding)
		} else {
			notes = append(notes, finding)
		}
	}
	report.Findings = slices.Concat(warnings, notes)
	results.Rewrite(report, fitToPaste)
	return *report
}

// fitToPaste keeps a driver's text to one short line, with nothing that identifies the user.
func fitToPaste(text string) string {
	const maxRunes = 600
	return fmt.Sprintf("%.*s", maxRunes, runner.Scrub(results.Printable(strings.Join(strings.Fields(text), " "))))
}

// deviceVariables choose which devices a driver offers.
var deviceVariables = []string{
	"POCL_DEVICES", "RUSTICL_ENABLE", "LP_CL", "CUDA_VISIBLE_DEVICES", "NVIDIA_VISIBLE_DEVICES", "NVIDIA_DRIVER_CAPABILITIES",
	"GPU_DEVICE_ORDINAL", "ROCR_VISIBLE_DEVICES", "ZE_AFFINITY_MASK",
}

// steeringSettings returns those that decide what gets loaded and what it offers.
func steeringSettings() []string {
	return settingsOf(append([]string{
		"OCL_ICD_VENDORS", "OCL_ICD_FILENAMES", "OPENCL_VENDOR_PATH", "OCL_ICD_DEFAULT_PLATFORM", "OPENCL_LAYERS", "LD_LIBRARY_PATH", "LD_PRELOAD",
	}, deviceVariables...)...)
}

func settingsOf(variables ...string) (settings []string) {
	for _, variable := range variables {
		if value, set := os.LookupEnv(variable); set {
			settings = append(settings, variable+"="+value)
		}
	}
	return settings
}
