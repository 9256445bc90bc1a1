package kernelcase

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase/source"
	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/internal/textfile"
)

// piglitComment is the comment in which a .cl file keeps its sections.
var piglitComment = regexp.MustCompile(`(?s)/\*!(\s*(?:#[^\n]*\n\s*)*\[(?:config|test)\].*?)!\*/`)

// setting is one "key: value" of a section. Its node's Text is the value.
type setting struct {
	key string
	node
}

type section struct {
	at       node
	settings []setting
}

// piglitFile is a test of piglit's program tester: a [config] section, [test] sections, and perhaps the source.
type piglitFile struct {
	budget
	path   string
	config section
	tests  []section
	source string
}

var (
	launchKeys = []string{"name", "kernel_name", "expect_test_fail", "dimensions", "global_size", "local_size", "global_offset"}
	testKeys   = append([]string{"arg_in", "arg_out"}, launchKeys...)
	configKeys = append([]string{
		"clc_version_min", "clc_version_max", "platform_regex", "device_regex", "require_device_extensions",
		"need_image_support", "build_options", "expect_build_fail", "program_source_file",
	}, launchKeys...)
	unsupportedKeys = []string{"program_binary_file", "require_platform_extensions", "[program binary]"}
)

func readPiglit(path string) (*Case, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	file, firstLine := &piglitFile{path: path, config: section{at: node{File: path, Line: 1}}}, 1
	if extension(path) == ".cl" {
		span := piglitComment.FindStringSubmatchIndex(text)
		if span == nil {
			return nil, file.config.at.Errorf("a kernel, not a case; `clconform case init %s` writes one for it", path)
		}
		file.source, firstLine, text = text, 1+strings.Count(text[:span[2]], "\n"), text[span[2]:span[3]]
	}
	if err := file.parse(strings.Split(text, "\n"), firstLine); err != nil {
		return nil, err
	}
	return file.toCase()
}

func (f *piglitFile) parse(lines []string, firstLine int) error {
	var current *section
	var known []string
	for i := 0; i < len(lines); i++ {
		at := node{File: f.path, Line: firstLine + i}
		var line string
		line, i = logicalLine(lines, i)
		key, value, _ := strings.Cut(line, ":")
		key, at.Text = strings.TrimSpace(key), strings.TrimSpace(value)
		switch {
		case line == "":
		case line == "[config]":
			current, known, f.config.at = &f.config, configKeys, at
		case line == "[test]":
			f.tests = append(f.tests, section{at: at})
			current, known = &f.tests[len(f.tests)-1], testKeys
		case line == "[program source]":
			// Blank lines in front keep the compiler's line numbers those of the file.
			f.source = strings.Repeat("\n", firstLine+i) + strings.Join(lines[i+1:], "\n")
			return nil
		case slices.Contains(unsupportedKeys, key):
			return at.Errorf("%s is %w", key, ErrUnsupported)
		case current == nil:
			return at.Errorf("expected [config] or [test]")
		case !slices.Contains(known, key):
			return located(at, nearest.Unknown("key", key, known))
		default:
			current.settings = append(current.settings, setting{key, at})
		}
	}
	return nil
}

