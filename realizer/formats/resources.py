"""Language resources for readers, which run before a grammar is chosen or compiled."""

from glob import glob

from realizer.common.documents import Data, load_document, read_text
from realizer.common.resources import get_resource_directory


def load_bundled_resources(name: str) -> list[Data]:
    """Return the content of `resources/NAME.yaml` in each bundled grammar that has that file."""
    root = get_resource_directory("grammars")
    paths = sorted(glob(f"*/resources/{name}.yaml", root_dir=root))
    return [load_document(read_text(f"{root}/{path}"), path).data for path in paths]
