"""Readers for CSV files and workbooks, which yield one record for each data row."""
