package worker

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/kernels"
	"github.com/clconform/clconform/results"
)

const (
	smokeItems  = 64
	smokeRounds = 4000
	// Compiled code takes under a millisecond for the smoke kernel, and an interpreter some hundreds.
	// The best of several launches counts, so that a loaded machine does not change the class.
	interpretedAfter = 40 * time.Millisecond
	smokeLaunches    = 6
)

// smoke fails where the set-up is broken. It uses the raw API, because no spec is running.
func smoke(device *rig.Device) (wire.Smoked, error) {
	if !device.Compiler {
		return wire.Smoked{Speed: results.Native, NoCompiler: true}, nil
	}
	runtime.LockOSThread() // as for the specs: see rig.OnOneThread
	defer runtime.UnlockOSThread()
	kernel, launch, err := prepareSmoke(device.API, device.ID)
	cl.RestoreSignalHandlers()
	if err != nil {
		return wire.Smoked{}, err
	}
	smoked := wire.Smoked{Speed: results.Interpreted}
	if limit, err := cl.Value[uint64](device.API.KernelWorkGroupInfo(kernel, device.ID, cl.KERNEL_WORK_GROUP_SIZE)); err == nil {
		smoked.UsualGroup = int(min(limit, uint64(device.MaxGroup)))
	}
	state := rig.Generate(smokeItems, func(i int) uint32 { return uint32(i) })
	for range smokeLaunches {
		want := advance(state)
		start := time.Now()
		if err := launch(state); err != nil {
			return smoked, err
		}
		smoked.Wrong = smoked.Wrong || !slices.Equal(state, want)
		if time.Since(start) < interpretedAfter {
			smoked.Speed = results.Native
			break
		}
	}
	return smoked, nil
}

func advance(state []uint32) []uint32 {
	return rig.Generate(len(state), func(item int) uint32 {
		s := state[item]
		for i := range uint32(smokeRounds) {
			s = s*5 + s>>7 + i
		}
		return s
	})
}

func prepareSmoke(api *cl.API, device cl.Device) (_ cl.Kernel, launch func(state []uint32) error, _ error) {
	context := api.CreateContext([]cl.Property{cl.CONTEXT_PLATFORM, cl.Property(api.Platform), 0}, 1, []cl.Device{device}, cl.Notify{})
	if err := context.Err(); err != nil {
		return 0, nil, err
	}
	const size = 4 * smokeItems
	queue := api.CreateCommandQueue(context.Handle, device, 0)
	buffer := api.CreateBuffer(context.Handle, cl.MEM_READ_WRITE, size, nil)
	program := api.CreateProgramWithSource(context.Handle, 1, []string{kernels.Source("smoke/smoke.cl")}, nil)
	if err := cmp.Or(queue.Err(), buffer.Err(), program.Err()); err != nil {
		return 0, nil, err
	}
	if err := api.BuildProgram(program.Handle, 0, nil, "", cl.Notify{}).Err(); err != nil {
		log, _ := cl.Text(api.ProgramBuildInfo(program.Handle, device, cl.PROGRAM_BUILD_LOG))
		return 0, nil, errors.New(strings.TrimSpace(err.Error() + " " + log))
	}
	kernel := api.CreateKernel(program.Handle, "smoke")
	if err := kernel.Err(); err != nil {
		return 0, nil, err
	}
	launch = func(state []uint32) error {
		var event cl.Event
		if err := cmp.Or(
			api.EnqueueWriteBuffer(queue.Handle, buffer.Handle, true, 0, size, cl.Bytes(state), 0, nil, nil).Err(),
			api.EnqueueNDRangeKernel(queue.Handle, kernel.Handle, 1, nil, []int{smokeItems}, nil, 0, nil, &event).Err(),
			api.Finish(queue.Handle).Err(),
		); err != nil {
			return err
		}
		if status, err := cl.Value[cl.ExecStatus](api.EventInfo(event, cl.EVENT_COMMAND_EXECUTION_STATUS)); err == nil && status < 0 {
			return fmt.Errorf("its event ended with %v", status)
		}
		return api.EnqueueReadBuffer(queue.Handle, buffer.Handle, true, 0, size, cl.Bytes(state), 0, nil, nil).Err()
	}
	return kernel.Handle, launch, cmp.Or(
		api.SetKernelArg(kernel.Handle, 0, cl.SizeOf[cl.Mem](), cl.BytesOf(buffer.Handle)).Err(),
		api.SetKernelArg(kernel.Handle, 1, 4, cl.BytesOf(uint32(smokeRounds))).Err(),
	)
}
