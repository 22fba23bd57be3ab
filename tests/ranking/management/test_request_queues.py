from django.db import connection
from django.test.utils import CaptureQueriesContext

from ranking.management.request_queues import COMMITTEE_ADDRESSES
from tests.club.site.test_access import addresses  # noqa: F401


def test_no_page_that_the_visitors_threads_answer_needs_the_write_lock(addresses, client):  # noqa: F811
    with CaptureQueriesContext(connection) as queries:
        for url in addresses:
            if not url.startswith(COMMITTEE_ADDRESSES):
                client.get(url)
    statements = {query["sql"].split()[0] for query in queries}
    assert ("SELECT" in statements, statements & {"INSERT", "UPDATE", "DELETE"}) == (True, set())
