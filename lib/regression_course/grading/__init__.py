"""What only instructors run. `pipeline` puts the steps in order, and is the place to start."""
