// Package event is the event suite.
package event
