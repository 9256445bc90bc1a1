package runner

import (
	"context"

	"golang.org/x/sync/semaphore"
)

// maxLoans is how many sleeping workers may have lent their place at once.
const maxLoans = 16

// slots bounds the workers that are awake. A deadlocked driver sleeps for seconds before it is called hung, and
// meanwhile another worker can have its core.
type slots struct {
	// places has maxLoans more than there are jobs, which stay taken except while they are lent.
	places, loans *semaphore.Weighted
}

func newSlots(jobs int) slots {
	s := slots{places: semaphore.NewWeighted(int64(jobs + maxLoans)), loans: semaphore.NewWeighted(maxLoans)}
	s.places.TryAcquire(maxLoans)
	return s
}

// with runs work when a worker may be started, unless ctx ends first.
func (s slots) with(ctx context.Context, work func() error) error {
	if err := s.places.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.places.Release(1)
	return work()
}

// lend admits one more worker until recall is called. That does not wait, because its caller may hold a lock.
func (s slots) lend() (recall func()) {
	if !s.loans.TryAcquire(1) {
		return func() {}
	}
	s.places.Release(1)
	return func() {
		go func() {
			_ = s.places.Acquire(context.Background(), 1) // that context never ends
			s.loans.Release(1)
		}()
	}
}
