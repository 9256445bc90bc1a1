package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// GPU is a graphics or compute card on the PCI bus, as Linux shows it.
type GPU struct {
	Vendor string `json:"vendor"`
	// ID is the PCI vendor and device, as in 10de:2335.
	ID           string `json:"id"`
	KernelDriver string `json:"kernel_driver,omitzero"`

	// nodes are the device files through which programs reach it.
	nodes []string
}

type gpuVendor struct {
	name string
	// claims are the ways in which its devices give their vendor.
	claims []string
	// kernelDriver, driver and passIn are advice.
	kernelDriver, driver, passIn string
}

// gpuVendors is keyed by PCI ID. Other display adapters, such as those of servers and virtual machines, have no OpenCL.
var gpuVendors = map[string]gpuVendor{
	"10de": {
		"NVIDIA", []string{"nvidia", "nouveau"}, "Install NVIDIA's driver, and reboot.",
		"Install NVIDIA's OpenCL library (Debian: nvidia-opencl-icd). A container needs \"compute\" in NVIDIA_DRIVER_CAPABILITIES.",
		"--gpus all",
	},
	"1002": {
		"AMD", []string{"amd", "advanced micro"}, "Load the amdgpu module, and install its firmware.",
		"Install ROCm's OpenCL runtime, or Mesa's (Debian: mesa-opencl-icd) and set RUSTICL_ENABLE=radeonsi.",
		"--device /dev/dri --device /dev/kfd",
	},
	"8086": {
		"Intel", []string{"intel"}, "Load the i915 or xe module; a new GPU may need a newer kernel.",
		"Install Intel's compute runtime (Debian: intel-opencl-icd) in a version that knows this GPU.",
		"--device /dev/dri",
	},
}

func (e *exam) checkHardware(root string) {
	e.report.GPUs = gpusUnder(root)
	for _, gpu := range e.report.GPUs {
		if finding := gpu.diagnose(root); !gpu.isAmong(e.report.devices()) && !slices.Contains(e.report.Findings, finding) {
			e.add(finding)
		}
	}
}

func gpusUnder(root string) (gpus []GPU) {
	bus := filepath.Join(root, "sys/bus/pci/devices")
	slots, _ := os.ReadDir(bus) // other systems have no such folder, and get no findings
	for _, slot := range slots {
		folder := filepath.Join(bus, slot.Name())
		read := func(name string) string {
			text, _ := os.ReadFile(filepath.Join(folder, name))
			return strings.TrimPrefix(strings.TrimSpace(string(text)), "0x")
		}
		const displayClass, acceleratorClass, amd = "03", "12", "1002"
		vendor, known := gpuVendors[read("vendor")]
		if class := read("class"); !known || !strings.HasPrefix(class, displayClass) && (!strings.HasPrefix(class, acceleratorClass) || read("vendor") != amd) {
			continue
		}
		gpu := GPU{Vendor: vendor.name, ID: read("vendor") + ":" + read("device")}
		if link, err := os.Readlink(filepath.Join(folder, "driver")); err == nil {
			gpu.KernelDriver = filepath.Base(link)
		}
		gpu.nodes = nodesOf(gpu.KernelDriver, folder, root)
		gpus = append(gpus, gpu)
	}
	return gpus
}

func nodesOf(kernelDriver, folder, root string) (nodes []string) {
	if kernelDriver == "nvidia" {
		return []string{"/dev/nvidiactl"}
	}
	files, _ := os.ReadDir(filepath.Join(folder, "drm"))
	for _, file := range files {
		if strings.HasPrefix(file.Name(), "renderD") {
			nodes = append(nodes, "/dev/dri/"+file.Name())
		}
	}
	// ROCm needs this one too. Mesa does not, so its absence proves nothing.
	if kernelDriver == "amdgpu" && exists(root, "/dev/kfd") {
		nodes = append(nodes, "/dev/kfd")
	}
	return nodes
}

func exists(root, path string) bool {
	_, err := os.Stat(filepath.Join(root, path))
	return err == nil
}

func (g GPU) vendor() gpuVendor { return gpuVendors[g.ID[:4]] }

// isAmong asks only for a GPU of the same vendor: a container is often given one card of several.
func (g GPU) isAmong(devices []Device) bool {
	return slices.ContainsFunc(devices, func(d Device) bool {
		return d.Type == "gpu" && slices.ContainsFunc(g.vendor().claims, func(claim string) bool {
			return strings.Contains(strings.ToLower(d.Vendor), claim)
		})
	})
}

// diagnose names the first missing link between the card and an OpenCL device.
func (g GPU) diagnose(root string) Finding {
	vendor := g.vendor()
	finding := func(code Code, cause, remedy string) Finding {
		return Finding{code, Warning, g.Vendor + " GPU " + g.ID, cause, remedy}
	}
	switch g.KernelDriver {
	case "":
		return finding(NoKernelDriver, "It is on the PCI bus, but no kernel driver has taken it.", vendor.kernelDriver)
	case "vfio-pci", "pci-stub":
		reserved := finding(NoKernelDriver, "It is reserved for virtual machines by "+g.KernelDriver+".", "Release it to use it here.")
		reserved.Severity = whenNothingWorks
		return reserved
	}
	contained := exists(root, "/.dockerenv") || exists(root, "/run/.containerenv") || exists(root, "/run/secrets/kubernetes.io")
	for _, node := range g.nodes {
		file, err := os.OpenFile(filepath.Join(root, node), os.O_RDWR, 0)
		switch {
		case err == nil:
			file.Close()
		case errors.Is(err, fs.ErrPermission):
			remedy := fmt.Sprintf("Join the group that `ls -l %s` shows (sudo usermod -aG render $USER), and log in again.", node)
			if contained {
				remedy = fmt.Sprintf("Start the container with %s, and --group-add for the group that owns %s.", vendor.passIn, node)
			}
			return finding(NoPermission, "This user may not open "+node+".", remedy)
		case contained:
			return finding(NoDeviceNode, "The host has it, but "+node+" was not passed into this container.", "Start the container with "+vendor.passIn+".")
		default:
			return finding(NoDeviceNode, fmt.Sprintf("Its kernel driver is loaded, but %s cannot be opened: %v.", node, errors.Unwrap(err)),
				"Look for the driver's errors in the kernel's log (dmesg). In a container, pass "+vendor.passIn+".")
		}
	}
	return finding(NoGPUDriver, "Its kernel driver, "+g.KernelDriver+", is loaded, but no OpenCL driver offers it.", vendor.driver)
}
