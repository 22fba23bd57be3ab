"""A club on a laptop, as far as its links can tell. Nothing here opens a connection."""

from club.services import hall_wifi
from club.services.web_space.login import FTPS, Login, store_login

AT_THE_LAPTOP = {"Host": "127.0.0.1:8000"}
WIFI = "http://192.168.1.5:8000"


def publish_at(address):
    store_login(Login(FTPS, "127.0.0.1", 21, "club", "geheim", "uitslagen", address))


def let_wifi_in(monkeypatch):
    wifi = hall_wifi.HallWifi(8000, listen_on=list)
    wifi.addresses = [hall_wifi.WifiAddress("Wi-Fi", WIFI)]
    monkeypatch.setattr(hall_wifi, "current", wifi)
