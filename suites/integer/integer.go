// Package integer is the integer suite.
package integer
