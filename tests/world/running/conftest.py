import tests.ingame  # noqa: F401
from tests.world.running.fixtures import site  # noqa: F401
