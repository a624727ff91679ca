"""Grading a class. `pipeline` runs the steps in order, and each step has a file."""
