// Package faulty builds, for tests, an ICD that wraps PoCL and misbehaves on request.
//
// The wrapper loads the library named by FAULTY_TARGET and replaces slots of its dispatch table. With no other
// variable set it changes nothing. FAULTY_MISHAPS asks for what a supervisor must survive (see icd/mishaps.c), and a
// Fault for what a suite must catch.
package faulty

import (
	"context"
	"embed"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/clconform/clconform/matrix"
)

//go:embed icd
var sources embed.FS

// Build compiles the wrapper into a folder of the test's, and returns it as a driver around Debian's PoCL.
func Build(t testing.TB) matrix.Driver { return Around(t, "pocl-debian") }

// Around is Build for any PoCL of the matrix.
func Around(t testing.TB, pocl string) matrix.Driver {
	t.Helper()
	drivers, missing, err := matrix.Resolve(context.Background(), matrix.Selection{Drivers: []string{pocl}}, io.Discard)
	if err != nil || len(missing) > 0 {
		t.Fatalf("the tests need PoCL, which `make setup` installs: %v %v", err, missing)
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, sources); err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(dir, "icd", "*.c")) // the pattern is well-formed
	library := filepath.Join(dir, "libfaulty.so")
	compile := exec.Command("cc", append(files, "-shared", "-fPIC", "-Wall", "-Werror", "-pthread", "-o", library, "-ldl", "-lm")...)
	if output, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("cannot build the faulty driver: %v\n%s", err, output)
	}
	return matrix.Driver{Name: "faulty", Library: library, Env: []string{"FAULTY_TARGET=" + drivers[0].Library}}
}
