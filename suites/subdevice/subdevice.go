// Package subdevice is the subdevice suite.
package subdevice
