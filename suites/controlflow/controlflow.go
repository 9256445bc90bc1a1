// Package controlflow is the controlflow suite.
package controlflow
