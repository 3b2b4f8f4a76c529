"""The `function-cluster` command line."""
