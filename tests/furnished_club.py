"""A club with something in each of the committee's lists, and the addresses of their pages."""

from django.urls import reverse
from django.utils import translation

from club.models import Club, Holiday, Tournament
from ranking.admin.site import site
from ranking.models import Series, StartValue
from tests.factories import CompetitionFactory, PlayerFactory, RegularPairFactory
from tests.helpers import day, play, player

# Neither is a weekday, so that a date is not taken for one.
FIRST, SECOND = "Topintegraal", "Middagcompetitie"


def furnish(name):
    """A competition with a row in every table. Its names are long, as they can be."""
    competition = CompetitionFactory(name=name)
    evening = play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40").evenings[0]
    one = PlayerFactory(
        first_name="Wilhelmina",
        infix="van der",
        surname="Schoppenbrink-Klaverweide",
        federation_number=9_900_000 + competition.id,
        joined_on=day("2001-09-28"),
        left_on=day("2031-12-28"),
    )
    RegularPairFactory(competition=competition, player1=one, ends_on=day("2030-09-30"))
    StartValue.objects.create(competition=competition, player=one, date=evening.date, value=70)
    Holiday.objects.create(player=one, starts_on=day("2024-11-28"), ends_on=day("2024-12-28"))
    Tournament.objects.create(competition=competition, date=evening.date, name="Nieuwjaarskampioenschap", rounds=3)
    series = Series.objects.create(competition=competition, name="Voorjaarscompetitie", starts_on=evening.date)
    series.entries.create(player1=player("Ans"), player2=one, group=1)
    Club.objects.update(name="Bridgeclub De Laatste Slag")
    return competition


def registered_models():
    return list(site._registry)


@translation.override("nl")
def address(model, page, *args):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{page}", args=args)


def pages_of(model):
    """Its list, the form for a new one, and the pages of the first that is stored."""
    yield from (address(model, page) for page in ("changelist", "add"))
    if row := model.objects.order_by("pk").first():
        yield from (address(model, page, row.pk) for page in ("change", "history", "delete"))
