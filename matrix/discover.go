package matrix

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

// The variables that steer an ICD loader, and where it looks without them.
const (
	vendorsVariable   = "OCL_ICD_VENDORS"
	folderVariable    = "OPENCL_VENDOR_PATH"
	filenamesVariable = "OCL_ICD_FILENAMES"
	vendorsFolder     = "/etc/OpenCL/vendors"
)

// Standing says how an installed library relates to the system's loader.
type Standing string

// The standings.
const (
	Registered   Standing = "registered"   // by an .icd file, the registry or OCL_ICD_VENDORS
	Added        Standing = "added"        // by OCL_ICD_FILENAMES alone, which only some loaders read
	Hidden       Standing = "hidden"       // registered in the usual place, but the environment sends the loader elsewhere
	Unregistered Standing = "unregistered" // a well-known library that nothing names
)

// Installation is one vendor library of this machine, or one registration that leads to none.
type Installation struct {
	// Driver's Library is the real path; with a Fault, it is the name as registered.
	Driver   Driver
	Standing Standing
	// Origin is the .icd file, variable or registry key that names the library.
	Origin string
	// Fault says why the library cannot be used. It may wrap ErrNoLibrary or ErrOtherArchitecture.
	Fault error
	// Simulator marks a driver that is too slow to be tested unasked.
	Simulator bool
}

// wellKnown lists the libraries that are often installed without an .icd file, as in containers.
var wellKnown = []struct{ name, library string }{
	{"nvidia", "libnvidia-opencl.so.1"},
	{"amd", "libamdocl64.so"},
	{"amd", "/opt/rocm/lib/libamdocl64.so"},
	{"intel-gpu", "intel-opencl/libigdrcl.so"},
	{"intel-cpu", "libintelocl.so"},
	{"intel-cpu", "/opt/intel/oneapi/compiler/latest/lib/libintelocl.so"},
	{"mali", "libmali.so"},
	{"powervr", "libPVROCL.so.1"},
	{"pocl", "libpocl.so.2"},
	{"rusticl", "libRusticlOpenCL.so.1"},
	{"clover", "libMesaOpenCL.so.1"},
}

func wellKnownName(library string) string {
	for _, known := range wellKnown {
		if stem(known.library) == stem(library) {
			return known.name
		}
	}
	return ""
}

// Installed lists this machine's vendor libraries, each once and under a name of its own.
func Installed(ctx context.Context) []Installation {
	var all []Installation
	var paths []string
	for _, found := range slices.Concat(registrations(), unregistered()) {
		if found.Fault == nil {
			path, err := FindLibrary(found.Driver.Library)
			found.Driver.Library, found.Fault = cmp.Or(path, found.Driver.Library), err
		}
		if found.Driver.Library == "" || !slices.Contains(paths, found.Driver.Library) {
			all, paths = append(all, found), append(paths, found.Driver.Library)
		}
	}
	owners := debianOwners(ctx, paths...)
	named := systemDrivers()
	for i, found := range all {
		icdFile := ""
		if filepath.Ext(found.Origin) == ".icd" {
			icdFile = found.Origin
		}
		e := identify(found.Driver.Library, icdFile, owners)
		d := e.drivers()[0]
		d.Library, d.MayBeEmpty = e.Library, true
		for base, n := d.Name, 2; hasName(named, d.Name); n++ {
			d.Name = fmt.Sprintf("%s-%d", base, n)
		}
		named = append(named, d)
		all[i].Driver, all[i].Simulator = d, e.Simulator
	}
	for _, d := range systemDrivers() {
		all = append(all, Installation{Driver: d, Standing: Registered})
	}
	return all
}

// systemDrivers returns the drivers that are part of the operating system.
func systemDrivers() []Driver {
	if runtime.GOOS != "darwin" {
		return nil
	}
	return []Driver{{Name: "apple", Vendor: "Apple", Library: AppleFramework, Loader: AppleFramework, MayBeEmpty: true}}
}

// AppleFramework is macOS's own OpenCL, which is no ICD and is not a file.
const AppleFramework = "/System/Library/Frameworks/OpenCL.framework/OpenCL"

// registrations follows the loaders' rules: those of ocl-icd, and OCL_ICD_FILENAMES from Khronos's.
func registrations() []Installation {
	folder := cmp.Or(os.Getenv(folderVariable), vendorsFolder)
	vendors := cmp.Or(os.Getenv(vendorsVariable), folder)
	var all []Installation
	if info, err := os.Stat(vendors); err == nil && info.IsDir() || vendors == folder {
		all = fromICDs(Registered, icdFilesIn(vendors)...)
	} else if filepath.Ext(vendors) != ".icd" {
		all = []Installation{{Driver: Driver{Library: vendors}, Standing: Registered, Origin: vendorsVariable}}
	} else if inFolder := filepath.Join(folder, vendors); !hasFolder(vendors) && exists(inFolder) {
		all = fromICDs(Registered, inFolder)
	} else {
		all = fromICDs(Registered, vendors)
	}
	all = append(all, fromRegistry()...)
	for _, library := range filepath.SplitList(os.Getenv(filenamesVariable)) {
		if library != "" {
			all = append(all, Installation{Driver: Driver{Library: library}, Standing: Added, Origin: filenamesVariable})
		}
	}
	if filepath.Clean(vendors) != vendorsFolder {
		all = append(all, fromICDs(Hidden, icdFilesIn(vendorsFolder)...)...)
	}
	return all
}

func fromICDs(standing Standing, files ...string) (all []Installation) {
	for _, file := range files {
		library, err := readICD(file)
		all = append(all, Installation{Driver: Driver{Library: library}, Standing: standing, Origin: file, Fault: err})
	}
	return all
}

func unregistered() (all []Installation) {
	for _, known := range wellKnown {
		names := []string{known.library}
		if hasFolder(known.library) && !filepath.IsAbs(known.library) {
			names = nil
			for _, folder := range libraryFolders() {
				names = append(names, filepath.Join(folder, known.library))
			}
		}
		for _, name := range names {
			if path, err := FindLibrary(name); err == nil {
				all = append(all, Installation{Driver: Driver{Library: path}, Standing: Unregistered})
			}
		}
	}
	return all
}

// discover returns the installed drivers that a run tests when it is given none.
func discover(ctx context.Context, progress io.Writer) (drivers []Driver) {
	for _, found := range Installed(ctx) {
		switch {
		case found.Standing == Hidden:
		case found.Fault != nil:
			fmt.Fprintf(progress, "Leaving out %q: %v; see `clconform doctor`\n", found.Origin, found.Fault)
		case found.Simulator:
			fmt.Fprintf(progress, "Leaving out the simulator %s, which is slow; name it with --driver to test it\n", found.Driver.Name)
		default:
			drivers = append(drivers, found.Driver)
		}
	}
	return drivers
}

// installedAs returns the library of the installed driver that a plain run gives this name.
func installedAs(ctx context.Context, name string) (library string, ok bool) {
	for _, found := range Installed(ctx) {
		if found.Fault == nil && found.Driver.Name == name {
			return found.Driver.Library, true
		}
	}
	return "", false
}
