"""Speed and size, measured against the limits in docs/speed.md."""
