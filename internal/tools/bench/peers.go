package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clconform/clconform/internal/repro/trial"
	"github.com/clconform/clconform/matrix"
)

var ctsSuiteNames = strings.Fields("basic api atomics buffers commonfns compiler computeinfo events geometrics mem_host_flags printf profiling workgroups")

// These take over four minutes each on one of the drivers. Leaving them out favours the CTS.
var ctsLeftOut = strings.Fields("async_strided_copy_global_to_local async_strided_copy_local_to_global imagedim_non_pow2 work_group_suggested_local_size_3D")

// peer runs another project's program on the driver, through the system's loader.
func peer(driver matrix.Driver, name string, program *exec.Cmd) cost {
	cache, err := os.MkdirTemp("", "clconform-bench-")
	check(err)
	defer os.RemoveAll(cache)
	program.Env = append(trial.Env(driver, cache), ownLibraries(driver)...)
	return measure(driver.Name+"-"+name, program)
}

// ownLibraries lets a C++ program load a conda driver, which needs a newer libstdc++ than the system's.
func ownLibraries(driver matrix.Driver) []string {
	for dir := filepath.Dir(driver.Library); driver.Package != "" && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		library := filepath.Join(dir, "libstdc++.so.6")
		if _, err := os.Stat(library); err == nil {
			return []string{"LD_PRELOAD=" + library}
		}
	}
	return nil
}

func ctsProgram(folder, name string, args ...string) *exec.Cmd {
	dir, err := filepath.Abs(filepath.Join(*cts, "test_conformance", folder))
	check(err)
	program := exec.Command(filepath.Join(dir, "test_"+name), args...)
	program.Dir = dir
	return program
}

// testsPerProcess lets the longest suite spread over the cores, and still starts the driver only a few times.
const testsPerProcess = 16

// ctsSuites keeps every core busy, as clconform does.
func ctsSuites(driver matrix.Driver) (total cost) {
	var (
		pool errgroup.Group
		lock sync.Mutex
	)
	pool.SetLimit(runtime.NumCPU())
	start := time.Now()
	for _, suite := range ctsSuiteNames {
		listed, err := ctsProgram(suite, suite, "--list").Output()
		check(err)
		for tests := range slices.Chunk(slices.DeleteFunc(strings.Fields(string(listed)), isLeftOut), testsPerProcess) {
			pool.Go(func() error {
				spent := peer(driver, "cts-"+suite+"-"+tests[0], ctsProgram(suite, suite, tests...))
				lock.Lock()
				defer lock.Unlock()
				total.cpu += spent.cpu
				return nil
			})
		}
	}
	check(pool.Wait())
	total.wall = time.Since(start)
	return total
}

func isLeftOut(test string) bool { return slices.Contains(ctsLeftOut, test) }

// bruteforce checks every float, as a scalar, and nothing else.
func bruteforce(driver matrix.Driver, function string) cost {
	return peer(driver, "cts-"+function, ctsProgram("math_brute_force", "bruteforce", "-d", "-g", "-r", "-1", function))
}

func piglit(driver matrix.Driver) cost {
	return peer(driver, "piglit", exec.Command("piglit", "run", "--all-concurrent", "--overwrite", "cl", filepath.Join(*keep, driver.Name+"-piglit")))
}
