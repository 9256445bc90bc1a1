// Package svm is the svm suite.
package svm
