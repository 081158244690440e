"""A student's engine, as the judge calls it. No call is waited for without end."""

from __future__ import annotations

from .answers import TABLE
from .interface import CALLS, LOAD
from .process import DriverEnded, NoPython, Process
from .reply import Failure, Reply
from .survey import SourceLine, Survey
from .workplace import Workplace, python_folders

# docs/checker.md states these four limits. A timeout is the seconds that one call may take.
TIMEOUT = 2.0
TIMES_AS_LONG_TO_LOAD = 2.5
MAX_LINES = 2_500_000  # For one call.
MAX_SECONDS = 180  # For all the calls on one file together.
# A traced first try gets less time, and is only a reason to try again with the full timeout.
FIRST_TIMEOUT = 0.5
# Once a call has been proved endless, later calls get lower limits, since many meet the same loop.
TIMEOUT_AFTER_A_LOOP = 0.03
MIN_LINES_AFTER_A_LOOP = 2000
# These kinds of failure end the process, and can also come of a busy machine.
ENDING_THE_PROCESS = ("timeout", "death", "memory")
NEVER_RETURNING = (*ENDING_THE_PROCESS, "loop")


class OutOfTime(Exception):
    """The calls all return, but together they have taken too long."""


class Engine:
    def __init__(self, survey: Survey, launcher: list[str], parent_folder: str | None) -> None:
        self.survey, self.workplace = survey, Workplace(survey, parent_folder)
        self.readable = [*python_folders(), survey.folder]
        # A launcher takes the paths that stay readable, and after `--` the command to confine.
        self.launcher = [*launcher, *self.readable, "--"] if launcher else []
        self.source = survey.text  # This is what the next load runs.
        self.seed = 0  # This decides whatever the next load and its calls leave to chance.
        self.noises: dict[str, SourceLine] = {}  # Where it first printed, or ran a command.
        self.kinds_of_failure: set[str] = set()
        self.process: Process | None = None
        self.sent_source: str | None = None
        self.history: list[str] = []  # The calls that were answered since the last load.
        self.first_timeout = FIRST_TIMEOUT
        # For each loop that a call has been proved stuck in, how that call ended.
        self.proved_stuck: dict[SourceLine | None, Failure] = {}
        self.longest_call = 0  # The most lines that a traced call has run and still returned.
        self.seconds_left = float(MAX_SECONDS)

    def ask(self, *games: str, is_traced: bool = False) -> Reply:
        """Makes the calls, up to the first failure. `LOAD` has to be a game by itself.

        Being slow once proves nothing on a busy machine, so such calls are made a second time.
        """
        history, is_traced = self.history, is_traced or bool(self.proved_stuck)
        # An untraced try gets the full timeout, so that a short delay does not lead to the second
        # try, which is traced and so stricter.
        reply = self.exchange(games, self.first_timeout if is_traced else TIMEOUT, is_traced)
        if reply.has_failed(*ENDING_THE_PROCESS) and reply.loop not in self.proved_stuck:
            self.history = history
            timeout = max(FIRST_TIMEOUT, self.first_timeout) if self.proved_stuck else TIMEOUT
            reply = self.exchange(games, timeout, is_traced=True)
            if not reply.failure:
                self.first_timeout = min(2 * self.first_timeout, TIMEOUT)
        if reply.failure and reply.has_failed(*NEVER_RETURNING):
            # A known loop keeps its first failure, since the lower limits may stop it another way.
            reply.failure = self.proved_stuck.setdefault(reply.loop, reply.failure)
            self.first_timeout = TIMEOUT_AFTER_A_LOOP
        if reply.failure:
            self.kinds_of_failure.add(reply.failure.kind)
        return reply

    def exchange(self, games: tuple[str, ...], timeout: float, is_traced: bool) -> Reply:
        """Makes the calls once. A new driver first replays the calls since the last load."""
        reply = Reply(self.survey, self.workplace.path_of_copy)
        if "overfilled" in self.kinds_of_failure:
            reply.failure = Failure("overfilled")
            return reply
        if not self.process:
            self.start()
            if games[0] != LOAD:
                self.exchange((LOAD, *self.history), TIMEOUT, is_traced=True)
        most_lines = max(MIN_LINES_AFTER_A_LOOP, 10 * self.longest_call)
        request: dict[str, object] = {
            "games": games,
            "seed": self.seed,
            "source": None if self.source is self.sent_source else self.source,
            "is_traced": is_traced,
            # Each limit is in seconds and in lines, which are counted only where they are traced.
            "call_limits": (timeout, most_lines if self.proved_stuck else MAX_LINES),
            "load_limits": (timeout * TIMES_AS_LONG_TO_LOAD, MAX_LINES),
            "timeout_once_stopped": TIMEOUT_AFTER_A_LOOP,
        }
        self.sent_source = self.source
        self.receive(request, timeout, reply)

        calls = "".join(games)
        # Forged answers may be too many. After a failure, at least the last call has no answer.
        most_answers = len(calls) - 1 if reply.failure else len(calls)
        del reply.answers[most_answers:]
        if len(reply.answers) < len(calls) and not reply.failure:
            reply.failure = Failure("death")
        answered = calls[: len(reply.answers)]
        _, load, since_load = answered.rpartition(LOAD)
        self.history = [since_load] if load else [*self.history, answered]
        self.noises = reply.noises | self.noises
        for call, trace in zip(answered, reply.traces):
            if call != LOAD:
                self.longest_call = max(self.longest_call, trace.count_of_lines)
        return reply

    def receive(self, request: dict[str, object], timeout: float, reply: Reply) -> None:
        """Sends a request, and fills in the reply. A driver that cannot go on is ended."""
        if not (process := self.process):
            return
        began, is_done = process.age, False
        process.send(request, timeout)
        try:
            while not is_done and process.age - began < self.seconds_left:
                message = process.receive()
                reply.take(message)
                is_done = bool(message.get("is_done"))
                if "timeout" in message:
                    process.set_deadline(float(message["timeout"]))
        except DriverEnded as ended:
            was_killed = process.deadline is not None and process.age > process.deadline
            reply.take_final_output("Timeout" if was_killed else str(ended))
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
            reply.failure = Failure("death")  # A message was malformed.
        self.seconds_left -= process.age - began
        if not is_done and self.workplace.is_overfilled(process.child.pid):
            reply.failure = Failure("overfilled")
        if not is_done or reply.has_failed(*ENDING_THE_PROCESS):
            self.stop()
        if self.seconds_left <= 0:
            self.seconds_left = MAX_SECONDS  # If the exam ran out, scoring still gets its time.
            raise OutOfTime

    def start(self) -> None:
        briefing: dict[str, object] = {
            "path": self.workplace.path_of_copy,
            "folder": self.survey.folder,
        }
        briefing |= {"readable": self.readable, "calls": CALLS, "load": LOAD}
        # The first line of the table is enough to recognise a file that has copied the tests.
        briefing |= {"line_of_the_tests": TABLE.split()[0]}
        try:
            self.process, self.sent_source = Process(self.launcher, self.workplace), None
        except OSError as error:
            raise NoPython(str(error)) from None
        self.process.brief(briefing)

    def stop(self) -> None:
        """Ends the process. The next calls get a new one."""
        if self.process:
            self.process.end()
            self.process = None

    def close(self) -> None:
        self.stop()
        self.workplace.remove()
