"""Watches managed resources, and hands those of one composite to a worker whenever any of them changes."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Self

import httpx

from function.fn import KINDS
from tests.e2e.harness import ApiError, Client, Object

WORKERS = 4


def managed_kinds() -> dict[tuple[str, str], list[str]]:
    """The API versions of each managed kind that the function composes, by group and kind."""
    versions = defaultdict(dict)
    for kind in KINDS.values():
        if kind.package and kind.kind != "ProviderConfig":
            versions[kind.api_version.partition("/")[0], kind.kind][kind.api_version] = None
    return {identity: list(found) for identity, found in versions.items()}


def controller_of(obj: Object) -> str:
    """The UID of an object's composite, or its own if it has none."""
    owners = (owner["uid"] for owner in obj["metadata"].get("ownerReferences", ()) if owner.get("controller"))
    return next(owners, obj["metadata"]["uid"])


class Controller:
    """Runs inside a `with` block. What `reconcile` raises is tried again, and is raised once more on leaving."""

    def __init__(self, client: Client, reconcile: Callable[[Object, list[Object]], Object]) -> None:
        self.errors: list[Exception] = []
        self._client, self._reconcile = client, reconcile
        self._families: dict[str, dict[str, Object]] = defaultdict(dict)
        self._queued: dict[str, None] = {}
        self._visited: dict[str, str] = {}
        self._busy: set[str] = set()
        self._changed = threading.Condition()
        self._stop = threading.Event()
        self._threads = [
            *(threading.Thread(target=self._watch, args=(k, v), daemon=True) for (_, k), v in managed_kinds().items()),
            *(threading.Thread(target=self._work, daemon=True) for _ in range(WORKERS)),
        ]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._changed:
            self._stop.set()
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()
        if self.errors:
            raise ExceptionGroup("the stand-in providers failed", self.errors[:5])

    def revisit(self, wanted: Callable[[Object], bool]) -> None:
        with self._changed:
            self._enqueue(owner for owner, family in self._families.items() if any(map(wanted, family.values())))

    def has_seen(self, obj: Object) -> bool:
        metadata = obj["metadata"]
        with self._changed:
            idle = controller_of(obj) not in self._busy | self._queued.keys()
            return idle and self._visited.get(metadata["uid"]) == metadata["resourceVersion"]

    def _enqueue(self, owners: Iterable[str]) -> None:
        with self._changed:
            self._queued.update(dict.fromkeys(owners))
            self._changed.notify_all()

    def _watch(self, kind: str, api_versions: list[str]) -> None:
        while not self._stop.is_set():
            try:
                # A provider may be installed later, or never.
                if served := next((v for v in api_versions if self._client.serves(v, kind)), None):
                    for event, obj in self._client.watch(served, kind, stop=self._stop):
                        self._note(event, obj)
            except (ApiError, httpx.TransportError):
                pass  # The next watch starts with a list, so nothing is missed.
            self._stop.wait(1)

    def _note(self, event: str, obj: Object) -> None:
        owner, uid = controller_of(obj), obj["metadata"]["uid"]
        with self._changed:
            family = self._families[owner]
            if event == "DELETED":
                family.pop(uid, None)
            elif uid not in family or _version(obj) > _version(family[uid]):
                family[uid] = obj
                self._enqueue([owner])

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._stop.is_set() or self._queued.keys() - self._busy)
                if self._stop.is_set():
                    return
                owner = next(owner for owner in self._queued if owner not in self._busy)
                del self._queued[owner]
                self._busy.add(owner)
                uids = list(self._families[owner])
            for uid in uids:
                self._visit(owner, uid)
            with self._changed:
                self._busy.remove(owner)
                self._changed.notify_all()

    def _visit(self, owner: str, uid: str) -> None:
        with self._changed:
            family = dict(self._families[owner])
        if uid not in family:
            return
        try:
            written = self._reconcile(family[uid], list(family.values()))
        except Exception as error:
            # After a conflict or a deletion, the watch brings the newer object.
            if not (isinstance(error, ApiError) and error.code in (httpx.codes.NOT_FOUND, httpx.codes.CONFLICT)):
                self.errors.append(error)
                self._stop.wait(1)
                self._enqueue([owner])
            return
        with self._changed:
            self._visited[uid] = written["metadata"]["resourceVersion"]
            if uid in self._families[owner]:
                self._note("MODIFIED", written)


def _version(obj: Object) -> int:
    return int(obj["metadata"]["resourceVersion"])
