"""The real program with a real mail server, on both databases."""

import time

from tests.forms import submit
from tests.mail_encryption import encrypted
from tests.mail_server import running_mail_server, silent_server
from tests.operations.installation import Installation
from tests.operations.visitor import Visitor

PASSWORD = "$5%?#x"


def wait_for(condition):
    for _moment in range(600):
        if condition():
            return
        time.sleep(0.1)


def test_a_hanging_server_keeps_nothing_from_stopping_and_the_mail_leaves_after_a_restart(installation, tmp_path):
    def use_server_at(port):
        installation.env["CLUBRANKING_SMTP"] = f"smtps://tc@example.org:{PASSWORD}@127.0.0.1:{port}"

    (tmp_path / "members.csv").write_text("Naam;E-mail\nAns Wulp;ans@example.org\nBep Snip;bep@example.org\n")
    installation.run_together(["migrate"], ["import_members", str(tmp_path / "members.csv")])
    installation.env |= {"CLUBRANKING_MAIL_FROM": "De Slag <tc@example.org>", "SSL_CERT_FILE": str(tmp_path / "ca.pem")}

    with silent_server() as silent:
        use_server_at(silent.getsockname()[1])
        silent.settimeout(60)
        with installation.serving() as address:
            Visitor(address).post("/mijn/", {"email": "ans@example.org"})
            caller, _place = silent.accept()
        caller.close()
    # Had the program waited for the server, it would have noted a failure.
    attempts = "from club.models import WaitingMail; print(WaitingMail.objects.get().attempts)"
    assert installation.run("shell", "--no-imports", "-c", attempts) == "0\n"

    with running_mail_server(PASSWORD, **encrypted("from the start", tmp_path / "ca.pem")) as mailbox:
        use_server_at(mailbox.port)
        with installation.serving(), installation.serving() as address:
            Visitor(address).post("/mijn/", {"email": "bep@example.org"})
            wait_for(lambda: len(mailbox.messages) >= 2)
    assert sorted((to, mail["From"]) for to, mail in mailbox.messages) == [
        ([f"{name}@example.org"], "De Slag <tc@example.org>") for name in ("ans", "bep")
    ]


def test_a_password_that_cannot_be_sent_stops_the_start_and_is_not_printed(tmp_path):
    wrong = Installation(tmp_path, CLUBRANKING_SMTP="smtp+tls://tc@example.org:één-geheim@127.0.0.1:587")
    reason = wrong.refusal("migrate")
    assert ("cannot be sent" in reason, "geheim" in reason) == (True, False)


def test_what_the_owner_sets_in_one_process_holds_at_once_in_another(tmp_path):
    club = Installation(tmp_path / "data")
    (tmp_path / "members.csv").write_text("Naam;E-mail\nAns Wulp;ans@example.org\n")
    *_printed, account = club.run_together(
        ["migrate"], ["import_members", str(tmp_path / "members.csv")], ["recover_account", "truus", "--owner"]
    )
    with running_mail_server() as mailbox, club.serving() as one, club.serving() as other:
        owner = Visitor(one)
        submit(owner, owner.get("/admin/login/"), username="truus", password=account.split()[-1])
        submit(owner, owner.get("/admin/adres/"), address="http://bridge.example")
        server = {"host": "127.0.0.1", "port": mailbox.port, "encryption": "none", "sender": "tc@example.org"}
        submit(owner, owner.get("/admin/e-mail/instellen/"), **server)
        Visitor(other, Host="bridge.example").post("/mijn/", {"email": "ans@example.org"})
        wait_for(lambda: mailbox.messages)
    assert ["http://bridge.example/mijn/" in mail.get_content() for _to, mail in mailbox.messages] == [True]
