from io import BytesIO, TextIOWrapper

import pyarrow as pa
import pytest
from pyarrow.parquet import write_table

from realizer.errors import FormatError
from realizer.formats import parquet


@pytest.mark.parametrize(
    "column", [pa.array([2**62], pa.timestamp("us")), pa.array([b"\xff"]).view(pa.string())]
)
def test_a_cell_without_a_python_value_is_a_format_error(column):
    buffer = BytesIO()
    write_table(pa.table({"value": column}), buffer)
    with pytest.raises(FormatError, match=r"table\.parquet: a cell cannot be read"):
        list(parquet.read(TextIOWrapper(buffer), "table.parquet"))
