"""Keeps a student's `random.py` or `json.py` from being imported in place of Python's own."""

import os
import sys

LAB_FOLDER = os.path.dirname(os.path.realpath(__file__))
USUAL_PATH = sys.path[:]
sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != LAB_FOLDER]
