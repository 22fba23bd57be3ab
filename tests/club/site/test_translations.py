"""The compiled catalogue is in git, because users have no gettext. `.ci/run` checks that the source one is current."""

import ast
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


def test_every_text_in_the_code_is_in_the_catalogue():
    """`makemessages` does not look inside an f-string, and such a text would stay English without a word."""
    with (FOLDER / "django.po").open("rb") as source:
        catalogue = read_po(source)
    texts = {
        call.args[0].value
        for package in ("club", "ranking")
        for path in (ROOT / package).rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "gettext")
        if isinstance(call.args[0], ast.Constant)
    }
    assert len(texts) > 400
    assert [text for text in texts if text not in catalogue] == []
