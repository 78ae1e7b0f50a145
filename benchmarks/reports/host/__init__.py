"""Bugs of eager torch that the installed version shows on the CPU."""
