"""Sending a page's form back as a browser would."""

from html.parser import HTMLParser


class FormReader(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.data, self.action, self.open_field = {}, response.request["PATH_INFO"], None
        self.feed(response.content.decode().split('id="content"')[-1])

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.action = attrs.get("action") or self.action
        elif "disabled" in attrs:
            self.open_field = None
        elif tag == "input" and attrs.get("type") not in ("submit", "file") and "name" in attrs:
            if attrs.get("type") not in ("checkbox", "radio"):
                self.data.setdefault(attrs["name"], []).append(attrs.get("value") or "")
            elif "checked" in attrs:
                self.data.setdefault(attrs["name"], []).append(attrs.get("value", "on"))
        elif tag in ("select", "textarea"):
            self.open_field = attrs["name"]
        elif tag == "option" and self.open_field and (self.open_field not in self.data or "selected" in attrs):
            self.data[self.open_field] = [attrs["value"]]

    def handle_data(self, data):
        if self.lasttag == "textarea" and self.open_field:
            self.data[self.open_field] = [data.removeprefix("\n")]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open_field = None


def submit(client, response, **changes):
    form = FormReader(response)
    return client.post(form.action, form.data | changes, follow=True)


def go_ahead(client, question):
    """Answer yes on the page that shows a write's consequences."""
    assert 'id="go-ahead"' in question.content.decode()
    return submit(client, question)
