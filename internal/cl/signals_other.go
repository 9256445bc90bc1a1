//go:build !linux

package cl

func saveSignalHandlers() {}

// RestoreSignalHandlers does nothing here: drivers are only known to replace handlers on Linux.
func RestoreSignalHandlers() {}

// ReplacedSignals cannot tell on this system.
func ReplacedSignals() (names []string, known bool) { return nil, false }
