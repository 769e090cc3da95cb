"""The towns of lesson 7, each a pair: people and profit."""

from pathlib import Path

path = Path(__file__).parent / "../data_from_a_file/markets.csv"
lines = path.read_text(encoding="utf-8").splitlines()[1:]
towns = [tuple(map(float, line.split(","))) for line in lines]
