import gc

import pytest
from django.core.cache import caches
from django.utils import translation
from hypothesis import settings

from ranking.services.accounts.rights import grant_committee_rights
from tests.factories import CompetitionFactory, UserFactory
from tests.settings import DATA_DIR

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SLOW_FOLDERS = {"browser", "operations"}


def pytest_configure(config):
    """A bare `./run test` leaves out the slow tests. Naming a path or a marker runs whatever it names."""
    if config.args_source != config.ArgsSource.ARGS and not config.option.markexpr:
        config.option.markexpr = "not slow"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in SLOW_FOLDERS:
            item.add_marker("slow")
        if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")


def pytest_collection_finish():
    """Left as it is, the garbage collector takes a sixth of the time, going through the modules and tests again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def english_outside_pages(monkeypatch):
    """Services and commands speak English in tests. A page's language follows from its address."""
    monkeypatch.setenv("LANGUAGE", "en")
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def no_pages_from_other_tests():
    for cache in caches.all():
        cache.clear()


@pytest.fixture(autouse=True)
def no_private_files_from_other_tests():
    """A web space or an address that one test stores would be in the links of every later one."""
    for path in DATA_DIR.glob("*.json"):
        path.unlink()


@pytest.fixture(autouse=True)
def no_solver_unless_asked_for(request, monkeypatch):
    """Solving an evening's deals takes seconds."""
    if not request.node.get_closest_marker("solves_deals"):
        monkeypatch.setattr("club.services.double_dummy.has_solver", lambda: False)


@pytest.fixture
def competition(db):
    return CompetitionFactory()


@pytest.fixture
def committee_member(db):
    user = UserFactory()
    user.groups.add(grant_committee_rights())
    return user


@pytest.fixture
def committee(client, committee_member):
    """A client that is logged in with the committee's rights and no others."""
    client.force_login(committee_member)
    return client
