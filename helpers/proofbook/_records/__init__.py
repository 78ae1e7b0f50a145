"""What a run records: ids, findings, records, the journal, and what a notebook's cells declare."""
