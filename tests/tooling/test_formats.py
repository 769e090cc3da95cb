"""How values are spelled in code, prose and formulas."""

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from slopewise.pages.formats import as_code, as_latex, as_prose
from slopewise.pages.prose import mathml

FINITE = st.floats(-1e300, 1e300)


@pytest.mark.parametrize(
    ("value", "spec", "code", "prose", "latex"),
    [
        (2.0, "", "2", "2", "2"),
        (-1 / 3, "", "-0.333333", "−0.333333", "-0.333333"),
        (0.00001, "", "0.00001", "0.00001", "0.00001"),
        (-0.001, ".2f", "0.00", "0.00", "0.00"),
        (1234567, ",", "1,234,567", "1,234,567", "1{,}234{,}567"),
        (0.25, ".0%", "25%", "25%", r"25\%"),
        (-0.00123, ".1e", "-1.2e-03", "−1.2 × 10⁻³", r"-1.2 \times 10^{-3}"),
        (3e20, "", "3e+20", "3 × 10²⁰", r"3 \times 10^{20}"),
        ([1, 2, 3.5], "", "1, 2 and 3.5", "1, 2 and 3.5", r"\text{1,\ 2\ and\ 3.5}"),
        ("1e-5", "", "1e-5", "1e-5", r"\text{1e-5}"),
    ],
)
def test_spelling(value, spec, code, prose, latex):
    assert [style(value, spec) for style in (as_code, as_prose, as_latex)] == [code, prose, latex]


@given(FINITE)
def test_a_float_reads_back_to_six_digits(number):
    assert float(as_code(number)) == pytest.approx(number, rel=5.1e-6, abs=1e-320)


@given(st.floats(-1, 1), st.sampled_from(["", ".0f", ".2f", ".0%", ".1e", "+.1f", "6.1f"]))
def test_zero_has_no_minus(number, spec):
    text = as_code(number, spec)
    assert ("-" in text.partition("e")[0]) == (float(text.rstrip("%")) < 0)


@given(FINITE, st.sampled_from(["", ",.2f", ".3e", ".1%", ".3g"]))
def test_any_number_typesets(number, spec):
    assert "<mn>" in mathml(as_latex(number, spec), False)


@given(st.text("ab1<>&|$%#_{}*[]() ", min_size=1))
def test_text_survives_a_formula(text):
    assert BeautifulSoup(mathml(as_latex(text), False), "html.parser").text == text.replace(" ", "\xa0")
