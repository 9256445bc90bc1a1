// Package trial compiles reproducers and runs them through the system's loader, as a driver's maintainer would.
package trial

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/process"
	"github.com/clconform/clconform/matrix"
)

// Outcome is what a reproducer showed.
type Outcome string

// The outcomes.
const (
	Passes       Outcome = "passes"
	Fails        Outcome = "fails"
	Inconclusive Outcome = "is inconclusive"
)

// Build compiles the files in an empty folder.
func Build(ctx context.Context, dir string, files map[string][]byte) error {
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	compile := exec.CommandContext(ctx, "cc", "repro.c", "-lOpenCL")
	compile.Dir = dir
	if output, err := compile.CombinedOutput(); err != nil {
		return fmt.Errorf("cc: %w: %.1000s", err, output)
	}
	return nil
}

// Env returns the environment in which the system's loader finds just that driver, with its caches in an empty folder.
func Env(driver matrix.Driver, cache string) []string {
	return slices.Concat(os.Environ(), runner.ColdCaches(cache), driver.HostEnv, driver.Env, []string{"OCL_ICD_VENDORS=" + driver.Library, "OCL_ICD_FILENAMES=" + driver.Library})
}

// Run runs what Build made on one driver, with a cold cache. It counts as hung after that many seconds.
func Run(ctx context.Context, dir string, driver matrix.Driver, seconds int) (Outcome, string) {
	cache, err := os.MkdirTemp(dir, "cache")
	if err != nil {
		return Inconclusive, err.Error()
	}
	process.FixLimits()
	program := exec.CommandContext(ctx, "./a.out")
	program.Dir = dir
	program.Env = append(Env(driver, cache), fmt.Sprint("REPRO_SECONDS=", seconds))
	output, err := program.CombinedOutput()
	text := fmt.Sprintf("%v: %.600s", err, output)
	switch {
	case err == nil:
		return Passes, text
	case program.ProcessState == nil || program.ProcessState.ExitCode() == 2:
		return Inconclusive, text
	}
	return Fails, text
}
