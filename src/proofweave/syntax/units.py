"""The units that statements may use, with exact factors.

The list is closed, so that no prefix turns a word into a unit by accident. Where no fixed conversion exists
(currencies, months, IU, mEq, things counted), the unit is a dimension of its own.
"""

import re
from fractions import Fraction
from functools import lru_cache

from proofweave.syntax.tree import Unit

# Each row: spellings, then the unit's worth in earlier units. A row with no worth starts a dimension.
_TABLE = """
m meter meters metre metres
kg kilogram kilograms
s sec secs second seconds
K kelvin
A amp amps ampere amperes
mol mole moles
month months mo
USD $ dollar dollars
EUR € euro euros
GBP £
JPY ¥ yen
CHF
CAD
AUD
CNY yuan
INR ₹ rupee rupees
IU iu
U unit units
Eq eq
Osm osm
bit bits
tablet tablets tab tabs
capsule capsules
dose doses
drop drops gtt
puff puffs
vial vials
cell cells
item items
person persons people
degree degrees deg
% percent = 1/100
beat beats breath breaths = 1
km kilometer kilometers kilometre kilometres = 1000 m
dm = 1/10 m
cm centimeter centimeters centimetre centimetres = 1/100 m
mm millimeter millimeters millimetre millimetres = 1/1000 m
um µm micrometer micrometers = 1/1000 mm
nm = 1/1000 um
in inch inches = 2.54 cm
ft foot feet = 12 in
yd yard yards = 3 ft
mi mile miles = 5280 ft
ha hectare hectares = 10000 m2
acre acres = 43560 ft2
g gram grams = 1/1000 kg
mg milligram milligrams = 1/1000 g
mcg ug µg microgram micrograms = 1/1000 mg
ng nanogram nanograms = 1/1000 mcg
pg = 1/1000 ng
tonne tonnes = 1000 kg
lb lbs pound pounds = 0.45359237 kg
oz ounce ounces = 1/16 lb
ms millisecond milliseconds = 1/1000 s
min mins minute minutes = 60 s
h hr hrs hour hours = 60 min
day days d = 24 h
week weeks wk = 7 day
year years yr yrs = 12 month
L l liter liters litre litres = 1/1000 m3
dL dl deciliter deciliters = 1/10 L
cL cl = 1/100 L
mL ml cc milliliter milliliters millilitre millilitres = 1/1000 L
uL µL ul µl mcL = 1/1000 mL
fL = 1e-15 L
gal gallon gallons = 231 in3
qt quart quarts = 1/4 gal
pint pints = 1/8 gal
cup cups = 1/16 gal
floz = 1/128 gal
tbsp tablespoon tablespoons = 1/2 floz
tsp teaspoon teaspoons = 1/3 tbsp
mmol millimole millimoles = 1/1000 mol
umol µmol mcmol = 1/1000 mmol
nmol = 1/1000 umol
pmol = 1/1000 nmol
mEq meq = 1/1000 Eq
mOsm mosm = 1/1000 Osm
mIU = 1/1000 IU
uIU µIU = 1/1000 mIU
mU = 1/1000 U
cent cents ¢ = 1/100 USD
pence = 1/100 GBP
mph = 1 mi/h
kph = 1 km/h
Hz = 1 1/s
kHz = 1000 Hz
MHz = 1000 kHz
GHz = 1000 MHz
bpm rpm = 1 1/min
N newton newtons = 1 kg*m/s2
kN = 1000 N
Pa pascal = 1 N/m2
hPa = 100 Pa
kPa = 1000 Pa
MPa = 1000 kPa
bar = 100 kPa
mbar = 1/1000 bar
atm = 101325 Pa
mmHg = 133.322387415 Pa
cmH2O = 98.0665 Pa
psi = 4.4482216152605 N/in2
J joule joules = 1 N*m
kJ = 1000 J
MJ = 1000 kJ
cal = 4.184 J
kcal = 1000 cal
W watt watts = 1 J/s
mW = 1/1000 W
kW = 1000 W
MW = 1000 kW
Wh = 1 W*h
kWh = 1000 Wh
MWh = 1000 kWh
mA = 1/1000 A
V volt volts = 1 W/A
mV = 1/1000 V
kV = 1000 V
ohm ohms Ω = 1 V/A
ppm = 1e-6
byte bytes = 8 bit
kB = 1000 byte
MB = 1000 kB
GB = 1000 MB
TB = 1000 GB
KiB = 1024 byte
MiB = 1024 KiB
GiB = 1024 MiB
kbit kb = 1000 bit
Mbit Mb = 1000 kbit
Gbit Gb = 1000 Mbit
Tbit Tb = 1000 Gbit
kbps = 1 kbit/s
Mbps = 1 Mbit/s
Gbps = 1 Gbit/s
delta_degC = 1 K
delta_degF = 5/9 K
"""
_KELVIN = (("K", Fraction(1)),)
_CELSIUS = Unit("°C", Fraction(1), _KELVIN, Fraction("273.15"))
_FAHRENHEIT = Unit("°F", Fraction(5, 9), _KELVIN, Fraction("459.67") * Fraction(5, 9))
# A filtration rate "per 1.73 m²" is indexed to a standard body, and must never turn into a plain rate.
_BODY = re.compile(r"1\.73\s*m(?:\^?2|²)")
_POWER = re.compile(r"(.+?)(?:\^\(?(-?[1-9])\)?|([23²³]))")
_units = {
    **dict.fromkeys(("°C", "degC", "℃", "celsius", "Celsius"), _CELSIUS),
    **dict.fromkeys(("°F", "degF", "℉", "fahrenheit", "Fahrenheit"), _FAHRENHEIT),
    "1": Unit("1", Fraction(1)),
    "standard_body": Unit("1.73m2", Fraction(1), (("1.73m2", Fraction(1)),)),
}
_rows = {
    name: (names.split()[0], worth)
    for names, _, worth in (row.partition(" = ") for row in _TABLE.strip().splitlines())
    for name in names.split()
}


