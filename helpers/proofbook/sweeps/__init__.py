"""Public: a module for each notebook that sweeps many cases, named as that notebook is."""
