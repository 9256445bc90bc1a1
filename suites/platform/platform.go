// Package platform is the platform suite.
package platform
