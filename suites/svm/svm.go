// Package svm checks shared virtual memory: its allocation, the commands on it, and pointers that the host and
// kernels share.
//
// A block is an allocation of one grain with a model of its bytes. The host touches a coarse block only while it is
// mapped, and a fine one only between commands, unless the device claims atomics.
package svm
