// Package buffer is the buffer suite.
package buffer
