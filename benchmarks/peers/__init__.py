"""The general-purpose functions that this one is compared with."""
