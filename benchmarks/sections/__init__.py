"""The parts of `make bench`. Each is a module with `run(bench)`, which prints Markdown."""
