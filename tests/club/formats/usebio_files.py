"""Made-up USEBIO files, laid out as scoring programs do."""

from club.formats.boards import read_boards
from club.formats.remarks import collecting_remarks
from club.formats.results import read_results
from club.scoring.cards import SUITS
from club.scoring.seats import SEATS


def tags(**fields):
    return "".join(f"<{tag}>{text}</{tag}>" for tag, text in fields.items() if text is not None)


def listed(number, percentage=None, names=None, **more):
    names = (f"Noord {number}", f"Zuid {number}") if names is None else names
    players = "".join(tags(PLAYER=tags(PLAYER_NAME=name)) for name in names)
    return tags(PAIR=tags(PAIR_NUMBER=number, PERCENTAGE=percentage, **more) + players)


def participants(*pairs):
    """Each is what `listed` gives, or only a number."""
    return tags(PARTICIPANTS="".join(pair if str(pair).startswith("<") else listed(pair) for pair in pairs))


def line(north_south, east_west, score=None, **more):
    return tags(TRAVELLER_LINE=tags(NS_PAIR_NUMBER=north_south, EW_PAIR_NUMBER=east_west, SCORE=score, **more))


def board(number, *content):
    return tags(BOARD=tags(BOARD_NUMBER=number) + "".join(content))


def deal(number, hands):
    return board(
        number,
        *(
            tags(HAND=tags(DIRECTION=seat.name.title(), **{suit.name: hands.ranks(seat, suit) for suit in SUITS}))
            for seat in reversed(SEATS)
        ),
    )


def section(name, *content):
    return f'<SECTION SECTION_ID="{name}">{"".join(content)}</SECTION>'


def session(name, *content):
    return f'<SESSION SESSION_ID="{name}">{"".join(content)}</SESSION>'


def event(*content, kind="PAIRS", date="05/03/2026", **fields):
    return f'<EVENT EVENT_TYPE="{kind}">{tags(DATE=date, **fields)}{"".join(content)}</EVENT>'


def file_of(*content):
    return f'<USEBIO Version="1.2">{"".join(content)}</USEBIO>'.encode()


def usebio(*content, **fields):
    return file_of(event(*content, **fields))


def published(record, totals, more=None, **fields):
    """The record's bare scores, with these totals and without a word on how they came about."""
    tag = "TOTAL_SCORE" if record.method.gives_imps else "percentage"
    sections = []
    for name in record.lines:
        ids = [pair.id for pair in record.pairs if pair.id.line == name]
        pairs = [listed(pair.number, **{tag: totals[pair]}, **(more or {}).get(pair, {})) for pair in ids]
        results = [each for each in record.results if each.line == name]
        boards = [
            board(each.board, line(each.north_south.number, each.east_west.number, each.score)) for each in results
        ]
        sections.append(section(name, participants(*pairs), *boards))
    return usebio(*sections, BOARD_SCORING_METHOD=record.method.upper(), **fields)


def read(data):
    """The one record in the file, and all remarks as one text."""
    with collecting_remarks() as remarks:
        [record] = read_boards(data)
    return record, " ".join(map(str, remarks))


def tables(record):
    return [f"{result.north_south}-{result.east_west}" for result in record.results]


def rows(data):
    return [f"{row.line or ''}{row.pair_number}{row.direction} {row.score}" for row in read_results(data)]
