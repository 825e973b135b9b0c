"""The address and the version that Client.GUI gives."""

import pytest

from server.protocols import mudlet


@pytest.mark.parametrize("url", ["https://mud.example.org", " https://mud.example.org/ "])
def test_it_is_at_the_public_url(settings, url):
    settings.PUBLIC_URL = url
    assert mudlet.package().url == "https://mud.example.org/static/clients/wulin.xml"


def test_its_version_changes_with_the_file_that_is_served(settings, tmp_path):
    versions = {mudlet.package().version}
    settings.STATICFILES_DIRS = [str(tmp_path), *settings.STATICFILES_DIRS]
    (tmp_path / "clients").mkdir()
    for text in ("one", "two", "two"):
        (tmp_path / mudlet.FILE).write_text(text)
        versions.add(mudlet.package().version)
    assert len(versions) == 3
