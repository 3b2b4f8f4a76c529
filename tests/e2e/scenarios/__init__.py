"""The claims that the end-to-end tests use, and the ways to drive them."""
