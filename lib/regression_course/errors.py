"""The one exception that the command line turns into a single line and a non-zero exit."""


class CourseError(Exception):
    """Something the user can put right. The message says what."""
