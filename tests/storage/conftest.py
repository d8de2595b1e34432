import pytest

from game.storage.store import Store


@pytest.fixture
def said():
    return []


@pytest.fixture
def open_store(home, said):
    stores = []

    def open_store():
        stores.append(Store(home, said.append))
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()
