"""The device itself: its memory, its one generic kernel, and its registration with torch."""
