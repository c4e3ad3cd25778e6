"""Benchmarks. Each public module has `run(data)`, which returns its metrics."""
