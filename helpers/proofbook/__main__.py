"""`python -m proofbook`."""

from proofbook.cli import main

main()
