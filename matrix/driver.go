package matrix

// Driver is one vendor library at one version, with its environment, ready to be loaded.
type Driver struct {
	// Name pairs this driver's columns across runs: a name of the matrix, or the user's label.
	Name string
	// VariantOf names the plain build, when this is the same library in another environment.
	VariantOf string
	// Vendor groups columns in the grid. Empty means the platform's own vendor string.
	Vendor string
	// Package and Version say where the library came from; both are empty for a bare path.
	Package, Version string

	// Library is the vendor library: a path, or a name for the dynamic linker.
	Library string
	// Loader, when set, is the ICD loader or framework that a worker opens in place of Library.
	Loader string

	// Env holds K=V settings that choose the driver's behaviour. Results record them.
	Env []string
	// HostEnv holds K=V settings that only make the library load on this machine. Results never hold them.
	HostEnv []string

	// Suites limits what runs on this driver. Empty means every suite.
	Suites []string
	// Device limits the columns to the devices that match, as --device does. Empty means all.
	Device string
	// MayBeEmpty says that offering no device is no fault: the driver was not asked for by name, or is declared so.
	MayBeEmpty bool
}
