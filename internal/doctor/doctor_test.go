//go:build linux

package doctor

import (
	"cmp"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/types"

	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/worker"
	"github.com/clconform/clconform/matrix"
)

func TestMain(m *testing.M) {
	worker.Serve()
	os.Exit(m.Run())
}

// setUp is a machine whose loader is shown one folder of .icd files.
type setUp struct {
	*WithT
	t       *testing.T
	vendors string
	machine Machine
	timeout time.Duration
}

func newSetUp(t *testing.T, libraries ...string) *setUp {
	s := &setUp{WithT: NewWithT(t), t: t, vendors: t.TempDir(), machine: Machine{Loader: matrix.SystemLoader, Root: t.TempDir()}}
	for _, setting := range steeringSettings() {
		variable, _, _ := strings.Cut(setting, "=")
		t.Setenv(variable, "")
		s.Expect(os.Unsetenv(variable)).To(Succeed())
	}
	t.Setenv("OCL_ICD_VENDORS", s.vendors)
	for i, library := range libraries {
		s.register(string(rune('a'+i)), library+"\n")
	}
	return s
}

func (s *setUp) register(name, text string) {
	s.Expect(os.WriteFile(filepath.Join(s.vendors, name+".icd"), []byte(text), 0o644)).To(Succeed())
}

func (s *setUp) examine() Report {
	return Examine(s.t.Context(), runner.New(runner.Options{Timeout: s.timeout}), s.machine)
}

// compile builds a shared library in a folder of its own.
func compile(t *testing.T, name, source string, options ...string) string {
	t.Helper()
	library := filepath.Join(t.TempDir(), name)
	cc := exec.Command("cc", slices.Concat([]string{"-shared", "-fPIC", "-o", library, "-Wl,-soname," + name, "-xc", "-", "-xnone"}, options)...)
	cc.Stdin = strings.NewReader(source)
	out, err := cc.CombinedOutput()
	NewWithT(t).Expect(err).NotTo(HaveOccurred(), string(out))
	return library
}

func tinyDriver(t *testing.T, name string, options ...string) string {
	return compile(t, "lib"+name+".so", `#include "testdata/icd.c"`, append(options, `-DNAME="`+name+`"`)...)
}

// driverNeeding builds a driver that brings its own library, at a symbol version that no other copy has.
func driverNeeding(t *testing.T, name, library, version string) (driver, dependency string) {
	script := filepath.Join(t.TempDir(), "versions")
	NewWithT(t).Expect(os.WriteFile(script, []byte(version+" { global: needed; };"), 0o644)).To(Succeed())
	dependency = compile(t, library, "int needed(void) { return 0; }", "-Wl,--version-script="+script)
	return tinyDriver(t, name, "-DON_LIST=needed()", dependency, "-Wl,-rpath,"+filepath.Dir(dependency)), dependency
}

// find matches a report with such a finding, whose cause and remedy hold the phrases.
func find(severity Severity, code Code, phrases ...string) types.GomegaMatcher {
	all := []types.GomegaMatcher{HaveField("Code", code), HaveField("Severity", severity)}
	for _, phrase := range phrases {
		all = append(all, WithTransform(func(f Finding) string { return f.Cause + " " + f.Remedy }, ContainSubstring(phrase)))
	}
	return HaveField("Findings", ContainElement(And(all...)))
}

func TestHealthyMachineGetsNoWarning(t *testing.T) {
	s := newSetUp(t, "libpocl.so.2", "libRusticlOpenCL.so.1", "libMesaOpenCL.so.1")

	report := s.examine()

	s.Expect(report.Findings).To(HaveEach(HaveField("Severity", Note)))
	s.Expect(report.Working).To(BeNumerically(">=", 1))
	s.Expect(report.Loader.Platforms).To(HaveLen(3))
	s.Expect(report.Loader.NullPlatform).To(ContainElement(And(HaveField("Call", HavePrefix("clGetPlatformInfo")), HaveField("Result", HavePrefix("CL_")))))
	s.Expect(strings.Count(report.String(), "\n")).To(BeNumerically("<", 45))
	s.Expect(json.Marshal(report)).To(ContainSubstring(`"ran_kernel":true`))
	if report.DeviceTypes["gpu"] == 0 {
		s.Expect(report).To(find(Note, NoGPU, "CL_DEVICE_TYPE_GPU"))
	}
}

