// Package conversion is the conversion suite.
package conversion
