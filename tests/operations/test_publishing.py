"""The real program publishes by itself."""

import json
import time

from tests.web_spaces import ftps_space


def test_two_serving_processes_publish_a_waiting_result_once_and_unasked(on_sqlite, tmp_path):
    (tmp_path / "result.csv").write_text("date,line,player1,player2,score\n2024-09-03,A,Ans Wulp,Bep Snip,50\n")
    on_sqlite.run_together(["migrate"], ["import_results", str(tmp_path / "result.csv"), "--add-players"])
    state = on_sqlite.folder / "publishing.json"
    with ftps_space(tmp_path / "server") as space:
        (on_sqlite.folder / "web_space.json").write_text(json.dumps(space.login))
        with on_sqlite.serving(), on_sqlite.serving():
            for _moment in range(1800):
                if state.exists() and any(map(json.loads(state.read_text()).get, ["published_at", "trouble"])):
                    break
                time.sleep(0.1)
    assert any("Wulp" in page.read_text() for page in space.site.rglob("*.html"))
    assert len(space.passwords_seen) == 1
