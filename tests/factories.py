import datetime

import factory
from django.contrib.auth.models import User

from club.models import Competition, Player, RegularPair


class CompetitionFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Competition

    name = "Dinsdag"
    slug = factory.LazyAttribute(lambda competition: competition.name.lower())
    weekday = 1


class PlayerFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Player

    first_name = "Speler"
    surname = factory.Sequence(lambda number: f"Nummer{number:03}")


class RegularPairFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = RegularPair

    player1 = factory.SubFactory(PlayerFactory)
    player2 = factory.SubFactory(PlayerFactory)
    starts_on = datetime.date(2020, 8, 1)


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda number: f"tc{number}")
    password = factory.django.Password("klaveren-zeven")
    is_staff = True
