"""Responses to requests generated from the OpenAPI description conform to it."""

import pytest
from hypothesis import settings

schemathesis = pytest.importorskip("schemathesis")
server = pytest.importorskip("realizer.server")

schema = schemathesis.openapi.from_asgi("/openapi.json", server.create_app())
CHECKS = "not_a_server_error status_code_conformance response_schema_conformance".split()


@schema.parametrize()
@settings(max_examples=10)
def test_operation(case):
    case.call_and_validate(checks=[getattr(schemathesis.checks, name) for name in CHECKS])
