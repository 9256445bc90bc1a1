//go:build unix

package cl

import (
	"os"

	"github.com/ebitengine/purego"
	"golang.org/x/sys/unix"
)

func openLibrary(path string) (uintptr, error) {
	return purego.Dlopen(path, purego.RTLD_LAZY|purego.RTLD_LOCAL)
}

func symbol(library uintptr, name string) uintptr {
	address, _ := purego.Dlsym(library, name) // absence is normal, and 0 says it
	return address
}

// Alloc returns zeroed, page-aligned memory that a driver may keep. n must be positive.
func Alloc(n int) ([]byte, error) {
	return unix.Mmap(-1, 0, n, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
}

// Free returns all that one Alloc gave.
func Free(memory []byte) error { return unix.Munmap(memory) }

// RedirectStdout sends what C code prints to target, and returns a file for where it went before.
func RedirectStdout(target *os.File) (*os.File, error) {
	callC(symbol(purego.RTLD_DEFAULT, "fflush"), number(0))
	previous, err := unix.FcntlInt(uintptr(unix.Stdout), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(previous), "stdout"), unix.Dup2(int(target.Fd()), unix.Stdout)
}
