"""The lab's scorer. `handout` joins these files into test_ttt_logic.py, and `grade` runs them too.

They become one file, so no two may define the same name.
"""
