"""What `regress build` does: sync the pairs, run the lessons, make the student versions."""
