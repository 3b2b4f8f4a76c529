"""Measures the function: `make bench` and `make bench-controller`. Nothing here is a test."""
