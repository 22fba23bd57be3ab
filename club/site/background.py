"""What a serving process does besides answering requests."""

from django.utils.module_loading import import_string

from club.services.backups.automatic import start_daily_backups
from club.services.backups.refreshing import start_refreshing_backups


def start_background_work() -> None:
    """Every process that serves the site calls this, so each job must bear being started in several at once."""
    start_daily_backups()
    start_refreshing_backups()
    import_string("ranking.services.mail.sender.start_sending_mail")()
    import_string("ranking.services.boards.solving.start_solving_in_background")()
    import_string("ranking.services.bridgemate.watching.start_watching_bridgemates")()
    import_string("ranking.website.publishing.watching.start_publishing")()
