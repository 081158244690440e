# The program writes these values from the teacher's flags, at the top of the joined file.

# What each part is worth, in hundredths of a point.
WORTH: dict[str, int]
EARNED_WHEN: dict[str, str]
# The rules that cost nothing.
ALLOWED: list[str]
