#!/usr/bin/env python3
"""Writes values.txt: what mpmath says of each bounded function, at seeded and at awkward arguments.

Run it with Debian's python3-mpmath:  /usr/bin/python3 generate.py > values.txt
A line holds a name, x, y, and the value as hi, lo and exponent: (hi + lo) * 2^exponent.
"""
import math
import random

import mpmath as m

m.mp.prec = 1400
rng = random.Random(1)


def sizes(low, high, n=4, signed=True):
    """Returns n numbers whose exponents are spread from low to high."""
    sign = lambda: rng.choice([-1, 1]) if signed else 1
    return [sign() * math.ldexp(rng.uniform(1, 2), rng.randint(low, high)) for _ in range(n)]


def between(low, high, n=5):
    return [rng.uniform(low, high) for _ in range(n)]


def root(x, n):
    return m.sign(x) * abs(x) ** (1 / n)


tiny = [5e-324, -3e-310] + sizes(-70, -20, 2)
unit = tiny + between(-1, 1) + [1 - 2**-53, 2**-40 - 1]
line = tiny + between(-8, 8) + sizes(4, 70, 3) + [1.7e308]
angles = line + [math.pi, -math.pi / 2, 1048575.5, 6381956970095103 * 2.0**797, -16367173 * 2.0**72] + sizes(100, 1000)
turns = tiny + between(-8, 8) + sizes(10, 45) + [1 - 2**-53, 0.5 + 2**-53]
growth = tiny + between(-1, 1, 3) + between(-60, 60, 3) + [99.9, 100.1, -708.9, 709.782712893384, 710.4758600739439, -744.9]
positive = [5e-324, 1 - 2**-53, 1 + 2**-52, 0.7071, 1.4143, 1.7e308] + between(0, 4) + sizes(-1000, 1000, 3, False)
planes = [(5e-324, 3), (-3e-310, -1e300), (1.7e308, 1.6e308), (3e-320, -7e-321), (-1e200, 1e-200)]
planes += list(zip(between(-8, 8, 6), between(-8, 8, 6)))
powers = [(1 + 2**-52, 2.0**61), (1 - 2**-30, 7e11), (0.3, 617.1), (5e-324, -0.9), (-1.7, 1301), (-1.7, -1390)]
powers += list(zip(between(0, 16), between(-200, 200)))
roots = [(5e-324, -2), (-3e-310, 3), (1.7e308, 2**31 - 1), (-7.25, -5), (0.3, 1), (1.1, 12)]

FUNCTIONS = {
    "sin": (m.sin, angles), "cos": (m.cos, angles), "tan": (m.tan, angles),
    "sinpi": (m.sinpi, turns), "cospi": (m.cospi, turns), "tanpi": (lambda x: m.sinpi(x) / m.cospi(x), turns),
    "asin": (m.asin, unit), "acos": (m.acos, unit), "atan": (m.atan, line),
    "asinpi": (lambda x: m.asin(x) / m.pi, unit), "acospi": (lambda x: m.acos(x) / m.pi, unit),
    "atanpi": (lambda x: m.atan(x) / m.pi, line),
    "atan2": (m.atan2, planes), "atan2pi": (lambda y, x: m.atan2(y, x) / m.pi, planes), "hypot": (m.hypot, planes),
    "sinh": (m.sinh, growth), "cosh": (m.cosh, growth), "tanh": (m.tanh, growth),
    "asinh": (m.asinh, line), "acosh": (m.acosh, [1 + 2**-52] + [1 + abs(x) for x in line[4:]]), "atanh": (m.atanh, unit),
    "exp": (m.exp, growth), "exp2": (lambda x: 2**x, growth + [-1073.3]), "exp10": (lambda x: 10**x, growth[:-4] + [-322.1]),
    "expm1": (m.expm1, growth),
    "log": (m.log, positive), "log2": (lambda x: m.log(x, 2), positive), "log10": (m.log10, positive),
    "log1p": (m.log1p, unit + [0.2499, -0.2501, 1.7e308]),
    "pow": (m.power, powers), "rootn": (root, roots),
    "rsqrt": (lambda x: 1 / m.sqrt(x), positive), "cbrt": (lambda x: root(x, m.mpf(3)), line),
    "erf": (m.erf, unit + [2.99, 3.01, -5.5]), "erfc": (m.erfc, unit + [2.99, 3.0, -3.5, 7.994923, 15.5, 26.9]),
    "tgamma": (m.gamma, unit[2:] + between(-30, 30) + [3e-308, 23.9, 171.6, -175.3, -37.99407]),
    "degrees": (m.degrees, line), "radians": (m.radians, line),
}

for name, (function, arguments) in FUNCTIONS.items():
    for argument in arguments:
        operands = argument if isinstance(argument, tuple) else (argument,)
        fraction, exponent = m.frexp(function(*map(m.mpf, operands)))
        hi = float(fraction)
        x, y = (*operands, 0)[:2]
        print(name, repr(float(x)), repr(float(y)), repr(hi), "%.12g" % float(fraction - hi), exponent)
