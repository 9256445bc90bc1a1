package rig

import (
	"github.com/clconform/clconform/internal/cl"
)

// Session is a context with one in-order queue. Dev's is shared by the specs and made on first use, because a
// context costs a third of a second on a GPU. It must not be left with failed or blocked commands.
type Session struct {
	// ID is the queue's device, the first of Devices.
	ID      cl.Device
	Devices []cl.Device

	context cl.Context
	queue   cl.Queue
}

// NewSession makes a context of those devices, or of Dev's, for the subcase or spec alone.
func NewSession(devices ...cl.Device) *Session {
	if len(devices) == 0 {
		devices = Dev.Devices
	}
	s := &Session{ID: devices[0], Devices: devices}
	s.context = Adopt(s.newContext())
	s.queue = s.NewQueue(s.ID, 0)
	return s
}

// Context returns the session's context.
func (s *Session) Context() cl.Context {
	if s.context == 0 {
		s.context = s.newContext()
	}
	return s.context
}

// Queue returns the session's queue.
func (s *Session) Queue() cl.Queue {
	if s.queue == 0 {
		s.queue = s.newQueue(s.ID, 0)
	}
	return s.queue
}

// NewQueue makes another queue in the context, for the subcase or spec alone.
func (s *Session) NewQueue(device cl.Device, flags cl.QueueFlags) cl.Queue {
	return Adopt(s.newQueue(device, flags))
}

// On returns the same context with a new queue on one of its devices.
func (s *Session) On(device cl.Device, flags cl.QueueFlags) *Session {
	return &Session{ID: device, Devices: s.Devices, context: s.Context(), queue: s.NewQueue(device, flags)}
}

// PlatformProperties returns the list of context properties that names the platform under test.
func PlatformProperties() []cl.Property {
	return []cl.Property{cl.CONTEXT_PLATFORM, cl.Property(CL.Platform), 0}
}

func (s *Session) newContext() cl.Context {
	defer cl.RestoreSignalHandlers()
	return Must(CL.CreateContext(PlatformProperties(), len(s.Devices), s.Devices, cl.Notify{}))
}

func (s *Session) newQueue(device cl.Device, flags cl.QueueFlags) cl.Queue {
	defer cl.RestoreSignalHandlers()
	return Must(CL.CreateCommandQueue(s.Context(), device, flags))
}

// Finish waits for the session's queue.
func (s *Session) Finish() { OK(CL.Finish(s.Queue())) }

var foreign *Session

// Foreign returns a second context on Dev's device, whose objects are the wrong ones for Dev's.
// The specs share it as they share Dev's, and on the same terms.
func Foreign() *Session {
	if foreign == nil {
		foreign = &Session{ID: Dev.ID, Devices: Dev.Devices}
	}
	return foreign
}
