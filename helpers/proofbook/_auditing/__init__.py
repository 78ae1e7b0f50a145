"""`proofbook audit`: a claimed support table, held against a run."""
