"""Serve the HTTP API and the playground."""

from argparse import ArgumentParser, Namespace

from realizer.common.extras import import_optional_dependency
lazy from realizer.server import Limits, runner
lazy from realizer.server.app import build_app


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=8000, help="0 selects a free port (default: 8000)"
    )
    parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1, this machine only")
    parser.add_argument(
        "-g",
        "--grammar",
        action="append",
        default=[],
        help="an additional grammar to serve; may repeat, and the first is the default",
    )
    parser.add_argument(
        "--lexicon", metavar="FILE", help="additional words for the default grammar"
    )
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="on loopback, another Host header to accept, such as a proxy's; may repeat",
    )
    parser.add_argument("--no-reload", action="store_true", help="do not reload changed files")
    parser.add_argument("--no-playground", action="store_true", help="serve only the API")
    parser.add_argument(
        "--no-templates", action="store_true", help="omit the playground's Templates tab"
    )


def run_command(options: Namespace) -> bool:
    for module in ("fastapi", "uvicorn"):
        import_optional_dependency(module, "server")
    with runner.open_listener(options.host, options.port) as listener:
        # `--allow-host` means that a proxy publishes the server.
        is_local = runner.is_loopback(listener) and not (options.allow_host or options.no_templates)
        app = build_app(
            options.grammar,
            options.lexicon,
            Limits(),
            reload=not options.no_reload,
            playground=not options.no_playground,
            is_local=is_local,
        )
        runner.run_server(app, listener, [options.host, *options.allow_host])
    return True
