// Package controlflow checks that the compiler keeps the meaning of branches, loops and barriers.
//
// Each spec picks variants of a kernel in kernels/controlflow, whose fragments are the axes, and checks them against
// the emulator. Most variants share a program, because builds are what costs; a part of them is also built alone,
// and a part without optimisation.
package controlflow
