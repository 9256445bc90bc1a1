package cl

import "fmt"

// MaxAnswerBytes bounds what Values and Text allocate on a driver's word.
const MaxAnswerBytes = 16 << 20

// Query is one question to one object, through any of the clGet...Info calls.
type Query struct {
	Param Param
	Ask   func(size int, value []byte, sizeRet *int) Result
}

// slack follows every answer, so that a driver that writes too much does not damage the Go heap.
const slack = 256

// Value asks for one T.
func Value[T any](q Query) (T, error) {
	size := SizeOf[T]()
	answer := make([]byte, size+slack)
	err := q.Ask(size, answer, nil).Err()
	return View[T](answer)[0], q.wrap(err)
}

// Values asks for the size of the answer, and then for an array of T.
func Values[T any](q Query) ([]T, error) {
	var size int
	if err := q.Ask(0, nil, &size).Err(); err != nil || size == 0 {
		return nil, q.wrap(err)
	}
	if size < 0 || size > MaxAnswerBytes {
		return nil, q.wrap(fmt.Errorf("the driver says that the answer has %d bytes", uint(size)))
	}
	answer := make([]byte, size+slack)
	err := q.Ask(size, answer, nil).Err()
	return View[T](answer[:size]), q.wrap(err)
}

// Text asks for a string.
func Text(q Query) (string, error) {
	answer, err := Values[byte](q)
	return GoString(answer), err
}

func (q Query) wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%v: %w", q.Param, err)
}

// maxHandles bounds the platforms and devices that a driver may claim.
const maxHandles = 256

// list follows the protocol of the calls that fill an array of handles. The status none means an empty list.
func list[T Platform | Device](none Status, ask func(entries int, handles []T, count *uint32) Result) ([]T, error) {
	var count uint32
	result := ask(0, nil, &count)
	if result.Status == none || result.Status == SUCCESS && count == 0 {
		return nil, nil
	}
	if result.Status != SUCCESS {
		return nil, result.Err()
	}
	if count > maxHandles {
		return nil, fmt.Errorf("%s counts %d", result.Call.Function.Name, count)
	}
	handles := make([]T, count)
	return handles, ask(len(handles), handles, nil).Err()
}

// Devices lists the platform's devices of that type.
func (a *API) Devices(kind DeviceType) ([]Device, error) {
	return list(DEVICE_NOT_FOUND, func(entries int, devices []Device, count *uint32) Result {
		return a.GetDeviceIDs(a.Platform, kind, entries, devices, count)
	})
}
