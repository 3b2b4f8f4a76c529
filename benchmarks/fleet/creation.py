"""Creates claims all at once, and times each until it is Ready."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.workload import claims
from tests.e2e.harness import Client, is_true, ref
from tests.e2e.standins import StandIns

TIMEOUT_SECONDS = 1200


def fleet(indexes: range) -> list[dict]:
    """Write claims of 3 pools, taking the providers in turn."""
    return [claims.claim(claims.PROVIDERS[index % len(claims.PROVIDERS)], 3, index) for index in indexes]


def seconds_to_ready(client: Client, providers: StandIns, documents: list[dict]) -> list[float]:
    for document in documents:
        name, namespace = (document["metadata"][field] for field in ("name", "namespace"))
        client.apply(ref("v1", "Namespace", namespace))
        providers.hand_out(f"{namespace}/{name}", claims.credentials(document))

    created: dict[str, float] = {}
    with ThreadPoolExecutor(1) as pool:
        stop = threading.Event()
        watching = pool.submit(_ready_times, client, documents, stop)
        try:
            for document in documents:
                name, namespace = (document["metadata"][field] for field in ("name", "namespace"))
                created[name] = time.monotonic()
                client.create(document | {"metadata": {"name": name, "namespace": namespace}})
            ready = watching.result(TIMEOUT_SECONDS)
        finally:
            stop.set()
    return [ready[name] - created[name] for name in created]


def _ready_times(client: Client, documents: list[dict], stop: threading.Event) -> dict[str, float]:
    waiting, ready = {document["metadata"]["name"] for document in documents}, {}
    for _, composite in client.watch(documents[0]["apiVersion"], documents[0]["kind"], stop=stop):
        if (name := composite["metadata"]["name"]) in waiting and is_true("Ready")(composite):
            waiting.remove(name)
            ready[name] = time.monotonic()
        if not waiting:
            break
    return ready
