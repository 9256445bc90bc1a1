package runner

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/klauspost/cpuid/v2"

	"github.com/clconform/clconform/internal/runner/process"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// ThisHost describes the machine as a result file does.
func ThisHost() results.Host {
	cpu := cmp.Or(strings.TrimSpace(cpuid.CPU.BrandName), "unknown")
	// Virtual machines give one brand name to several generations, which compilers tell apart.
	if cpuid.CPU.Family != 0 {
		cpu += fmt.Sprintf(" (family %d, model %d)", cpuid.CPU.Family, cpuid.CPU.Model)
	}
	return results.Host{OS: runtime.GOOS, Arch: runtime.GOARCH, CPU: cpu, StackBytes: process.FixLimits()}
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
