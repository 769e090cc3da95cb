# /// script
# dependencies = ["numpy"]
# ///
from letters import alphabet, examples
from pairs import table


# region: answer
def chance_of(name: str) -> float:
    chance = 1.0
    for before, letter in examples(name, size=1):
        row = alphabet.index(before)
        column = alphabet.index(letter)
        chance *= table[row, column]
    return chance


print(f"{chance_of('ana'):.6f} {chance_of('aan'):.6f}")
# endregion

ana, aan = chance_of("ana"), chance_of("aan")
