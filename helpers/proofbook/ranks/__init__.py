"""What the checks of `torch.distributed` import: two ranks to run on, or a group of one."""

from proofbook.ranks._cases import on_ranks
from proofbook.ranks._groups import group_of_one

__all__ = ["group_of_one", "on_ranks"]
