// Package program is the program suite.
package program
