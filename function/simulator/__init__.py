"""A stand-in for Crossplane and the providers, so that claims can be rendered and planned with no cluster."""
