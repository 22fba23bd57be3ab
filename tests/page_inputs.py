"""Everything that a page lets its visitor send."""

import html
import re
from urllib.parse import parse_qsl, urlsplit

from django.http import HttpResponse

from tests.forms import FormReader


def content_of(response):
    is_page = response.status_code == 200 and "html" in response["Content-Type"]
    return response.content.decode().split('id="content"')[-1] if is_page else ""


def names_in_links(response):
    links = map(html.unescape, re.findall(r'href="([^"]*)"', content_of(response)))
    return {name for link in links for name, _value in parse_qsl(urlsplit(link).query)}


def forms_on(response):
    return [Form(response.request, each) for each in re.findall(r"<form.*?</form>", content_of(response), re.DOTALL)]


class Form(FormReader):
    def __init__(self, request, markup):
        self.method, self.kinds, self.buttons = "get", {}, {}
        alone = HttpResponse(markup)
        alone.request = request
        super().__init__(alone)
        self.action = self.action.partition("#")[0] or request["PATH_INFO"]

    def handle_starttag(self, tag, attrs):
        super().handle_starttag(tag, attrs)
        attrs = dict(attrs)
        if tag == "form":
            self.method = attrs.get("method", "get").lower()
        # Of a table with a row for each pair, the first rows will do.
        elif (name := attrs.get("name")) and name != "csrfmiddlewaretoken" and not re.search(r"-([2-9]|\d\d)\b", name):
            self.kinds[name] = attrs.get("type", tag)
            if tag == "button":
                self.buttons[name] = attrs.get("value", "")

    def sent_with(self, changes):
        """The first button is pressed, unless it is a button that is changed."""
        pressed = {} if changes.keys() & self.buttons.keys() else dict(list(self.buttons.items())[:1])
        return self.data | pressed | changes
