"""These addresses are printed on letters: never change one."""

from django.urls import path, re_path

from ranking.members import result_mail, views
from ranking.members.guest import bring_guest
from ranking.members.lost_link import lost_link
from ranking.members.visit import behind_link, private

LINK = r"^mijn/(?P<token>[-0-9A-Za-z]{1,60})/"

urlpatterns = [
    path("mijn/", private(lost_link), name="lost_link"),
    re_path(r"^mijn/geen-mail/(?P<stop_key>[0-9a-z]{26})/$", private(result_mail.stop), name="stop_result_mail"),
    re_path(f"{LINK}uitslagmail/$", behind_link(result_mail.choose), name="member_result_mail"),
    re_path(f"{LINK}$", behind_link(views.overview), name="member"),
    re_path(LINK + r"(?P<evening_id>[0-9]{1,15})/$", behind_link(views.overview), name="member"),
    re_path(LINK + r"(?P<evening_id>[0-9]{1,15})/gast/$", behind_link(bring_guest), name="member_guest"),
]
