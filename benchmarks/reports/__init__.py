"""Public bug reports, modelled so that the workbook can be scored on them. See docs/strength.md."""
