package yamlfile

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/clconform/clconform/internal/textfile"
)

type sample struct {
	Version string            `yaml:"version,required"`
	Notes   string            `yaml:"notes"`
	Sizes   []uint8           `yaml:"sizes"`
	Expect  []*float64        `yaml:"expect"`
	Env     map[string]string `yaml:"env"`
	Strict  bool              `yaml:"strict"`
	Address netip.Addr        `yaml:"address"`
	Raw     Node              `yaml:"raw"`
}

const clean = "# café\nversion: 6.0\nnotes: |\n  one\n  two\nsizes: [010, 0x10]\nexpect: [1.5, null]\nenv: {A: 1.10, B: true}\nstrict: true\n"

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	want := sample{
		Version: "6.0", Notes: "one\ntwo\n", Sizes: []uint8{10, 16}, Expect: []*float64{new(1.5), nil},
		Env: map[string]string{"A": "1.10", "B": "true"}, Strict: true,
	}
	for name, text := range map[string]string{
		"clean": clean, "crlf": crlf, "bom": "\ufeff" + clean, "utf-16": utf16, "markers": "%YAML 1.2\n---\n" + clean + "...\n",
		"merge": strings.Replace(clean, "{A: 1.10, B: true}", "{<<: {A: 0, B: true}, A: 1.10}", 1),
		"json": "{\n\t\"version\":6.0,\n\t\"notes\": \"one\\ntwo\\n\",\n\t\"sizes\": [\n\t\t10,\n\t\t16\n\t],\n\t\"expect\":[1.5,null]," +
			"\n\t\"env\": {\n\t\t\"A\": 1.10,\n\t\t\"B\": true\n\t},\n\t\"strict\":true\n}\n",
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			path := filepath.Join(t.TempDir(), "f.yaml")
			g.Expect(os.WriteFile(path, []byte(text), 0o600)).To(Succeed())
			var got sample
			g.Expect(Read(path, &got)).Error().NotTo(HaveOccurred())
			g.Expect(got).To(Equal(want))
		})
	}
}

func TestErrorsNameLineAndCause(t *testing.T) {
	bomb := "raw:\n  - &a0 [x, x]\n"
	for i := range 60 {
		bomb += fmt.Sprintf("  - &a%d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for _, c := range []struct{ text, want string }{
		{"version: 1\r\n\r\nsises: [1]", `f:3: unknown key "sises"; did you mean "sizes"?`},
		{"version: 1\nversion: 2", `f:2: the key "version" is already set on line 1`},
		{"\nnotes: a\nstrict: no", `f:2: "version" is missing`},
		{"version: 1\nsizes:\n - 1\n - 256", `f:4: expected a whole number from 0 up that fits in 8 bits, found "256"`},
		{"version: 1\nsizes: [1, null]", "f:2: expected a single value, found an empty value"},
		{"version: 1\nsizes: 4", "f:2: expected a list"},
		{"version: 1\nstrict: perhaps", "f:2: expected true or false"},
		{"version: 1\naddress: x", "f:2: ParseAddr"},
		{"version: 1\nsizes: [1", "f:2: sequence end token"},
		{"version: 1\nnotes: caf\xe9", "f:2: not UTF-8"},
		{"version: 1\nstrict:\u00a0true", "line 2 has a no-break space"},
		{"version: 1\n<<: null", "f:2: << merges keys with values, not an empty value"},
		{"v\x00e\x00", "f:1: not UTF-8"},
		{"version: 1\n---\nversion: 2", "f:3: a second document"},
		{"# nothing\n", "f:1: the file is empty"},
		{"raw: &a [*a]", `f:1: no anchor "a"`},
		{bomb, "aliases expand to more than"},
		{strings.Repeat("[", 1000), "f:1: nested deeper"},
		{strings.Repeat("- ", 1000), "f:1: nested deeper"},
		{strings.Repeat("a: 1\n", maxKeys+1), "more than the limit of 10000 keys"},
		{strings.Repeat(" ", textfile.MaxBytes+1), "f: larger than the limit of 4 MiB"},
	} {
		NewWithT(t).Expect(Parse("f", []byte(c.text), &sample{})).Error().To(MatchError(ContainSubstring(c.want)))
	}
}

func TestCallersReportAtAValuesLine(t *testing.T) {
	g := NewWithT(t)
	doc, err := Parse("f", []byte("version: 1\nraw:\n  - a: 1\n  - a: 2\n    b: 3\n"), &sample{})
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(doc.Key("raw").Index(1).Key("b").Errorf("odd")).To(MatchError("f:5: odd"))
	g.Expect(doc.Key("raw").Index(1).Key("c").Errorf("missing")).To(MatchError("f:4: missing"))
}

func TestJSONStringsSurvive(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(rapid.String(), 1, 5).Draw(t, "strings")
		text, _ := json.Marshal(want)
		var got []string
		NewWithT(t).Expect(Parse("f", text, &got)).Error().NotTo(HaveOccurred())
		NewWithT(t).Expect(got).To(Equal(want))
	})
}

func TestNoTextPanics(t *testing.T) {
	pieces := rapid.SampledFrom(strings.Split("a|: |\n|  |- |[|]|{|}|,|&a |*a|<<|? |!!str |\"|'|#|>|---|\t|%|~", "|"))
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")
		if _, err := Parse("f", []byte(text), &Node{}); err != nil {
			NewWithT(t).Expect(err.Error()).To(HavePrefix("f:"))
		}
	})
}
