package printf

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

func TestDirectivesMatchTheCLibrary(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(1, 2))
	pick := func(choices string) string {
		all := strings.Split(choices, "|")
		return all[random.IntN(len(all))]
	}
	var formats, calls, ours []string
	for range 1500 {
		verb, at := pick("d|i|o|u|x|X|f|F|e|E|g|G"), random.IntN(rounds)
		format := "%" + pick("|-") + pick("|+") + pick("| ") + pick("|0") + pick("|1|9|20") + pick("|.|.1|.3|.8")
		if !strings.Contains("diu", verb) {
			format = "%" + pick("|#") + format[1:]
		}
		argument := fmt.Sprintf("%x", fraction("double", at))
		if strings.Contains("diouxX", verb) {
			length := pick("hh|h||l")
			format, argument = format+length, fmt.Sprintf("(%s)%#xul", map[bool]string{true: "long", false: "int"}[length == "l"], uint64(wholes[at]))
		}
		format += verb
		formats, ours = append(formats, format), append(ours, parseDirective(format).convert("double", at))
		calls = append(calls, fmt.Sprintf(`printf("%s\n", %s);`, format, argument))
	}

	program := filepath.Join(t.TempDir(), "print")
	g.Expect(os.WriteFile(program+".c", []byte("#include <stdio.h>\nint main(void) {\n"+strings.Join(calls, "\n")+"\n}\n"), 0o644)).To(Succeed())
	log, err := exec.Command("cc", "-w", "-o", program, program+".c").CombinedOutput()
	g.Expect(err).NotTo(HaveOccurred(), "%s", log)
	printed, err := exec.Command(program).Output()
	g.Expect(err).NotTo(HaveOccurred())

	theirs := strings.Split(string(printed), "\n")
	for i, format := range formats {
		g.Expect(ours[i]).To(Equal(theirs[i]), "%s", format)
	}
}

func TestACallReadsLaterValuesForLaterDirectives(t *testing.T) {
	g, c := NewWithT(t), formatted("%v2hhd %u", "")
	g.Expect(c.code).To(Equal(`printf("<%v2hhd %u>\n", vload2(0, chars + at + 0), uints[at + 1]);`))
	g.Expect(c.want(1)).To(Equal("<42,-1 4294967295>\n"))
}
