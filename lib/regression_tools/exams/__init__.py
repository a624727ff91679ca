"""Exams from the question bank, and follow-ups on a student's own case: see docs/exams.md."""
