// Package family varies one kernel systematically. A file holds a kernel with holes, then the fragments that fill them:
//
//	kernel void ${name}(global ${type} *out) { if (${id 0} < 9) out[0] = 1; }
//
//	/*@ type: int uint long */
//	/*@ id=global */ get_global_id(${it})
//	/*@ id=local */  get_local_id(${it})
//
// The values of an axis such as type stand for themselves. ${id} is the fragment of the value chosen for id, or of its
// first value where none is chosen, and ${it} is what follows the axis in the hole. A value may have further parts,
// declared as id=local.helper and used as ${id.helper}; one that it lacks is empty. ${name} is unique in the program.
//
// Cross and Sample choose variants, Alone and SharedBy put them into programs, and Check runs one on the device and in
// the emulator, and compares every buffer.
package family

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/clconform/clconform/kernels"
)

// Family is a parsed file. A faulty one is our own bug, and panics.
type Family struct {
	file, kernel string
	values       map[string][]string
	fragments    map[string]string
}

// Load reads a file of package kernels.
func Load(file string) *Family { return parse(file, kernels.Source(file)) }

func parse(file, text string) *Family {
	sections := strings.Split(text, "/*@")
	f := &Family{file: file, kernel: sections[0], values: map[string][]string{}, fragments: map[string]string{}}
	for _, section := range sections[1:] {
		heading, fragment, _ := strings.Cut(section, "*/")
		heading = strings.TrimSpace(heading)
		if axis, list, plain := strings.Cut(heading, ":"); plain {
			for value := range strings.FieldsSeq(list) {
				f.define(axis+"="+value, value)
			}
		} else {
			f.define(heading, strings.TrimSpace(fragment))
		}
	}
	return f
}

func (f *Family) define(heading, fragment string) {
	f.fragments[heading] = fragment
	choice, _, _ := strings.Cut(heading, ".")
	if axis, value, _ := strings.Cut(choice, "="); !slices.Contains(f.values[axis], value) {
		f.values[axis] = append(f.values[axis], value)
	}
}

func (f *Family) valuesOf(axis string) []string {
	if len(f.values[axis]) == 0 {
		panic(fmt.Sprintf("%s has no axis %q", f.file, axis))
	}
	return f.values[axis]
}

// Variant is one choice of values, such as "type=int/id=local".
type Variant struct {
	family *Family
	key    string
}

// Value returns the value of an axis.
func (v Variant) Value(axis string) string {
	for choice := range strings.SplitSeq(v.key, "/") {
		if value, found := strings.CutPrefix(choice, axis+"="); found {
			return value
		}
	}
	return v.family.valuesOf(axis)[0]
}

// Source returns the variant as a kernel of that name.
func (v Variant) Source(name string) string { return v.fill(v.family.kernel, name, "") }

func (v Variant) fill(text, name, it string) string {
	return os.Expand(text, func(hole string) string {
		switch hole {
		case "name":
			return name
		case "it":
			return it
		}
		hole, argument, given := strings.Cut(hole, " ")
		if !given {
			argument = it
		}
		axis, part, _ := strings.Cut(hole, ".")
		return v.fill(v.family.fragments[strings.TrimSuffix(axis+"="+v.Value(axis)+"."+part, ".")], name, argument)
	})
}
