package matrix

import (
	"debug/elf"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/textfile"
)

// Why a library cannot be used, as far as that shows without loading it.
var (
	ErrNoLibrary         = errors.New("no such library")
	ErrOtherArchitecture = errors.New("built for another architecture")
)

func hasFolder(path string) bool {
	return filepath.Base(path) != path && path != ""
}

func looksLikeFile(name string) bool {
	return exists(name) || strings.Contains(name, ".so.") || slices.Contains([]string{".so", ".dll", ".dylib", ".icd"}, filepath.Ext(name))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// relativeTo anchors a path that a user wrote. A bare name that is not in the folder is left for the dynamic linker.
func relativeTo(folder, path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	anchored, err := filepath.Abs(filepath.Join(folder, path))
	if err != nil || path == "" || filepath.IsAbs(path) || !hasFolder(path) && !exists(anchored) {
		return path
	}
	return anchored
}

// libraryAt returns the real path of a vendor library, given the library, its .icd file or its installation prefix.
func libraryAt(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		files := icdFilesIn(filepath.Join(path, "etc", "OpenCL", "vendors"))
		if len(files) != 1 {
			return "", fmt.Errorf("%q is a folder with %d files in etc/OpenCL/vendors/*.icd; name the library itself", path, len(files))
		}
		path = files[0]
	}
	if filepath.Ext(path) == ".icd" {
		var err error
		if path, err = readICD(path); err != nil {
			return "", err
		}
	}
	return FindLibrary(path)
}

func icdFilesIn(folder string) []string {
	return filesIn(folder, ".icd")
}

// filesIn is not a glob, because the folder's own name may hold brackets.
func filesIn(folder, extension string) (paths []string) {
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		if filepath.Ext(file.Name()) == extension {
			paths = append(paths, filepath.Join(folder, file.Name()))
		}
	}
	return paths
}

func readICD(path string) (string, error) {
	text, err := textfile.Read(path)
	library, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if err == nil && library == "" {
		err = fmt.Errorf("%s:1: the file is empty", path)
	}
	return strings.TrimSpace(library), err
}

// FindLibrary returns the real path of the file that the dynamic linker would load for a path or a bare name.
func FindLibrary(name string) (string, error) {
	if name == AppleFramework {
		return name, nil
	}
	fault := ErrNoLibrary
	for _, path := range candidates(name) {
		err := checkArchitecture(path)
		if err == nil {
			return path, nil
		}
		fault = err
	}
	return "", fmt.Errorf("%.300q: %w", name, fault)
}

// candidates returns the real paths of the files that a library's name may mean, in the dynamic linker's order.
func candidates(name string) (paths []string) {
	folders := []string{""}
	if !hasFolder(name) {
		folders = libraryFolders()
	}
	for _, folder := range folders {
		path, _ := filepath.Abs(filepath.Join(folder, name))
		path, _ = filepath.EvalSymlinks(path)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
}

func libraryFolders() []string {
	if runtime.GOOS == "windows" {
		return append([]string{filepath.Join(os.Getenv("SystemRoot"), "System32")}, filepath.SplitList(os.Getenv("PATH"))...)
	}
	folders := filepath.SplitList(os.Getenv("LD_LIBRARY_PATH"))
	for _, file := range append([]string{"/etc/ld.so.conf"}, filesIn("/etc/ld.so.conf.d", ".conf")...) {
		text, _ := os.ReadFile(file)
		for line := range strings.Lines(string(text)) {
			if strings.HasPrefix(line, "/") {
				folders = append(folders, strings.TrimSpace(line))
			}
		}
	}
	return append(folders, "/usr/lib64", "/usr/lib", "/lib64", "/lib", "/usr/local/lib")
}

// checkArchitecture leaves a file that is not ELF for the dynamic linker to judge.
func checkArchitecture(path string) error {
	file, err := elf.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	host, known := map[string]elf.Machine{"amd64": elf.EM_X86_64, "arm64": elf.EM_AARCH64}[runtime.GOARCH]
	if known && file.Machine != host {
		return fmt.Errorf("%w (%s; this program is %s)", ErrOtherArchitecture, machineName(file.Machine), machineName(host))
	}
	return nil
}

func machineName(machine elf.Machine) string {
	if machine == elf.EM_386 {
		return "i386"
	}
	return strings.ToLower(strings.TrimPrefix(machine.String(), "EM_"))
}
