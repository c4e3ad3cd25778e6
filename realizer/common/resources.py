"""The location of the bundled grammars and templates."""

import os

_PACKAGE_DIRECTORY = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def get_resource_directory(name: str) -> str:
    """Return the path of the bundled directory `name`, which is "grammars" or "templates".

    It is inside the package in a wheel, and next to the package in a checkout.
    """
    installed = os.path.join(_PACKAGE_DIRECTORY, name)
    return (
        installed
        if os.path.isdir(installed)
        else os.path.join(os.path.dirname(_PACKAGE_DIRECTORY), name)
    )
