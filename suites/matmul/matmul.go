// Package matmul is the matmul suite.
package matmul
