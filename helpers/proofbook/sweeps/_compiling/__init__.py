"""Compiled against eager: many small trials in one graph, and the layer that broke one."""
