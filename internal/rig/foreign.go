package rig

var foreign *Session

// Foreign returns a second context on Dev's device, whose objects are the wrong ones for Dev's.
// The specs share it as they share Dev's, and on the same terms.
func Foreign() *Session {
	if foreign == nil {
		foreign = &Session{ID: Dev.ID, Devices: Dev.Devices}
	}
	return foreign
}
