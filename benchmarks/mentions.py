"""How the time to choose mentions grows when a text has ten times as many."""

import time
from pathlib import Path

from realizer import Realizer
from realizer.planning import Pipeline
from realizer.reference import Discourse
from realizer.reference.discourse.stage import Refer
from realizer.templating import Template

MENTION_COUNTS = (500, 5_000)
RECORD_BUILDERS = {
    "names": lambda i: {"id": f"e{i}", "name": f"Ana{i}", "gender": "feminine"},
    "one_name": lambda i: {"id": f"e{i}", "name": "Ana", "gender": "feminine"},
    "identical": lambda i: {"id": f"e{i}", "type": "dog"},
    "words": lambda i: {"id": f"e{i}", "type": "box", "colour": f"shade{i}"},
    "numbers": lambda i: {"id": f"e{i}", "type": "box", "price": i},
}
SOURCES = {
    "template": "{% for r in records %}{{ mention(r) }} {{ 'win'|verb(mention(r)) }}. {% endfor %}",
    "one_sentence": "{% for r in records %}{{ mention(r, 'object') }}, {% endfor %}",
}


def run_discourse(records: list[dict], realizer: Realizer) -> None:
    discourse = Discourse({"entities": records[: len(records) // 2]}, realizer)
    for record in records:
        discourse.refer({"verb": "win", "agent": {"entity": record["id"]}})


def run_pipeline(records: list[dict], realizer: Realizer) -> None:
    def build_phrase(record):
        if "name" in record:
            return record
        describer = {"describer": record["colour"]} if "colour" in record else {}
        return {"id": record["id"], "noun": record["type"], "definite": False} | describer

    Pipeline([Refer()], realizer)([{"verb": "win", "agent": build_phrase(r)} for r in records])


def run(data: Path) -> dict:
    realizer = Realizer()
    interfaces = {"discourse": run_discourse, "pipeline": run_pipeline}
    for name, source in SOURCES.items():
        template = Template(source, realizer)
        interfaces[name] = lambda records, _, template=template: template({"records": records})
    ratios: dict[str, dict[str, float]] = {}
    for interface, run_interface in interfaces.items():
        for kind, build_record in RECORD_BUILDERS.items():
            seconds = []
            for mention_count in (100, *MENTION_COUNTS):  # the first run fills the caches
                records = [build_record(i) for i in range(mention_count // 2)] * 2
                start = time.process_time()
                run_interface(records, realizer)
                seconds.append(time.process_time() - start)
            ratios.setdefault(interface, {})[kind] = round(seconds[2] / seconds[1], 1)
    return {"worst_ratio": max(max(row.values()) for row in ratios.values()), "ratios": ratios}
