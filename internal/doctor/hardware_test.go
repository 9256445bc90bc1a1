//go:build linux

package doctor

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"golang.org/x/sys/unix"
)

// tree lays out the part of sys and dev that one card has. Files named "... locked" may be opened by nobody.
func tree(t *testing.T, vendor, class, kernelDriver string, files ...string) string {
	g, root := NewWithT(t), t.TempDir()
	const slot = "sys/bus/pci/devices/0000:01:00.0/"
	contents := map[string]string{slot + "vendor": vendor, slot + "class": class, slot + "device": "0x1234", slot + "drm/renderD128": ""}
	for _, file := range files {
		contents[file] = ""
	}
	for file, text := range contents {
		file, locked := strings.CutSuffix(filepath.Join(root, file), " locked")
		g.Expect(os.MkdirAll(filepath.Dir(file), 0o755)).To(Succeed())
		g.Expect(os.WriteFile(file, []byte(text+"\n"), 0)).To(Succeed())
		if !locked {
			g.Expect(os.Chmod(file, 0o666)).To(Succeed())
		}
	}
	if kernelDriver != "" {
		g.Expect(os.Symlink("../../drivers/"+kernelDriver, filepath.Join(root, slot, "driver"))).To(Succeed())
	}
	g.Expect(os.Chmod(filepath.Dir(root), 0o755)).To(Succeed())
	return root
}

func examineHardware(root string, devices ...Device) Report {
	e := exam{report: Report{Drivers: []Driver{{Platforms: []Platform{{Devices: devices}}}}}}
	done := make(chan struct{})
	go func() {
		defer close(done)
		// Root may open anything. The thread that gives that up ends with this goroutine.
		runtime.LockOSThread()
		const nobody = 65534
		_ = unix.Setfsuid(nobody)
		e.checkHardware(root)
	}()
	<-done
	return e.report
}

func TestGPUsThatOpenCLDoesNotOffer(t *testing.T) {
	const nvidia, amd, intel, vga, node = "0x10de", "0x1002", "0x8086", "0x030000", "dev/dri/renderD128"
	intelCPU := Device{Type: "cpu", Vendor: "Intel(R) Corporation"}
	for _, c := range []struct {
		root   string
		code   Code
		phrase string
	}{
		{tree(t, nvidia, "0x030200", ""), NoKernelDriver, "NVIDIA's driver"},
		{tree(t, nvidia, vga, "nvidia", ".dockerenv"), NoDeviceNode, "--gpus all"},
		{tree(t, intel, vga, "i915", "run/.containerenv"), NoDeviceNode, "--device /dev/dri"},
		{tree(t, intel, vga, "i915"), NoDeviceNode, "dmesg"},
		{tree(t, intel, vga, "i915", node+" locked"), NoPermission, "usermod -aG render"},
		{tree(t, amd, vga, "amdgpu", node, "dev/kfd locked", ".dockerenv"), NoPermission, "--group-add for the group that owns /dev/kfd"},
		{tree(t, intel, vga, "i915", node), NoGPUDriver, "intel-opencl-icd"},
		{tree(t, amd, "0x120000", "amdgpu", node), NoGPUDriver, "ROCm"},
	} {
		NewWithT(t).Expect(examineHardware(c.root, intelCPU)).To(find(Warning, c.code, c.phrase))
	}
}

func TestHardwareThatNeedsNothing(t *testing.T) {
	g := NewWithT(t)
	offered := examineHardware(tree(t, "0x10de", "0x030200", "nvidia"), Device{Type: "gpu", Vendor: "NVIDIA Corporation"})
	g.Expect(offered.GPUs).To(ConsistOf(HaveField("ID", "10de:1234")))
	g.Expect(offered.Findings).To(BeEmpty())
	g.Expect(examineHardware(tree(t, "0x1a03", "0x030000", "ast")).Findings).To(BeEmpty(), "a server's console")
	g.Expect(examineHardware(tree(t, "0x8086", "0x020000", "e1000")).Findings).To(BeEmpty(), "a network card")
}
