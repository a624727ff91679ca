"""nbgrader's settings for this course. `regress grade` and the formgrader read them too."""

from pathlib import Path

from regression_tools.classroom import due_dates

c = get_config()  # noqa: F821
root = Path(__file__).resolve().parent
(root / "grading").mkdir(exist_ok=True)

# Yours to change. docs/plans.md explains the penalty, and docs/grading.md the limits.
c.CourseDirectory.course_id = "regression"
# c.LateSubmissionPlugin.penalty_method = "zero"
# c.Grading.cpu_seconds = 30
# c.Grading.memory_mb = 2048
# c.Grading.notebook_mb = 50
# c.Grading.zip_mb = 2048
# c.Grading.zip_files = 50_000
# c.Grading.scratch_mb = 256
# c.Grading.scratch_files = 2000

c.CourseDirectory.root = str(root)
c.CourseDirectory.db_url = f"sqlite:///{root / 'grading' / 'gradebook.db'}"
c.CourseDirectory.source_directory = "solutions"
c.CourseDirectory.release_directory = "exercises"
c.CourseDirectory.submitted_directory = "grading/submitted"
c.CourseDirectory.autograded_directory = "grading/autograded"
c.CourseDirectory.feedback_directory = "grading/feedback"
c.CourseDirectory.solution_directory = "grading/solution"
# `nbgrader collect` obeys this too, so it must let a student's helpers.py through.
c.CourseDirectory.ignore = [".ipynb_checkpoints", "__pycache__", "feedback", "*.pyc"]
c.CourseDirectory.ignore += ["assignment_??.py", "case_?.py", "attempts.py", "generator.py"]
c.CourseDirectory.ignore += ["questions.py", "follow_up.py", "key_*_????????.zip"]
c.CourseDirectory.ignore += ["lab_notes.md", "why_it_works.md"]

c.ExchangeFactory.release_assignment = "regression_tools.classroom.plugin.HandOut"
c.ClearMarkScheme.enforce_metadata = False  # our written answers hold their schemes too
c.GenerateSolution.pre_convert_hook = "regression_tools.classroom.plugin.register"
c.GenerateAssignment.preprocessors = ["regression_tools.classroom.plugin.Release"]
c.Autograde.pre_convert_hook = "regression_tools.classroom.plugin.register"
c.Autograde.exporter_class = "regression_tools.classroom.plugin.Grader"
due_dates.read_rightly(root)
