package kernelcase

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/kernelcase/data"
)

const piglitSections = `[config]
name: scale  # a comment
clc_version_min: 11
kernel_name: scale
global_size: 2 0 0

[test]
name: twice
arg_out: 0 buffer float3[2] repeat 2 0x1p2 nan \ # more below
           tolerance 3 ulp
arg_in: 1 uchar -1
arg_in: 2 buffer int[4] NULL

[test]
name: twice
dimensions: 2
global_size: 1 1 0
arg_out: 0 buffer uint[4] 1 2 3 4 tolerance 1
arg_in: 0 buffer uchar[16] random
arg_in: 1 uchar 0
arg_in: 2 buffer int[1] NULL
`

const piglitKernel = "kernel void scale(global float3 *v, uchar by, local int *t) {}\n"

func TestPiglitFiles(t *testing.T) {
	g := NewWithT(t)
	for _, files := range [][]string{
		{"a.cl", "// a licence\n/*!\n" + piglitSections + "!*/\n" + piglitKernel},
		{"a.program_test", piglitSections + "[program source]\n" + piglitKernel},
		{"a.inc", piglitKernel, "a.program_test", strings.Replace(piglitSections, "\n", "\r\nprogram_source_file: a.inc\r\n", 1)},
	} {
		c, err := Load(save(t, files...))
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(c).To(And(HaveField("Title", "scale"), HaveField("Requires.MinC", 11)))
		runs := c.Runs()
		g.Expect(runs).To(HaveExactElements(HaveField("Key", "twice"), HaveField("Key", "twice-2")))
		first, second := runs[0].Launches[0], runs[1].Launches[0]
		g.Expect([][]int{first.Global, first.Local, second.Global}).To(Equal([][]int{{2}, {1}, {1, 1}}))
		g.Expect(show(*first.Args[0].Expect)).To(Equal("[2, 4, null, 2, 4, null]"))
		g.Expect(first.Args[0].Expect.Tolerance).To(Equal(data.Tolerance{ULP: 3}))
		g.Expect(showInput(first.Args[1])).To(Equal("[255]"))
		g.Expect(first.Args[2].LocalBytes).To(Equal(16))
		g.Expect(second.Args[0].Expect.Tolerance).To(Equal(data.Tolerance{Abs: 1}))
	}
}

func TestPiglitRefusals(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"1 uchar -1", "1 sampler normalized_coords 0", "12: sampler arguments are not supported"},
		{"1 uchar -1", "1 image float4 1 2 3 4 image_type 2d", "12: image arguments are not supported"},
		{"clc_version_min: 11", "program_binary_file: a.bin", "4: program_binary_file is not supported"},
		{"kernel_name", "kernelname", `5: unknown key "kernelname"`},
		{"1 2 3 4", "1 2 3", "19: 4 of uint are 4 numbers, and there are 3"},
		{"arg_in: 1 uchar -1\n", "", "8: argument 1 is missing"},
		{"1 uchar -1", "1 int 1", "12: argument 1 of scale is `uchar by`: it takes 1 bytes"},
	} {
		_, err := Load(save(t, "a.cl", "/*!\n"+strings.Replace(piglitSections, c.old, c.new, 1)+"!*/\n"+piglitKernel))
		NewWithT(t).Expect(err).To(MatchError(ContainSubstring("a.cl:"+c.want)), c.new)
	}
	NewWithT(t).Expect(Load(save(t, "a.cl", piglitKernel))).Error().To(MatchError(ContainSubstring("clconform case init")))
}

func FuzzPiglit(f *testing.F) {
	f.Add(piglitSections + "[program source]\n" + piglitKernel)
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "/") {
			t.Skip("only files of the test's own folder are read")
		}
		c, err := Load(save(t, "a.program_test", text))
		if err != nil {
			NewWithT(t).Expect(err).To(MatchError(ContainSubstring("a.program_test")))
			return
		}
		for _, run := range c.Runs() {
			for _, output := range run.Outputs() {
				NewWithT(t).Expect(output.Expect == nil || len(output.Expect.Bytes) == len(output.Buffer.Initial.Bytes)).To(BeTrue())
			}
		}
	})
}
