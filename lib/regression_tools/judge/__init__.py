"""Turn an assignment and the files handed in into an outcome. Their code never meets the tests.

files, choose, repair     find the student's work, and rebuild the notebook round it

this process                               the student's process
verdicts    runs the master's test cells   worker   runs cells and calls functions
submission  replays cells after a crash    shell    is IPython, as near to a kernel as can be
session     sends requests, keeps time     sandbox  limits what it can reach
launcher    starts the other process       wire     carries plain data between the two

outcomes is what comes out, and written gathers what a marker sees. trial_run tries a master on
itself, and figures spares drawing.
"""
