"""`proofbook init` and `proofbook new`, with the files that they write."""
