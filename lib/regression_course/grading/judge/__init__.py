"""Score a notebook without ever letting its code meet the tests.

this process                             the student's process
verdicts  runs the master's test cells   worker   runs cells and calls functions
session   sends requests, keeps time     sandbox  limits what it can reach
launcher  starts the other process       wire     carries plain data between the two
"""
