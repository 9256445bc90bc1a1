package cl

// BypassesLoader reports whether the calls go straight to a driver that applications reach only through an ICD loader.
func (a *API) BypassesLoader() bool { return a.bypassesLoader }
