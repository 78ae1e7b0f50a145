"""Live bugs whose probes need an NVIDIA GPU. Each was seen on an H100, with torch 2.11.

Some leave the GPU unusable and some take up to 30 GB of it, so each runs in a process of its own.
"""
