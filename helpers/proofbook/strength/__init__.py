"""`proofbook strength`: plant faults one at a time, and see which checks catch them.

`mutants`, `functions` and `in_kernel` run inside a kernel. The rest never imports torch.
"""
