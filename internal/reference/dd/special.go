package dd

import "math"

// erfSeriesLimit is where erfc's continued fraction takes over from erf's series.
const erfSeriesLimit = 3

// Erf returns the error function of a positive x.
func Erf(x float64) Num {
	if x >= erfSeriesLimit {
		return One.Sub(Erfc(x).Plain())
	}
	// This form of the series has no negative terms, so nothing cancels.
	ratio := Product(2*x, x)
	sum, term := Of(x), Of(x)
	for odd := 3.0; term.Hi > sum.Hi*0x1p-100; odd += 2 {
		term = term.Mul(ratio).Div(Of(odd))
		sum = sum.Add(term)
	}
	return gaussian(x).Plain().Mul(sum).Ldexp(1)
}

// Erfc returns 1 - Erf(x).
func Erfc(x float64) Scaled {
	switch {
	case x < 0:
		return One.Add(Erf(-x)).Scaled()
	case x < erfSeriesLimit:
		return One.Sub(Erf(x)).Scaled()
	}
	x = min(x, 100)
	fraction := Of(x)
	for n := math.Ceil(16 + 500/(x*x)); n > 0; n-- {
		fraction = Of(x).Add(Of(n / 2).Div(fraction))
	}
	return gaussian(x).Over(fraction.Scaled())
}

func gaussian(x float64) Scaled { return Exp(Product(-x, x)).Over(sqrtPi.Scaled()) }

// stirling holds B(2k) / (2k (2k-1)), for the Bernoulli numbers B, as fractions.
var stirling = [...][2]float64{
	{1, 12}, {-1, 360}, {1, 1260}, {-1, 1680}, {1, 1188}, {-691, 360360}, {1, 156}, {-3617, 122400}, {43867, 244188},
}

// Gamma returns the gamma function of an x that is neither zero nor a negative integer.
func Gamma(x float64) Scaled {
	if x >= 0.5 {
		return gammaOfPositive(Of(min(x, 1000)))
	}
	if math.Abs(x) < 0x1p-100 {
		return One.Scaled().Over(Split(x))
	}
	return Pi.Div(HalfTurns(x).Sin()).Scaled().Over(gammaOfPositive(Sum(1, min(-x, 1000))))
}

func gammaOfPositive(x Num) Scaled {
	skipped := One
	for ; x.Hi < 24; x = x.Add(One) {
		skipped = skipped.Mul(x)
	}
	inverse := One.Div(x)
	var series Num
	for k := len(stirling) - 1; k >= 0; k-- {
		series = series.Mul(inverse).Mul(inverse).Add(Of(stirling[k][0]).Div(Of(stirling[k][1])))
	}
	log := x.Sub(Of(0.5)).Mul(Log(x)).Sub(x).Add(series.Mul(inverse))
	return Exp(log).Times(Pi.Ldexp(1).Sqrt().Div(skipped))
}
