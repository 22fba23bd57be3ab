from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from club.site import views

handler500 = views.server_error

urlpatterns = [
    path("robots.txt", views.robots),
    path("health/", views.health),
    path("huisstijl/", include("ranking.viewer.look")),
    # The language is part of the address: Dutch without a prefix, whatever the browser prefers, and English under /en/.
    *i18n_patterns(
        path("", include("ranking.viewer.urls")),
        path("", include("ranking.members.urls")),
        path("", include("ranking.hall.urls")),
        path("", include("ranking.admin.urls")),
        prefix_default_language=False,
    ),
]
