// Package image checks images and samplers: their creation and queries, the commands that move pixels, and the
// built-in functions that read and write them.
//
// A picture is an image with a model of its pixels on the host, from package pixel. Commands are mirrored on the
// model, and the whole image is compared. Each format that the device lists is tried on 2D images, and each type of
// image with pixels of each size; the full tier crosses the two.
package image
