// Package join is the join suite.
package join
