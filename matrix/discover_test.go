package matrix

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

// vendors points the loader's variables at a new folder of .icd files.
func vendors(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		write(t, filepath.Join(folder, name), text)
	}
	t.Setenv(vendorsVariable, folder)
	t.Setenv(filenamesVariable, "")
	return folder
}

func TestDiscoveryFindsEachLibraryOnce(t *testing.T) {
	g, libraries := NewWithT(t), t.TempDir()
	pocl, err := FindLibrary("libpocl.so.2")
	g.Expect(err).NotTo(HaveOccurred())
	write(t, filepath.Join(libraries, "libnvidia-opencl.so.1"), "")
	vendors(t, map[string]string{
		"a.icd": "libpocl.so.2\r\n", "b.icd": pocl, "c.icd": "libRusticlOpenCL.so.1\n", "d.icd": "libgone.so",
		"e.icd": "/usr/lib/oclgrind/liboclgrind-rt-icd.so", "My GPU.icd": write(t, filepath.Join(libraries, "libx.so"), ""),
	})
	t.Setenv("LD_LIBRARY_PATH", libraries)
	t.Setenv(filenamesVariable, write(t, filepath.Join(libraries, "libextra.so"), "")+":"+pocl)
	var notes strings.Builder

	drivers, unavailable, err := Resolve(t.Context(), Selection{}, &notes)

	g.Expect(unavailable, err).To(BeEmpty())
	g.Expect(names(drivers)).To(Equal([]string{"my-gpu", "pocl-debian", "rusticl", "extra", "nvidia"}))
	g.Expect(drivers).To(HaveEach(HaveField("MayBeEmpty", true)))
	g.Expect(drivers[2].Env).To(Equal([]string{"RUSTICL_ENABLE=llvmpipe"}))
	g.Expect(notes.String()).To(And(ContainSubstring(`"libgone.so": no such library`), ContainSubstring("simulator oclgrind")))
	for _, found := range drivers {
		g.Expect(resolved(t, Selection{Drivers: []string{found.Name}})).To(
			ConsistOf(And(HaveField("Name", found.Name), HaveField("Library", found.Library))), "the name in the results selects it again")
	}
}

func TestDiscoveryKeepsAndRecordsTheUsersSetting(t *testing.T) {
	folder := vendors(t, map[string]string{"r.icd": "libRusticlOpenCL.so.1"})
	t.Setenv("RUSTICL_ENABLE", "radeonsi")
	for _, form := range []string{folder, filepath.Join(folder, "r.icd"), "rusticl.icd", "libRusticlOpenCL.so.1"} {
		t.Setenv(vendorsVariable, form)
		NewWithT(t).Expect(resolved(t, Selection{})[0].Env).To(Equal([]string{"RUSTICL_ENABLE=radeonsi"}), form)
	}
}

func TestNoDriverGetsAdvice(t *testing.T) {
	g := NewWithT(t)
	vendors(t, nil)
	drivers, unavailable, err := Resolve(t.Context(), Selection{}, io.Discard)
	if len(drivers) > 0 {
		t.Skipf("this machine has the unregistered driver %s", drivers[0].Name)
	}
	g.Expect(unavailable, err).To(ConsistOf(HaveField("Err", MatchError(ContainSubstring("apt install pocl-opencl-icd")))))
}

func TestApplesFrameworkIsFoundThoughItIsNoFile(t *testing.T) {
	NewWithT(t).Expect(FindLibrary(AppleFramework)).To(Equal(AppleFramework))
}
