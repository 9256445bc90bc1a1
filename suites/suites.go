// Package suites gathers the suites: importing it declares every spec.
package suites

import (
	_ "github.com/clconform/clconform/suites/atomic"
	_ "github.com/clconform/clconform/suites/buffer"
	_ "github.com/clconform/clconform/suites/context"
	_ "github.com/clconform/clconform/suites/controlflow"
	_ "github.com/clconform/clconform/suites/conversion"
	_ "github.com/clconform/clconform/suites/event"
	_ "github.com/clconform/clconform/suites/image"
	_ "github.com/clconform/clconform/suites/integer"
	_ "github.com/clconform/clconform/suites/join"
	_ "github.com/clconform/clconform/suites/kernel"
	_ "github.com/clconform/clconform/suites/math"
	_ "github.com/clconform/clconform/suites/matmul"
	_ "github.com/clconform/clconform/suites/platform"
	_ "github.com/clconform/clconform/suites/printf"
	_ "github.com/clconform/clconform/suites/program"
	_ "github.com/clconform/clconform/suites/reduction"
	_ "github.com/clconform/clconform/suites/subdevice"
	_ "github.com/clconform/clconform/suites/subgroup"
	_ "github.com/clconform/clconform/suites/svm"
	_ "github.com/clconform/clconform/suites/types"
	_ "github.com/clconform/clconform/suites/workgroup"
)
