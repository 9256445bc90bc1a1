// Package math is the math suite.
package math
