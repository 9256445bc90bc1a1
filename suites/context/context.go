// Package context is the context suite.
package context
