// Package workgroup is the workgroup suite.
package workgroup
