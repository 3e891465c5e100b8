"""Courses: their boxes, their files, the ready-made ones and new ones."""
