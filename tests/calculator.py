"""Checking the sums on a page as a reader would: from the digits shown, and nothing else."""

import ast
import operator
import re
from decimal import Decimal
from fractions import Fraction

from ranking.rules.rounding import rounded
from tests.helpers import text_of

SUM = re.compile(r"([\d(−][\d.()+−×/ ]*) = (−?\d+\.\d+)")
# Also those whose outcome is a whole number.
ANY_SUM = re.compile(r"([\d(−][\d.()+−×/ ]*) = (−?\d+(?:\.\d+)?)")
OPERATIONS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}


def points_across(lines, base_of):
    """The points of an evening across the lines under the default settings, from each line's percentages as text."""
    bases = [Fraction(base_of[line]) for line, scores in lines.items() for _score in scores]
    base = sum(bases) / len(bases)
    return {
        line: [to_a_tenth(base + (Fraction(score) - 50) / Fraction("0.675")) for score in scores]
        for line, scores in lines.items()
    }


def to_a_tenth(value):
    tenths = int(abs(value) * 10 + Fraction(1, 2))
    return Decimal(tenths if value > 0 else -tenths) / 10


def calculate(terms):
    def value(node):
        if isinstance(node, ast.BinOp):
            return OPERATIONS[type(node.op)](value(node.left), value(node.right))
        return -value(node.operand) if isinstance(node, ast.UnaryOp) else Fraction(str(node.value))

    return value(ast.parse(terms.replace("−", "-").replace("×", "*"), mode="eval").body)


def wrong_sums(html, pattern=SUM):
    """Those sums in English HTML whose terms do not give their outcome. There has to be at least one to check."""
    html = html if isinstance(html, str) else html.content.decode()
    sums = [found for paragraph in html.split("</p>") for found in pattern.findall(text_of(paragraph.split("<p")[-1]))]
    assert sums
    return [
        f"{terms} = {outcome}"
        for terms, outcome in sums
        if rounded(calculate(terms), len(outcome.partition(".")[2])) != Decimal(outcome.replace("−", "-"))
    ]
