"""The instructor's folder, grading/. Nothing else writes its facts.

course, folder      the settings; the facts, and the results that grades/ makes of them
opening             locks and migrates the folder, and takes in the gradebook, for one command
from_gradebook      what people have changed in nbgrader's database, as facts
to_gradebook        results, shown there (to_folders does so for nbgrader's folders)

Each of these turns one thing that happens into facts:

class_lists         a roster or an LMS's sheet          dealing       a case's tables going out
receive             a download                          autograde     running notebooks
marks_export        marking pages going out             marks_import  marks coming back
decisions           `regress student` (see history)     migrate       the folder of an older release

pipeline runs `regress grade`. plugin and due_dates are what nbgrader_config.py names.
"""
