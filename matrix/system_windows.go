package matrix

import (
	"os/exec"

	"golang.org/x/sys/windows/registry"
)

// SystemLoader is the name by which programs open the ICD loader.
const SystemLoader = "OpenCL.dll"

// fromRegistry returns the drivers in Khronos's key, and those that display adapters and their components bring.
func fromRegistry() (all []Installation) {
	add := func(origin string, libraries ...string) {
		for _, library := range libraries {
			all = append(all, Installation{Driver: Driver{Library: library}, Standing: Registered, Origin: `HKLM\` + origin})
		}
	}
	const vendors = `SOFTWARE\Khronos\OpenCL\Vendors`
	withKey(vendors, func(key registry.Key) {
		libraries, _ := key.ReadValueNames(0)
		for _, library := range libraries {
			if disabled, _, err := key.GetIntegerValue(library); err == nil && disabled == 0 {
				add(vendors, library)
			}
		}
	})
	for _, class := range []string{"{4d36e968-e325-11ce-bfc1-08002be10318}", "{5c4c3332-344d-483c-8739-259e934c9cc8}"} {
		class = `SYSTEM\CurrentControlSet\Control\Class\` + class
		var devices []string
		withKey(class, func(key registry.Key) { devices, _ = key.ReadSubKeyNames(0) })
		for _, device := range devices {
			withKey(class+`\`+device, func(key registry.Key) {
				if library, _, err := key.GetStringValue("OpenCLDriverName"); err == nil {
					add(class+`\`+device, library)
				} else if libraries, _, err := key.GetStringsValue("OpenCLDriverName"); err == nil {
					add(class+`\`+device, libraries...)
				}
			})
		}
	}
	return all
}

func withKey(path string, use func(registry.Key)) {
	if key, err := registry.OpenKey(registry.LOCAL_MACHINE, path, registry.READ); err == nil {
		defer key.Close()
		use(key)
	}
}

func dieWithParent(*exec.Cmd) {}
