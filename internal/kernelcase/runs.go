package kernelcase

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase/source"
)

// Run is one subcase: a test at one point of the sweep.
type Run struct {
	Test
	// Key is stable, such as "TILE=4/local=8x8".
	Key     string
	Options string
	Outline *source.Outline
}

// PlainKey is the key of a run that has no name and no sweep.
const PlainKey = "run"

// Runs returns the subcases, in the order of the file.
func (c *Case) Runs() (runs []Run) {
	tests, points := c.Tests, c.Sweep
	if len(tests) == 0 {
		tests = []Test{{Name: "build"}}
	}
	if len(points) == 0 {
		points = []Point{{}}
	}
	for _, point := range points {
		options := c.optionsAt(point)
		for _, test := range tests {
			runs = append(runs, Run{Test: test.grouped(point.Group), Key: point.key(test.Name), Options: options, Outline: c.outline(options)})
		}
	}
	return runs
}

func (c *Case) optionsAt(point Point) string {
	return strings.TrimSpace(strings.Join(append([]string{c.Options}, point.Defines...), " -D"))
}

func (c *Case) outline(options string) *source.Outline {
	if c.outlines == nil {
		c.outlines = map[string]*source.Outline{}
	}
	if c.outlines[options] == nil {
		c.outlines[options] = source.Scan(c.Program.Text, options)
	}
	return c.outlines[options]
}

func (p Point) key(test string) string {
	parts := slices.Clone(p.Defines)
	if group := p.Group.String(); group != "" {
		parts = append(parts, "local="+group)
	}
	if test != "" {
		parts = append(parts, test)
	}
	if len(parts) == 0 {
		return PlainKey
	}
	return strings.Join(parts, "/")
}

func (t Test) grouped(group Group) Test {
	if group.Auto || group.Size != nil {
		t.Launches = slices.Clone(t.Launches)
		for i := range t.Launches {
			if !t.Launches[i].Pinned {
				t.Launches[i].Local = group.Size
			}
		}
	}
	return t
}

var stdOption = regexp.MustCompile(`-cl-std=CL(\d)\.(\d)`)

// Std returns the version of OpenCL C that the options ask for, times ten, or 0.
func (r Run) Std() int {
	match := stdOption.FindStringSubmatch(r.Options)
	if match == nil {
		return 0
	}
	version, _ := strconv.Atoi(match[1] + match[2])
	return version
}
