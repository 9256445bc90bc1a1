// Package types is the types suite.
package types
