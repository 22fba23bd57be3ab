"""Solves the deals on standard input double dummy, and prints JSON. `double_dummy` runs this as a process of its own.

The solver takes some 250 MB that it never gives back, and cannot serve two threads at once. Neither suits a website.
"""

import json
import sys


def main() -> None:
    from endplay.dds import calc_dd_table
    from endplay.types import Deal, Denom, Player

    seats = {"N": Player.north, "E": Player.east, "S": Player.south, "W": Player.west}
    strains = {"C": Denom.clubs, "D": Denom.diamonds, "H": Denom.hearts, "S": Denom.spades, "NT": Denom.nt}
    solved = {}
    for hands in json.load(sys.stdin):
        table = calc_dd_table(Deal(hands))
        solved[hands] = {
            seat: {strain: table[denomination, player] for strain, denomination in strains.items()}
            for seat, player in seats.items()
        }
    json.dump(solved, sys.stdout)


if __name__ == "__main__":
    main()
