package runner

import (
	"slices"
	"strconv"
	"strings"

	"github.com/clconform/clconform/internal/pattern"
	"github.com/clconform/clconform/results"
)

// DeviceFilter picks devices by type ("gpu"), by number within a type ("cpu-2"), by index within their driver, or by a part of
// their name, which may be a glob. Empty picks all.
type DeviceFilter string

// Exactly returns the filter that picks that device alone. A bare type would pick all of its kind.
func Exactly(device *results.Device) DeviceFilter {
	if device.Key == device.Type {
		return DeviceFilter(device.Key + "-1")
	}
	return DeviceFilter(device.Key)
}

// Validate refuses a malformed glob.
func (f DeviceFilter) Validate() error {
	_, err := pattern.Compile(string(f))
	return err
}

// Picks reports whether the filter picks the driver's device with that index.
func (f DeviceFilter) Picks(device results.Device, index int) bool {
	text := strings.ToLower(string(f))
	if number, err := strconv.Atoi(text); err == nil && number < 100 { // larger numbers are model names
		return number == index
	}
	if slices.Contains([]string{"cpu", "gpu", "accelerator", "custom"}, text) {
		return text == device.Type
	}
	inName, err := pattern.Compile("*" + text + "*")
	return text == string(Exactly(&device)) || err == nil && inName.Match(strings.ToLower(device.Name))
}
