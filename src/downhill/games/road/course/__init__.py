"""Courses: their tiles, their files, the ready-made ones and new ones."""
