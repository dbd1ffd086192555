import shutil
from contextlib import ExitStack

import pytest
from filelock import FileLock

from tests.support.alone import Site, alone_tablet
from tests.support.tablet import needed
from ui.web.alone.building import site


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The site's files. Of several test processes, the first builds it for all."""
    needed("node"), needed("npm")
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "site"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            site.write(site.build(), folder)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def published(built):
    running = Site(built)
    yield running
    running.stop()


@pytest.fixture
def visit(browser, published, tmp_path):
    """Gives a new tablet that is to open the published site."""
    with ExitStack() as stack:
        yield lambda **how: stack.enter_context(alone_tablet(browser, published.address, tmp_path / "profile", **how))


@pytest.fixture(scope="module")
def installed(browser, built, tmp_path_factory):
    """The address of a site that has since been stopped, and the profile of a browser that has visited it."""
    running, profile = Site(built), tmp_path_factory.mktemp("installed")
    with alone_tablet(browser, running.address, profile) as tablet:
        tablet.open()
    running.stop()
    return running.address, profile


@pytest.fixture
def offline(browser, installed, tmp_path):
    """Gives a tablet that has the app, no games and no network."""
    address, profile = installed
    with ExitStack() as stack:
        copy = shutil.copytree(profile, tmp_path / "profile", symlinks=True)
        yield lambda **how: stack.enter_context(alone_tablet(browser, address, copy, **how))
