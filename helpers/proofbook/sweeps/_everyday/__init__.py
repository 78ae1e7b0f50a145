"""The operators that models spend their time in: at every size, and in every pair of options."""
