"""Realizers, templates and pipelines with NumPy, pandas and Dask."""

import os
from pathlib import Path

import pytest

from realizer import Realizer, RealizerError, realize, stream
from realizer.formats import data
from realizer.planning import Pipeline
from realizer.templating import Template

EXAMPLE_DIRECTORY = Path(__file__).parents[2] / "examples" / "restaurants"


def test_numpy_values():
    numpy = pytest.importorskip("numpy")
    plan = {
        "verb": numpy.str_("weigh"),
        "agent": {"and": numpy.array(["cat", "dog"])},
        "patient": {"value": numpy.float32(0.1)},
        "perfect": numpy.True_,
    }
    assert realize(plan) == "The cat and the dog have weighed 0.1."


def test_data_frame_is_rejected_as_records():
    frame = pytest.importorskip("pandas").DataFrame({"noun": ["cat"]})
    with pytest.raises(RealizerError, match="to_dict"):
        next(stream(realize, frame))


def test_a_dask_cluster_loads_once_for_each_worker(tmp_path):
    distributed = pytest.importorskip("dask.distributed")
    grammar_path = tmp_path / "own.yaml"
    grammar_path.write_text("extends: en\nlexicon: {noun: {wug: {plural: wuggen}}}")
    realizer = Realizer(grammar_path)
    grammar_path.unlink()  # a worker on another machine would not have the file
    template = Template("{{ np('wug', count=n) }}", realizer)
    pipeline = Pipeline.load(EXAMPLE_DIRECTORY / "pipeline.yaml")
    records = [record.plan for record in data.read(EXAMPLE_DIRECTORY / "places.csv")]

    def run_task(count):
        vars(realizer._runtime).setdefault("load_id", os.urandom(8))
        texts = realizer.realize({"noun": "wug", "count": count}), template({"n": count})
        return texts, list(stream(pipeline, records)), (os.getpid(), realizer._runtime.load_id)

    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1"}
    cluster = distributed.LocalCluster(**options, dashboard_address="127.0.0.1:0")
    with cluster, distributed.Client(cluster) as client:
        results = client.gather([client.submit(run_task, count) for count in range(10, 22)])
    texts, descriptions, load_ids = zip(*results, strict=True)
    assert list(texts) == [(f"{count} wuggen",) * 2 for count in range(10, 22)]
    assert list(descriptions) == [[(pipeline(record), None) for record in records]] * 12
    assert len(set(load_ids)) == len(dict(load_ids)) <= 2
