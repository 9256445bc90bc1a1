// Package image is the image suite.
package image
