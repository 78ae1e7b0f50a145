"""What the workbook and its runs say about one API. Only `asking` needs torch."""