def unit_names() -> list[str]:
    """Every spelling of a simple unit."""
    return [*_rows, *(name for name, unit in _units.items() if unit.offset)]


def first_spelling(name: str) -> str:
    """The one spelling that stands for all those of a simple unit: `h` for `hours`."""
    if name in _rows:
        return _rows[name][0]
    return "degC" if _units[name] is _CELSIUS else "degF"


def _simple(name: str) -> Unit | None:
    """The unit that one word names, such as `mg`, in base units; or None."""
    if name not in _rows:
        return _units.get(name)
    first, worth = _rows[name]
    if not worth:
        return Unit(name, Fraction(1), ((first, Fraction(1)),))
    amount, _, of = worth.partition(" ")
    base = parse_unit(of or "1")
    return base and Unit(name, Fraction(amount) * base.factor, base.dimension)


def _unit_and_power(part: str) -> tuple[Unit | None, int]:
    """One factor of a compound unit: `m^2`, `m2` and `m²` all give the metre and 2."""
    unit = _simple(part)
    if unit is None and (raised := _POWER.fullmatch(part)):
        return _simple(raised[1]), int((raised[2] or raised[3]).replace("²", "2").replace("³", "3"))
    return unit, 1


@lru_cache(maxsize=1024)
def parse_unit(text: str) -> Unit | None:
    """The unit that `text` spells, such as `mg/kg/day` or `m^2`, or None. Each `/` divides by the next part alone."""
    spelt = _BODY.sub("standard_body", text.strip().replace("μ", "µ").replace("º", "°").replace("° ", "°"))
    if simple := _simple(spelt):
        return Unit(text, simple.factor, simple.dimension, simple.offset)
    parts = re.split(r"\s*(/|[*·]|\bper\b)\s*", spelt)
    if not spelt or len(parts) > 15:
        return None
    factor, powers, divided = Fraction(1), dict[str, Fraction](), False
    for joint, part in zip(["*", *parts[1::2]], parts[::2], strict=True):
        divides = joint in ("/", "per")
        if divided and not divides:  # J/kg*K is read both ways
            return None
        if not part and not divides:  # `/min` is `1/min`
            part = "1"
        unit, power = _unit_and_power(part)
        if unit is None or unit.offset:
            return None
        if divides:
            divided, power = True, -power
        factor *= unit.factor**power
        for base, exponent in unit.dimension:
            powers[base] = powers.get(base, Fraction(0)) + exponent * power
    return Unit(text, factor, tuple(sorted((base, power) for base, power in powers.items() if power)))
