package cl

// Via returns an API whose method for a core function calls the extension function of the same signature,
// such as clCreateCommandQueueWithPropertiesKHR. It is nil where the platform has no such function.
func (a *API) Via(core, extension string) *API {
	if !a.Has("clGetExtensionFunctionAddressForPlatform") {
		return nil
	}
	address := a.GetExtensionFunctionAddressForPlatform(a.Platform, extension)
	if address == 0 {
		return nil
	}
	other := *a
	other.addresses[indexOf(core)] = uintptr(address)
	return &other
}
