// Package kernel is the kernel suite.
package kernel
