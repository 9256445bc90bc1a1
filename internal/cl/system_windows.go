package cl

import (
	"os"

	"golang.org/x/sys/windows"
)

func openLibrary(path string) (uintptr, error) {
	handle, err := windows.LoadLibrary(path)
	return uintptr(handle), err
}

func symbol(library uintptr, name string) uintptr {
	address, _ := windows.GetProcAddress(windows.Handle(library), name) // absence is normal, and 0 says it
	return address
}

// Alloc returns zeroed, page-aligned memory that a driver may keep. n must be positive.
func Alloc(n int) ([]byte, error) {
	address, err := windows.VirtualAlloc(0, uintptr(n), windows.MEM_COMMIT|windows.MEM_RESERVE, windows.PAGE_READWRITE)
	if err != nil {
		return nil, err
	}
	return Pointer(address).Bytes(n), nil
}

// Free returns all that one Alloc gave.
func Free(memory []byte) error {
	return windows.VirtualFree(uintptr(AddressOf(memory)), 0, windows.MEM_RELEASE)
}

// RedirectStdout sends what C code prints to target, and returns a file for where it went before.
// It reaches drivers that use the shared C runtime or the standard handle.
func RedirectStdout(target *os.File) (*os.File, error) {
	crt, err := openLibrary("ucrtbase.dll")
	if err != nil {
		return nil, err
	}
	callC(symbol(crt, "fflush"), number(0))
	current, err := windows.GetStdHandle(windows.STD_OUTPUT_HANDLE)
	if err != nil {
		return nil, err
	}
	previous, err := duplicate(current)
	if err != nil {
		return nil, err
	}
	owned, err := duplicate(windows.Handle(target.Fd()))
	if err != nil {
		return nil, err
	}
	descriptor := callC(symbol(crt, "_open_osfhandle"), object(owned), number(0))
	callC(symbol(crt, "_dup2"), number(descriptor), number(1))
	callC(symbol(crt, "_close"), number(descriptor))
	return os.NewFile(uintptr(previous), "stdout"), nil
}

func duplicate(handle windows.Handle) (twin windows.Handle, err error) {
	self := windows.CurrentProcess()
	err = windows.DuplicateHandle(self, handle, self, &twin, 0, false, windows.DUPLICATE_SAME_ACCESS)
	return twin, err
}
