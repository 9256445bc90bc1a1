package cl

import (
	"errors"
	"fmt"
)

// Library is a loaded vendor library, ICD loader or framework.
type Library struct {
	// Exports calls the library's own symbols, whatever their version. A vendor library exports few or none.
	Exports *API
	// listPlatforms is clIcdGetPlatformIDsKHR, or 0 where the exported symbols are the way in.
	listPlatforms uintptr
}

// Open loads a library. It stays loaded for the life of the process.
func Open(path string) (*Library, error) {
	saveSignalHandlers()
	handle, err := openLibrary(path)
	if err != nil {
		return nil, err
	}
	library := &Library{Exports: &API{}}
	for i := range Functions {
		library.Exports.addresses[i] = symbol(handle, Functions[i].Name)
	}
	library.listPlatforms = library.icdFunction("clIcdGetPlatformIDsKHR")
	if library.listPlatforms == 0 {
		library.listPlatforms = symbol(handle, "clIcdGetPlatformIDsKHR")
	}
	if library.listPlatforms == 0 && !library.Exports.Has("clGetPlatformIDs") {
		return nil, errors.New("not an OpenCL library: it offers neither clIcdGetPlatformIDsKHR nor clGetPlatformIDs")
	}
	return library, nil
}

func (l *Library) icdFunction(name string) uintptr {
	return uintptr(l.Exports.GetExtensionFunctionAddress(name))
}

// Platforms returns an API for each platform of the library.
func (l *Library) Platforms() ([]*API, error) {
	defer RestoreSignalHandlers()
	lister := *l.Exports
	if l.listPlatforms != 0 {
		lister.addresses[indexOf("clGetPlatformIDs")] = l.listPlatforms
	}
	platforms, err := list(PLATFORM_NOT_FOUND_KHR, lister.GetPlatformIDs)
	if err != nil {
		return nil, err
	}
	apis := make([]*API, len(platforms))
	for i, platform := range platforms {
		if apis[i], err = l.bind(platform); err != nil {
			return nil, err
		}
	}
	return apis, nil
}

func (l *Library) bind(platform Platform) (*API, error) {
	if platform == 0 {
		return nil, errors.New("the library lists a NULL platform")
	}
	api := &API{Platform: platform, bypassesLoader: l.listPlatforms != 0}
	resolve := l.resolver(platform)
	info := indexOf("clGetPlatformInfo")
	api.addresses[info] = resolve(info)
	version, err := Text(api.PlatformInfo(platform, PLATFORM_VERSION))
	if err != nil {
		return nil, fmt.Errorf("the platform does not give its version: %w", err)
	}
	// A garbled version is a finding for the platform suite, which needs the 1.0 calls to make it.
	if api.Version = ParseVersion(version); !api.Version.AtLeast(1, 0) {
		api.Version = Version{1, 0}
	}
	for i := range Functions {
		if api.Version.Compare(Functions[i].Since) >= 0 {
			api.addresses[i] = resolve(i)
		}
	}
	return api, nil
}

// resolver returns how to find the platform's entry points, by their index in Functions.
func (l *Library) resolver(platform Platform) func(index int) uintptr {
	if l.listPlatforms == 0 {
		return func(index int) uintptr { return l.Exports.addresses[index] }
	}
	table := Pointer(wordAt(Pointer(platform), 0))
	tagged := wordAt(table, 0) == icd2Tag
	lookUp := l.icdFunction("clIcdGetFunctionAddressForPlatformKHR")
	return func(index int) uintptr {
		switch function := &Functions[index]; {
		case function.Name == "clGetPlatformIDs":
			return l.listPlatforms
		case function.Name == "clGetExtensionFunctionAddress":
			return l.Exports.addresses[index]
		case tagged && lookUp != 0:
			return callC(lookUp, object(platform), text(function.Name))
		default:
			if address := wordAt(table, function.slot); address != icd2Tag {
				return address
			}
			return 0
		}
	}
}

// icd2Tag is what a driver of cl_khr_icd 2.0 puts in two slots of its table in place of a function.
const icd2Tag = 0x4F50454E434C3331

func wordAt(base Pointer, index int) uintptr {
	size := SizeOf[uintptr]()
	return View[uintptr]((base + Pointer(index*size)).Bytes(size))[0]
}

// BypassesLoader reports whether the calls go straight to a driver that applications reach only through an ICD loader.
func (a *API) BypassesLoader() bool { return a.bypassesLoader }
