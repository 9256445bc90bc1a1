// Package buffer checks buffers, sub-buffers and pipes: their creation, queries and lifetime, and every command that
// moves their bytes.
//
// A spec makes targets, which are buffers or sub-buffers with a model of their bytes on the host. It runs a command,
// does the same to the model, and compares the whole allocation, so that a byte written outside the range shows too.
package buffer
