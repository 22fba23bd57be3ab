from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

# The language is part of the address: Dutch without a prefix, whatever the browser prefers, and English under /en/.
urlpatterns = i18n_patterns(
    path("", include("ranking.admin.urls")),
    path("", include("ranking.viewer.urls")),
    prefix_default_language=False,
)
