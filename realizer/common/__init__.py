"""Facilities that several packages share: YAML, configuration nodes, plug-ins and plan data."""
