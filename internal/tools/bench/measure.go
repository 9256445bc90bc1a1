package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"github.com/clconform/clconform/matrix"
)

// cost includes the children that a program has waited for.
type cost struct{ cpu, wall time.Duration }

// busy returns the share of all cores that was used, in percent.
func (c cost) busy() float64 {
	return 100 * c.cpu.Seconds() / c.wall.Seconds() / float64(runtime.NumCPU())
}

// measure runs a program, whose output goes to a log of that name. It may find failures, but not end with status 2.
func measure(name string, program *exec.Cmd) cost {
	output, err := os.Create(filepath.Join(*keep, name+".log"))
	check(err)
	defer output.Close()
	program.Stdout, program.Stderr = output, output
	start := time.Now()
	if err := program.Run(); program.ProcessState == nil || program.Path == *binary && program.ProcessState.ExitCode() > 1 {
		log.Fatalf("%v: %v; see %s", program.Args, err, output.Name())
	}
	spent := cost{program.ProcessState.UserTime() + program.ProcessState.SystemTime(), time.Since(start)}
	log.Printf("%s: %.1f CPU s, %v", name, spent.cpu.Seconds(), program.ProcessState)
	return spent
}

// clconform runs as a user would, so that it confirms whatever the recorded results do not know.
func clconform(driver matrix.Driver, name string, flags ...string) cost {
	name = driver.Name + "-" + name
	return measure(name, exec.Command(*binary, append([]string{"run", "--driver", driver.Name, "--out", filepath.Join(*keep, name)}, flags...)...))
}
