package cl

// The channel orders whose names start with a small letter in C, which Go would not export.
const (
	SRGB  = sRGB
	SRGBx = sRGBx
	SRGBA = sRGBA
	SBGRA = sBGRA
)
