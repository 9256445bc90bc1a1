package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// extensions are those whose constants the suites use beside the core's.
var extensions = []string{
	"cl_khr_icd", "cl_khr_fp16", "cl_khr_il_program", "cl_khr_subgroups", "cl_khr_extended_versioning",
	"cl_intel_required_subgroup_size", "cl_ext_float_atomics",
}

// typeOfGroup returns the Go type for a group of the registry, or "" to leave its constants untyped.
func typeOfGroup(comment string) string {
	first, _, _ := strings.Cut(comment, " ")
	switch {
	case first == "Error":
		return "Status"
	case first == "command":
		return "ExecStatus"
	case strings.Contains(comment, "_info"):
		return "Param"
	}
	return scalarTypes[first]
}

func constants(api registry) string {
	values := map[string]string{}
	for _, e := range api.Enums {
		if e.BitPos != "" {
			values[e.Name] = "1 << " + e.BitPos
		} else if _, err := strconv.ParseInt(e.Value, 0, 64); err == nil {
			values[e.Name] = e.Value
		}
	}
	wanted := slices.DeleteFunc(api.Extensions, func(f feature) bool { return !slices.Contains(extensions, f.Name) })

	var out strings.Builder
	names := map[string]string{}
	named := map[string]bool{}
	for _, f := range slices.Concat(api.Features, wanted) {
		fmt.Fprintf(&out, "// %s\nconst (\n", f.Name)
		for _, group := range f.Requires {
			goType := typeOfGroup(group.Comment)
			for _, e := range group.Enums {
				value, known := values[e.Name]
				if !known || group.Comment == "Constants" {
					continue
				}
				delete(values, e.Name)
				short := strings.TrimPrefix(e.Name, "CL_")
				fmt.Fprintf(&out, "%s %s = %s\n", short, goType, value)
				if !named[goType+value] {
					named[goType+value] = true
					names[goType] += fmt.Sprintf("%s: %q,\n", short, e.Name)
				}
			}
		}
		out.WriteString(")\n\n")
	}
	for _, goType := range []string{"Status", "ExecStatus", "Param", "Enum", "Property", "MemFlags", "MapFlags", "QueueFlags", "DeviceType"} {
		fmt.Fprintf(&out, "var namesOf%[1]s = map[%[1]s]string{\n%[2]s}\n\n", goType, names[goType])
	}
	return out.String()
}
