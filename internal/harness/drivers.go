package harness

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/clconform/clconform/internal/doctor"
	"github.com/clconform/clconform/matrix"
)

// Fetch gets the target's drivers without running them. Those that cannot be had come as an error with Untested.
func Fetch(ctx context.Context, target Target, progress io.Writer) ([]matrix.Driver, Status, error) {
	if len(target.Drivers) == 0 && target.Matrix == "" {
		return nil, BadInput, errors.New("name a driver, or give --matrix all; `clconform list drivers` shows the names")
	}
	drivers, unavailable, err := target.Resolve(ctx, progress)
	if err != nil {
		return nil, BadInput, err
	}
	for _, u := range unavailable {
		err = errors.Join(err, fmt.Errorf("%s: %w", u.Name, u.Err))
	}
	if err != nil {
		return drivers, Untested, err
	}
	return drivers, Fine, nil
}

// Examine has the doctor look at the target's drivers or, if it names none, at the whole machine.
func Examine(ctx context.Context, target Target, progress io.Writer) (report doctor.Report, _ Status, _ error) {
	if target.Timeout <= 0 {
		return report, BadInput, errors.New("--timeout must be positive")
	}
	if len(target.Drivers) == 0 {
		report = doctor.Examine(ctx, target.Runner(""), doctor.ThisMachine)
	} else {
		drivers, status, err := Fetch(ctx, target, progress)
		if err != nil {
			return report, status, err
		}
		report = doctor.ExamineDrivers(ctx, target.Runner(""), drivers)
	}
	if report.Working == 0 {
		return report, Untested, ctx.Err()
	}
	return report, Fine, ctx.Err()
}
