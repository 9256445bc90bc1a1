package wire

// Inspect is List for an ICD loader. After the platforms come its Exports, and then what NULL-platform calls do.
const Inspect Task = "inspect"

// Exports says how much of OpenCL a loader has.
type Exports struct {
	// Version is the newest of which it has every call, or empty.
	Version string
	Lacks   []EntryPoint
}

// EntryPoint is a call, with the version that brought it.
type EntryPoint struct {
	Name, Since string
}

// Outcome is what one call returned.
type Outcome struct {
	Call   string `json:"call"`
	Result string `json:"result"`
}
