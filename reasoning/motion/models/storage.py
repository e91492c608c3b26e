"""Word models in and out of the store."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ....kb.store import Store
from ....kb.word_models import learned_records, put_learned_records, shipped_records
from . import network
from .word_model import WordModel

LEARNED = "learned "
"""Begins the name of a model learned from a user's captions, which sits beside the shipped one."""


def learned_name(word: str, participants: int) -> str:
    return f"{LEARNED}{word}/{participants}"


@cache
def shipped_models() -> dict[str, WordModel]:
    return {record["word"]: WordModel.from_record(record) for record in shipped_records()}


def learned_models(store: Store) -> dict[str, WordModel]:
    records, shared = learned_records(store)
    networks = [network.from_bytes(data) for data in shared]
    models = (
        replace(WordModel.from_record(r), layers=None if r["network"] is None else networks[r["network"]])
        for r in records
    )
    return {learned_name(model.word, model.participants): model for model in models}


def put_learned_models(store: Store, models: Sequence[WordModel]) -> None:
    networks = {id(model.layers): model.layers for model in models if model.layers}
    numbers = {key: number for number, key in enumerate(networks)}
    records = [model.to_record() | {"network": numbers.get(id(model.layers))} for model in models]
    put_learned_records(store, records, [network.to_bytes(layers) for layers in networks.values()])
