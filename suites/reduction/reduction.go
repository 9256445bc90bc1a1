// Package reduction is the reduction suite.
package reduction
