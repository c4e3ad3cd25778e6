"""A column of sentences for a pandas DataFrame, and a column of errors."""

import pandas as pd

from realizer import Realizer, stream

orders = pd.DataFrame(
    {
        "customer": ["Ana", "Omar", "Chen", "Rosa"],
        "item": ["box", "umbrella", "shelf", "knife"],
        "quantity": [3, 1, None, 1200],
    }
).convert_dtypes()  # The missing quantity then reaches the plan as None, not as NaN


def build_plan(order):
    return {
        "verb": "order",
        "tense": "past",
        "agent": {"name": order["customer"]},
        "patient": {"noun": order["item"], "count": order["quantity"]},
    }


plans = map(build_plan, orders.to_dict("records"))
results = pd.DataFrame(stream(Realizer().realize, plans), index=orders.index)
orders = orders.join(results)
print(orders["text"].dropna().to_string())
print(*orders["error"].dropna(), sep="\n")
