// Package join checks both things that are called a join: concatenating arrays, and pairing the rows of two tables.
//
// Arrays lie at an offset in their buffers with distinct data between their rows and planes, and the whole output
// buffer is compared, so a copy that goes one element too far in any dimension shows.
package join