// logicalLine drops comments and joins continued lines. It returns the index of the last one that it used.
func logicalLine(lines []string, i int) (string, int) {
	var joined strings.Builder
	for ; ; i++ {
		line, _, _ := strings.Cut(lines[i], "#")
		line, continued := strings.CutSuffix(strings.TrimSpace(line), `\`)
		joined.WriteString(line + " ")
		if !continued || i+1 == len(lines) {
			return strings.TrimSpace(joined.String()), i
		}
	}
}

// get returns the last setting of a key. One that is missing has no Text.
func (s section) get(key string) node {
	for _, setting := range slices.Backward(s.settings) {
		if setting.key == key {
			return setting.node
		}
	}
	return node{File: s.at.File, Line: s.at.Line}
}

// values reads typed settings, and keeps the first error.
type values struct {
	section
	err error
}

func (v *values) fail(at node, err error) { v.err = cmp.Or(v.err, located(at, err)) }

func (v *values) flag(key string) bool {
	at := v.get(key)
	truth, err := strconv.ParseBool(cmp.Or(at.Text, "false"))
	if err != nil {
		v.fail(at, fmt.Errorf("%s must be true or false", key))
	}
	return truth
}

// numbers returns the first n numbers of a setting, or nil if it is missing.
func (v *values) numbers(key string, n int) (numbers []int) {
	at := v.get(key)
	words := strings.Fields(at.Text)
	for _, word := range words[:min(n, len(words))] {
		if number, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, number)
		}
	}
	if at.Text != "" && len(numbers) < n {
		v.fail(at, fmt.Errorf("%s needs %d whole numbers", key, n))
	}
	return numbers
}

func (v *values) number(key string, otherwise int) int {
	return append(v.numbers(key, 1), otherwise)[0]
}

func (v *values) pattern(key string) *regexp.Regexp {
	at := v.get(key)
	if at.Text == "" {
		return nil
	}
	pattern, err := regexp.Compile(at.Text)
	v.fail(at, err)
	return pattern
}

func (f *piglitFile) toCase() (*Case, error) {
	config := values{section: f.config}
	c := &Case{
		Title: config.get("name").Text, Options: config.get("build_options").Text, MustNotBuild: config.flag("expect_build_fail"),
		MayOverrun: true,
		Requires: Requirements{
			Names: strings.Fields(config.get("require_device_extensions").Text), Images: config.flag("need_image_support"),
			MinC: config.number("clc_version_min", 0), MaxC: config.number("clc_version_max", 0), ReportedC: true,
			Platform: config.pattern("platform_regex"), Device: config.pattern("device_regex"),
		},
	}
	var err error
	if c.Program, err = f.program(c.Options); cmp.Or(config.err, err) != nil {
		return nil, cmp.Or(config.err, err)
	}
	names := map[string]bool{}
	for i, section := range f.tests {
		test, err := f.test(section, c.outline(c.Options))
		if err != nil {
			return nil, err
		}
		test.Name = unique(cmp.Or(section.get("name").Text, fmt.Sprintf("test %d", i+1)), names)
		c.Tests = append(c.Tests, test)
	}
	return c, nil
}

func (f *piglitFile) program(options string) (source.Program, error) {
	folder, at := filepath.Dir(f.path), f.config.get("program_source_file")
	switch {
	case at.Text != "":
		return loadProgram(beside(folder, strings.Trim(at.Text, `"`)), includeFolders(folder, options), at)
	case f.source == "":
		return source.Program{}, at.Errorf("needs program_source_file or a [program source] section")
	}
	return source.FromText(f.path, f.source, includeFolders(folder, options))
}

func (f *piglitFile) test(own section, outline *source.Outline) (Test, error) {
	v := values{section: section{own.at, slices.Concat(f.config.settings, own.settings)}}
	dimensions := v.number("dimensions", 1)
	if dimensions < 1 || dimensions > 3 {
		return Test{}, v.get("dimensions").Errorf("dimensions must be 1, 2 or 3")
	}
	launch := Launch{
		Kernel: v.get("kernel_name").Text, At: own.at,
		Global: v.numbers("global_size", dimensions), Local: v.numbers("local_size", dimensions), Offset: v.numbers("global_offset", dimensions),
	}
	// Without local_size piglit launches groups of one, which some of its kernels rely on.
	for _, sizes := range []*[]int{&launch.Global, &launch.Local} {
		if *sizes == nil {
			*sizes = slices.Repeat([]int{1}, dimensions)
		}
	}
	if !identifier.MatchString(launch.Kernel) {
		return Test{}, v.get("kernel_name").Errorf("kernel_name needs the name of a kernel")
	}
	args, err := f.args(own, outline.Kernel(launch.Kernel))
	launch.Args = args
	test := Test{Launches: []Launch{launch}, MustDiffer: v.flag("expect_test_fail")}
	return test, cmp.Or(v.err, err)
}
