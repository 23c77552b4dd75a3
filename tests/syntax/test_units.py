"""The table of units against pint."""

from fractions import Fraction

import pint
import pytest

from proofweave.syntax.units import parse_unit, unit_names

# Spellings that pint lacks, or gives to another unit.
MEANT = {
    "ampere": "amps", "hour": "hrs", "minute": "mins", "week": "wk", "microliter": "mcL",
    "micromole": "mcmol", "1/minute": "bpm rpm", "gallon/128": "floz", "degC": "℃ Celsius", "degF": "℉ Fahrenheit",
    "dimensionless": "beat beats breath breaths", "43560 * foot**2": "acre acres",
    "kbit": "kb", "Mbit": "Mb", "Gbit": "Gb", "Tbit": "Tb",
}  # fmt: skip
# Each group converts within itself and to nothing else. The numbers are worths in its first unit.
APART = [
    {"month months mo": 1, "year years yr yrs": 12},
    {"USD $ dollar dollars": 1, "cent cents ¢": "1/100"},
    {"GBP £": 1, "pence": "1/100"},
    {"IU iu": 1, "mIU": "1e-3", "uIU µIU": "1e-6"},
    {"U unit units": 1, "mU": "1e-3"},
    {"Eq eq": 1, "mEq meq": "1e-3"},
    {"Osm osm": 1, "mOsm mosm": "1e-3"},
    *(
        {names: 1}
        for names in (
            "EUR € euro euros", "JPY ¥ yen", "CHF", "CAD", "AUD", "CNY yuan", "INR ₹ rupee rupees", "dose doses",
            "tablet tablets tab tabs", "capsule capsules", "drop drops gtt", "puff puffs", "vial vials", "cell cells",
            "item items", "person persons people", "degree degrees deg",
        )
    ),
]  # fmt: skip
OWN = {name: (n, Fraction(worth)) for n, row in enumerate(APART) for key, worth in row.items() for name in key.split()}
IN_PINT = {name: meant for meant, names in MEANT.items() for name in names.split()}


@pytest.fixture(scope="module")
def registry():
    return pint.UnitRegistry()


def base_of(unit):
    return " * ".join(f"{base}**{power}" for base, power in unit.dimension) or "dimensionless"


def test_every_physical_unit(registry):
    wrong = {}
    for name in set(unit_names()) - set(OWN):
        unit, meant = parse_unit(name), IN_PINT.get(name, name)
        try:
            amount = registry.Quantity(7, meant) if unit.offset else 7 * registry.Quantity(meant)
            theirs = amount.to(base_of(unit)).magnitude
        except pint.PintError as error:
            theirs = str(error)
        if theirs != pytest.approx(float(7 * unit.factor + unit.offset), rel=1e-12, abs=0):
            wrong[name] = theirs
    assert wrong == {}


def test_units_with_no_fixed_conversion_stand_apart():
    groups = {}
    for name in unit_names():
        groups.setdefault(parse_unit(name).dimension, set()).add(OWN[name][0] if name in OWN else None)
    assert all(len(members) == 1 for members in groups.values())
    assert sum(members != {None} for members in groups.values()) == len(APART)
    assert {name: parse_unit(name).factor for name in OWN} == {name: worth for name, (_, worth) in OWN.items()}


@pytest.mark.parametrize("text", ["mg/kg/day", "kg*m/s^2", "mmol/L", "km/h", "kg/m²", "cm^-3", "mL per min", "N·m"])
def test_compound_units(registry, text):
    unit = parse_unit(text)
    assert registry.Quantity(1, text).to(base_of(unit)).magnitude == pytest.approx(float(unit.factor), rel=1e-12, abs=0)


@pytest.mark.parametrize("text", ["", "mg/", "apples", "Mg", "kilo", "J/kg*K", "°C/h", "m^0", "/".join("m" * 20)])
def test_what_is_no_unit(text):
    assert parse_unit(text) is None
