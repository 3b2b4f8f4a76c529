"""What users write and read: the claim, the Input and the status, as pydantic models."""
