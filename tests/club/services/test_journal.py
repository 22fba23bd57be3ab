import random
from contextlib import suppress

from club.models import Holiday, PersonalLink, Player
from club.services.current_write import current_write, warn
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from tests.factories import PlayerFactory
from tests.helpers import day

MODELS = (Player, Holiday, PersonalLink)


def rows(model):
    return {row[model._meta.pk.attname]: row for row in model.objects.values()}


def any_write(chance):
    some = Player.objects.filter(surname__endswith=chance.choice("0123456789"))
    one, number = chance.choice(Player.objects.all()), str(chance.randrange(100))
    one.surname = f"100% ' WHERE %s {number}"
    chance.choice(
        [
            lambda: PlayerFactory(surname=number),
            lambda: Player.objects.bulk_create([Player(surname=number), Player(surname="Twee")]),
            lambda: some.update(first_name=number),
            lambda: Player.objects.filter(holidays__isnull=False).update(is_guest=True),
            lambda: Player.objects.update(hides_name=chance.random() < 0.5),
            lambda: Player.objects.bulk_update([one], ["surname"]),
            one.save,
            some.delete,
            lambda: one.holidays.create(starts_on=day("2025-01-01"), ends_on=day("2025-01-02")),
            lambda: PersonalLink.objects.get_or_create(player=one),
            lambda: PersonalLink.objects.filter(player__in=some).delete(),
        ]
    )()


def test_the_journal_finds_the_same_changes_as_comparing_whole_tables(db):
    chance, changed = random.Random(12), 0
    for _round in range(40):
        Player.objects.bulk_create(Player(surname=f"Nummer{number}") for number in range(10))
        before = {model: rows(model) for model in MODELS}
        with write_transaction():
            for _write in range(6):
                with write_transaction(dry_run=chance.random() < 0.2):
                    any_write(chance)
                    # A preview asks for the changes before it is rolled back.
                    current_write().journal.changes(Player)
            for model in MODELS:
                after = rows(model)
                pairs = [(before[model].get(key), after.get(key)) for key in sorted(before[model] | after)]
                found = [(change.before, change.after) for change in current_write().journal.changes(model)]
                assert found == [(old, new) for old, new in pairs if old != new]
                changed += len(found)
    assert changed > 500


def test_a_part_that_is_rolled_back_takes_its_warnings_along(db):
    with write_transaction():
        warn("Kept.")
        with write_transaction(dry_run=True):
            warn("Only tried.")
        with suppress(Refusal), write_transaction():
            warn("Refused.")
            raise Refusal("No.")
        assert current_write().warnings == ["Kept."]
