"""What the benchmarks send: varied claims, and requests for them as full as the real controller's."""
