// Package printf is the printf suite.
package printf
