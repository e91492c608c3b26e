"""Nearest vectors by inner product, with FAISS: exact when few, approximate when many, on a GPU if any."""

import sys
import threading
from collections.abc import Callable
from functools import cache
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

import faiss
import numpy as np
from numpy.typing import NDArray

from ....language.encoder import Vectors
from ....language.pretrained import device

EXACT_UP_TO = 20_000
GPU_MAX_COUNT = 2048
"""FAISS on a GPU gives no more neighbours than this, and probes no more lists."""

_TUNED_RECALL = 0.97
"""Of the ten nearest, on sample queries; real ones differ, so this is above the 0.95 that is promised."""
_SAMPLES = 500
_GPU_LOCK = threading.Lock()


class VectorIndex:
    def __init__(self, index: Any) -> None:
        self._index = index
        self._gpu = faiss.index_cpu_to_gpu(_gpu(), 0, index) if _gpu() else None  # pyright: ignore

    @classmethod
    def build(cls, vectors: Vectors, samples: Vectors, topics: Vectors | None = None) -> "VectorIndex":
        """`samples` are like the queries to come; they settle how far an approximate search must look.

        The vectors are grouped as their `topics` are; by default, as they are themselves.
        """
        count, width = vectors.shape
        if count <= EXACT_UP_TO:
            exact = faiss.IndexFlatIP(width)
            exact.add(vectors)
            return cls(exact)
        # Inverted lists, since FAISS has no graph index that also runs on a GPU.
        index: Any = faiss.index_factory(
            width, f"IVF{min(int(2 * count**0.5), GPU_MAX_COUNT)},Flat", faiss.METRIC_INNER_PRODUCT
        )
        index.cp.max_points_per_centroid, index.cp.spherical = 64, True
        index.train(vectors if topics is None else topics)
        index.add(vectors)
        samples = np.ascontiguousarray(samples[:: max(len(samples) // _SAMPLES, 1)])
        tenth = faiss.knn(samples, vectors, 10, faiss.METRIC_INNER_PRODUCT)[0][:, -1:] - 1e-5
        index.nprobe = 16
        while index.nprobe < index.nlist and (index.search(samples, 10)[0] >= tenth).mean() < _TUNED_RECALL:
            index.nprobe = min(index.nprobe * 3 // 2, index.nlist)
        return cls(index)

    @classmethod
    def read(cls, file: Path) -> "VectorIndex":
        """The file is mapped, so this takes no longer for a large one."""
        return cls(faiss.read_index(str(file), faiss.IO_FLAG_MMAP_IFC))

    def write(self, file: Path) -> None:
        faiss.serialize_index(self._index).tofile(file)

    @property
    def on_gpu(self) -> bool:
        return self._gpu is not None

    def search(
        self, queries: Vectors, count: int, is_live: Callable[[NDArray[np.int64]], np.ndarray] | None = None
    ) -> tuple[Vectors, NDArray[np.int64]]:
        """Products and row numbers, nearest first, of the rows that are live. -1 where there are too few."""
        wanted, pending = count, np.arange(len(queries))
        found = np.empty((len(queries), count), np.float32), np.empty((len(queries), count), np.int64)
        while len(pending):
            scores, rows = self._nearest(queries[pending], wanted)
            exhausted = rows[:, -1] < 0
            if is_live:
                dead = ~is_live(np.maximum(rows, 0))
                scores[dead], rows[dead] = -np.inf, -1
            order = np.argsort(rows < 0, axis=1, kind="stable")[:, :count]
            for result, each in zip(found, (scores, rows), strict=True):
                result[pending] = np.take_along_axis(each, order, 1)
            wanted, pending = 4 * wanted, pending[(found[1][pending, -1] < 0) & ~exhausted]
        return found

    def _nearest(self, queries: Vectors, count: int) -> tuple[Vectors, NDArray[np.int64]]:
        if self._gpu is None or count > GPU_MAX_COUNT:
            return self._index.search(queries, count)
        with _GPU_LOCK:  # a GPU's resources serve one thread at a time
            return self._gpu.search(queries, count)


@cache
def _gpu() -> Any:
    if device() == "cpu":
        return None
    if not hasattr(faiss, "StandardGpuResources") and any(distributions(name="faiss-gpu")):
        repair = "pip install --force-reinstall --no-deps faiss-gpu"
        print(
            f"faiss-cpu has replaced faiss-gpu, so the index stays on the CPU. Run: {repair}", file=sys.stderr
        )
    return faiss.StandardGpuResources() if faiss.get_num_gpus() else None  # pyright: ignore