func TestBrokenRegistrations(t *testing.T) {
	foreign := tinyDriver(t, "foreign")
	elf, _ := os.ReadFile(foreign)
	const machineOffset, s390 = 18, 22
	elf[machineOffset] = s390
	NewWithT(t).Expect(os.WriteFile(foreign, elf, 0o755)).To(Succeed())
	needy, dependency := driverNeeding(t, "needy", "libdependency.so.1", "V1")
	NewWithT(t).Expect(os.Remove(dependency)).To(Succeed())
	s := newSetUp(t, "libgone.so", foreign, needy, "", tinyDriver(t, "crlf")+"\r",
		tinyDriver(t, "empty", "-DON_LIST=return -1001"), tinyDriver(t, "plain", `-DEXTENSIONS=""`),
		tinyDriver(t, "gpuless", "-DON_LIST=return CL_OUT_OF_HOST_MEMORY"))

	report := s.examine()

	s.Expect(report).To(find(Warning, MissingLibrary, "a.icd", "libgone.so: cannot open shared object file"))
	s.Expect(report).To(find(Warning, OtherArchitecture, "b.icd", "s390"))
	s.Expect(report).To(find(Warning, CannotLoad, "libdependency.so.1: cannot open shared object file"))
	s.Expect(report).To(find(Warning, BadICDFile, "d.icd:1: the file is empty"))
	s.Expect(report).To(find(Warning, LostPlatform, "e.icd holds more than"))
	s.Expect(report).To(find(Warning, NoPlatform, "-1001"))
	s.Expect(report).To(find(Warning, NoPlatform, "CL_OUT_OF_HOST_MEMORY", "normal without the hardware"))
	s.Expect(report).To(find(Warning, LostPlatform, "refuses it even alone"))
	s.Expect(report.Working).To(BeZero())
}

func TestDriverThatCrashesOrHangsWhileListed(t *testing.T) {
	for code, statement := range map[Code]string{DriverCrash: "abort()", DriverHang: "pause()"} {
		s := newSetUp(t, tinyDriver(t, "bad", "-DON_LIST="+statement))
		s.timeout = 2 * time.Second
		s.Expect(s.examine()).To(And(find(Warning, code, "a.icd"), find(Warning, LoaderFails, "Deal with a first")))
	}
}

func TestDriversThatCannotShareAProcess(t *testing.T) {
	t.Run("crash", func(t *testing.T) {
		const claim = `-DON_LIST=setenv("OWNER", NAME, 0); if (strcmp(getenv("OWNER"), NAME)) abort()`
		s := newSetUp(t, tinyDriver(t, "one", claim), tinyDriver(t, "two", claim))
		s.Expect(s.examine()).To(find(Warning, LoaderFails, "not together", "SIGABRT", "OCL_ICD_VENDORS"))
	})
	t.Run("lost platform", func(t *testing.T) {
		one, _ := driverNeeding(t, "one", "libcompiler.so", "V1")
		two, _ := driverNeeding(t, "two", "libcompiler.so", "V2")
		s := newSetUp(t, one, two)
		s.Expect(s.examine()).To(find(Warning, LostPlatform, "It fails once", "libcompiler.so: version `V"))
	})
	t.Run("with a C++ program", func(t *testing.T) {
		driver, _ := driverNeeding(t, "new", cxxRuntime, "CXXABI_9.9")
		s := newSetUp(t, driver)
		s.Expect(s.examine()).To(find(Warning, CxxRuntimeClash, "`CXXABI_9.9' not found"))
	})
}

func TestDriversThatTheLoaderIsNotToldOf(t *testing.T) {
	s := newSetUp(t)
	t.Setenv("LD_LIBRARY_PATH", filepath.Dir(compile(t, "libnvidia-opencl.so.1", `#include "testdata/icd.c"`)))
	t.Setenv("OCL_ICD_FILENAMES", tinyDriver(t, "added"))

	report := s.examine()

	s.Expect(report).To(find(Warning, Unregistered, "libnvidia-opencl.so.1", "/etc/OpenCL/vendors/nvidia.icd"))
	s.Expect(report).To(find(Warning, AddedDrivers, "whatever OCL_ICD_VENDORS says"))
	s.Expect(report).To(find(Warning, Hidden, "OCL_ICD_VENDORS=", "pocl.icd"))
}

