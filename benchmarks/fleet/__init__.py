"""`make bench-controller`: many claims under the real Crossplane, with stand-ins for the providers."""
