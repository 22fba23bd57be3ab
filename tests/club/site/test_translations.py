"""The compiled catalogue is in git, because users have no gettext. `.ci/run` checks that the source one is current."""

from gettext import GNUTranslations

from babel.messages.pofile import read_po

from tests.helpers import ROOT

FOLDER = ROOT / "club/site/locale/nl/LC_MESSAGES"


def test_every_message_is_translated_and_compiled():
    with (FOLDER / "django.po").open("rb") as source, (FOLDER / "django.mo").open("rb") as binary:
        catalogue, compiled = read_po(source), GNUTranslations(binary)
    for message in filter(lambda message: message.id, catalogue):
        if message.pluralizable:
            assert tuple(compiled.ngettext(*message.id, count) for count in (1, 2)) == message.string
        elif message.context:
            assert compiled.pgettext(message.context, message.id) == message.string
        else:
            assert compiled.gettext(message.id) == message.string
        assert not message.fuzzy, message.id
