"""Inside the kernel: checks, comparisons and samples."""
