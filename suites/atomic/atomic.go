// Package atomic is the atomic suite.
package atomic