func TestNoDriver(t *testing.T) {
	var e exam
	e.checkRegistrations()
	NewWithT(t).Expect(e.finish()).To(find(Warning, NoDriver, "apt install pocl-opencl-icd"))
}

func TestPlatformsWithoutDevice(t *testing.T) {
	s := newSetUp(t, "libRusticlOpenCL.so.1", "libpocl.so.2")
	t.Setenv("POCL_DEVICES", "none")
	s.Expect(s.examine()).To(And(find(Warning, NoDevice, "Set RUSTICL_ENABLE=llvmpipe to get"), find(Warning, NoDevice, "POCL_DEVICES=none")))
}

func TestPoCLWithoutALinker(t *testing.T) {
	s := newSetUp(t, "libpocl.so.2")
	t.Setenv("PATH", t.TempDir())

	report := s.examine()

	s.Expect(report).To(find(Warning, NoLinker, "libc6-dev"))
	s.Expect(report.Working).To(BeZero())
}

func TestDeviceThatCannotBuild(t *testing.T) {
	s := newSetUp(t, "libpocl.so.2")
	t.Setenv("POCL_EXTRA_BUILD_FLAGS", "-Dsmoke=1")
	s.Expect(s.examine()).To(find(Warning, KernelFailed, "clBuildProgram"))
}

func TestFailingDriverWithASpaceInItsPath(t *testing.T) {
	library := filepath.Join(t.TempDir(), "my driver.so")
	s := newSetUp(t, library)
	s.Expect(os.Rename(tinyDriver(t, "lost", "-DON_LIST=return -1001"), library)).To(Succeed())
	s.Expect(s.examine()).To(find(Note, SpaceInPath))
}

func TestViaLoaderShowsOneDriver(t *testing.T) {
	s := newSetUp(t, "libpocl.so.2", "libRusticlOpenCL.so.1")
	t.Setenv("OCL_ICD_FILENAMES", "libMesaOpenCL.so.1")
	drivers, _, err := matrix.Resolve(t.Context(), matrix.Selection{Drivers: []string{tinyDriver(t, "only")}, ViaLoader: true}, io.Discard)
	s.Expect(drivers, err).To(ConsistOf(HaveField("Loader", matrix.SystemLoader)))
	s.Expect(runner.New(runner.Options{}).List(t.Context(), drivers[0])).To(ConsistOf(HaveField("Name", "only")))
}

func TestNoLoader(t *testing.T) {
	s := newSetUp(t)
	s.machine.Loader = "libNoOpenCL.so.1"
	s.Expect(s.examine()).To(find(Warning, NoLoader, "cannot open shared object file", "ocl-icd-libopencl1"))
}

// oldLoader passes on to the system's loader only the calls that list platforms and devices.
const oldLoader = `
#include <dlfcn.h>
#define PASS(f) long f(long a, long b, long c, long d, long e) { \
	return ((long (*)(long, long, long, long, long))dlsym(dlopen("libOpenCL.so.1", RTLD_NOW | RTLD_DEEPBIND), #f))(a, b, c, d, e); }
PASS(clGetPlatformIDs) PASS(clGetPlatformInfo) PASS(clGetDeviceIDs) PASS(clGetDeviceInfo)`

func TestLoaderThatIsOldAndDoesNotSortPlatforms(t *testing.T) {
	s := newSetUp(t, tinyDriver(t, "empty"), "libpocl.so.2")
	s.machine.Loader = compile(t, "libOldOpenCL.so", oldLoader)
	s.Expect(s.examine()).To(find(Warning, OldLoader, "The platform is OpenCL 3."))

	e := exam{report: Report{Loader: &Loader{Platforms: []Platform{{Name: "empty"}, {Devices: []Device{{}}}}}}}
	e.checkFirstPlatform()
	s.Expect(e.finish()).To(find(Note, EmptyFirst, "empty"))
}

func TestReportHoldsNoHomeFolderOrControlCharacter(t *testing.T) {
	s := newSetUp(t, "lib\x1b[2J.so")
	t.Setenv("LD_LIBRARY_PATH", filepath.Join(cmp.Or(os.Getenv("HOME"), "~"), "lib"))
	s.Expect(s.examine().String()).To(And(ContainSubstring("LD_LIBRARY_PATH=~/lib"), Not(ContainSubstring("\x1b"))))
}
