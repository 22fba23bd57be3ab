"""Someone who uses a running server over HTTP."""

import re
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from tests.forms import submit


class Page(NamedTuple):
    """Enough like a response of Django's test client to go through the same helpers."""

    status_code: int
    content: bytes
    headers: dict
    request: dict


class Visitor:
    def __init__(self, address, **headers):
        self.address, self.headers = address, headers
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def get(self, path):
        return self.open(Request(self.address + path, headers=self.headers))

    def post(self, path, data, follow=True):
        return self.open(Request(self.address + path, urlencode(data, doseq=True).encode(), self.headers))

    def open(self, request):
        try:
            response = self.opener.open(request, timeout=120)
        except HTTPError as error:
            response = error
        with response:
            return Page(response.status, response.read(), response.headers, {"PATH_INFO": urlsplit(response.url).path})

    def log_in(self, username):
        submit(self, self.get("/en/admin/login/"), username=username, password="klaveren-zeven")
        return self

    def preview(self, date, pasted):
        return submit(self, self.get("/en/admin/uitslag/inlezen/"), date=date, pasted=pasted)

    def confirm(self, preview):
        return submit(self, preview, confirm=re.search(r'name="confirm" value="(\w+)"', preview.content.decode())[1])
