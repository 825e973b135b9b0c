"""All that an empty cache fetches, from the client's address until a fight is on the screen."""

import gzip
from urllib.parse import urlsplit

from tests.e2e.harness import fetch

MOST_BYTES = 300_000


def test_the_first_load_is_small_once_it_is_gzipped(open_tab, game):
    tab = open_tab().enter().spar()
    tab.page.evaluate("document.fonts.ready.then(() => null)")
    paths = {urlsplit(url).path for url in tab.requested} - {"/webclient/sign-in"}  # A POST.
    assert {"js", "css", "woff2"} <= {path.rpartition(".")[2] for path in paths}
    answers = [fetch(game.network.web, path) for path in paths]
    assert {answer.status for answer in answers} == {200}
    size = sum(len(gzip.compress(answer.body, 6)) for answer in answers)
    print(f"{len(paths)} files, {size / 1000:.0f} KB gzipped")
    assert size < MOST_BYTES
