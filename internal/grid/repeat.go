package grid

import (
	"cmp"
	"slices"

	"al.essio.dev/pkg/shellescape"

	"github.com/clconform/clconform/results"
)

// driverFlags choose the run's driver. A result file holds no path, so the reader has to fill one in.
func driverFlags(run *results.Run) []string {
	flags := []string{"--driver", run.Driver.Name}
	if run.Driver.Package == "" {
		flags[1] += "=/path/to/" + cmp.Or(run.Driver.Library, "library")
	}
	for _, setting := range run.Driver.Env {
		flags = append(flags, "--env", setting)
	}
	if run.Driver.ViaLoader {
		flags = append(flags, "--via-loader")
	}
	return flags
}

// repeat returns the command that repeats a run, or if spec is not nil that spec of it.
func repeat(run *results.Run, spec *results.Spec) string {
	var flags []string
	specs := run.Specs
	if spec == nil {
		flags = run.Flags()
	} else {
		specs, flags = []results.Spec{*spec}, run.FlagsFor(spec)
	}
	command := []string{"clconform", "run"}
	if len(specs) > 0 && !slices.ContainsFunc(specs, func(s results.Spec) bool { return s.Suite() != results.CaseSuite }) {
		command = append(command, "/path/to/cases")
	}
	return shellescape.QuoteCommand(slices.Concat(command, driverFlags(run), flags))
}
