"""Time: passing it, resting, and timers."""
