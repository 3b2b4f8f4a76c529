"""What all providers share: reading, judging, holding and publishing."""
