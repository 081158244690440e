"""The driver loads a student's file, makes the judge's calls on it, and reports each answer.

It knows no rules, because the student's code shares its process and could reach anything in it.
Its files are joined into one, so no two may define the same name.
"""
