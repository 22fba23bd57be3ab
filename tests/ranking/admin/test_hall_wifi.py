import pytest
from django.test import Client

from club.services import hall_wifi
from club.services.hall_wifi import HallWifi, Network, likeliest_first, wifi_address
from tests.forms import submit
from tests.helpers import text_of

PAGE, HOME = "/en/admin/wifi/", "/en/admin/"
WIFI, CABLE = Network("Wi-Fi", "10.0.0.7"), Network("Ethernet", "192.168.1.5")


@pytest.fixture
def networks(monkeypatch, settings, tmp_path):
    """Those of a laptop, which a test can change."""
    present, settings.DATA_DIR = [CABLE, WIFI], tmp_path
    monkeypatch.setattr(hall_wifi, "_adapters_in_use", lambda: present)
    monkeypatch.setattr(hall_wifi, "current", HallWifi(8000, listen_on=list))
    return present


def test_a_server_shows_nothing_of_the_wifi(admin_client):
    assert "tablets" not in text_of(admin_client.get(HOME))
    assert [ask(PAGE).status_code for ask in (admin_client.get, admin_client.post)] == [404, 404]


def test_only_the_owner_lets_phones_in_and_the_whole_committee_sees_the_code(networks, admin_client, committee_member):
    (committee := Client()).force_login(committee_member)
    assert (committee.post(PAGE, {"allow": ""}).status_code, wifi_address()) == (403, "")
    assert "tablets" not in text_of(committee.get(HOME))
    assert PAGE in admin_client.get(HOME).text

    question = admin_client.get(PAGE)
    assert "Windows will ask" in text_of(question)
    for _press in range(2):
        submit(admin_client, question, allow="")
    assert 'aria-label="QR code for http://10.0.0.7:8000"><svg' in committee.get(HOME).text

    submit(admin_client, admin_client.get(PAGE), shut="")
    assert (wifi_address(), "10.0.0.7" in admin_client.get(HOME).text) == ("", False)


def test_the_chosen_network_is_remembered_when_its_number_changes(networks, admin_client):
    page = submit(admin_client, admin_client.get(PAGE), allow="")
    submit(admin_client, page, adapter="Ethernet")
    networks[0] = Network("Ethernet", "192.168.1.9")
    hall_wifi.current = HallWifi(8000, listen_on=list)
    hall_wifi.current.refresh()
    assert wifi_address() == "http://192.168.1.9:8000"

    networks.clear()
    hall_wifi.current.refresh()
    gone = text_of(submit(admin_client, page, adapter="Ethernet"))
    assert ("no longer on that network" in gone, "not on a wifi" in gone, wifi_address()) == (True, True, "")


def test_the_page_says_why_there_is_no_address(networks, admin_client, monkeypatch):
    hall_wifi.current = HallWifi(8000, listen_on=lambda numbers: [])
    assert "Another program" in text_of(submit(admin_client, admin_client.get(PAGE), allow=""))

    def without_its_library():
        raise ImportError("DLL load failed")

    monkeypatch.setattr(hall_wifi, "_adapters_in_use", without_its_library)
    hall_wifi.current.refresh()
    assert "(DLL load failed)" in text_of(admin_client.get(HOME))


def test_phones_stay_in_when_the_networks_cannot_be_listed_for_a_moment(networks, monkeypatch):
    def failing():
        raise RuntimeError("GetIfEntry() failed")

    hall_wifi.set_allowed(True)
    monkeypatch.setattr(hall_wifi, "_adapters_in_use", failing)
    hall_wifi.current.refresh()
    assert wifi_address() == "http://10.0.0.7:8000"
    hall_wifi.set_allowed(False)
    assert wifi_address() == ""


def test_the_wifi_comes_before_virtual_networks_and_a_public_number_is_never_used():
    virtual = Network("vEthernet (WSL)", "192.168.80.1")
    unfit = [Network("Mobile", "8.8.4.4"), Network("Loopback", "127.0.0.1"), Network("Ethernet 2", "169.254.3.4")]
    assert likeliest_first([*unfit, virtual, CABLE, WIFI], preferred=None) == [WIFI, CABLE, virtual]
