"""Tests that each scorer accepts a correct output and rejects a known wrong one."""
