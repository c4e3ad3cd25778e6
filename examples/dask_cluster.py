"""Sentences on a Dask cluster. Give `Client` a scheduler's address to use more machines."""

import dask.bag
from dask.distributed import Client, LocalCluster

from realizer import Realizer, stream

# It is pickled with each task, with its grammar and lexicon, and loads once in each worker.
english = Realizer(lexicon={"noun": {"wug": {"plural": "wuggen"}}})


def build_plan(count):
    return {"verb": "sleep", "agent": {"noun": "wug", "count": count}}


def realize_partition(plans):
    return list(stream(english.realize, plans))


if __name__ == "__main__":
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster):
        plans = dask.bag.range(10_000, npartitions=20).map(build_plan)
        results = plans.map_partitions(realize_partition).compute()
    for text, error in (results[1], results[2], results[-1]):
        print(error or text)
