"""The lab's one judge, which decides every verdict and every point.

`handout` joins these files into test_ttt_logic.py, and `check` and `grade` run the same source.
The judge never imports a student's code: the driver runs that in another process. Since the files
become one, no two may define the same name.

An engine is a student's ttt_logic.py, and the presentation is the tictactoe.py that calls it.
"""
