"""Runs a pupil's program and reports what it did. The page, not this file, judges that.

`answer` takes a request and gives its reply, both in JSON: see ../protocol.rs.
"""

import ast
import doctest
import io
import json
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from types import FrameType
from typing import Any

Json = dict[str, Any]
Namespace = dict[str, Any]
Observer = Callable[[FrameType, str, object], None]

PROGRAM = "<program>"
"""The file name that tells the pupil's frames from all others."""

TRIAL = ast.Expr | ast.Assert | ast.If | ast.For | ast.While
"""The statements with which a file tries its functions out."""

MAX_PANCAKES = 100
MAX_STATES = 400
MAX_VARIABLES = 12
RECURSION_LIMIT = 1000

BRIEF = reprlib.Repr()
BRIEF.maxlist = 12
BRIEF.maxlevel = 2


class StepLimit(BaseException):
    """Ends an endless loop. It is no `Exception`, so that a program does not catch it by chance."""


class Output(io.TextIOBase):
    """Keeps the start of what is printed, and passes all of it on to `echo`."""

    def __init__(self, limit: int, echo: "Output | None" = None) -> None:
        self.text = ""
        self.is_cut = False
        self.limit = limit
        self.echo = echo

    def write(self, text: str) -> int:
        if self.echo:
            self.echo.write(text)
        self.keep(text)
        return len(text)

    def keep(self, text: str) -> None:
        room = self.limit - len(self.text)
        self.text += text[:room]
        self.is_cut |= len(text) > room

    def display(self, value: object) -> None:
        """Shows a value as the console does, which is not the program's own output."""
        if value is not None:
            self.keep(f"{value!r}\n")

    def report(self) -> Json:
        return {"text": self.text, "is_cut": self.is_cut}


def brief(value: object) -> str:
    try:
        return BRIEF.repr(value)
    except ValueError:
        # Python refuses to write an integer of thousands of digits.
        return "..."


def integer(value: object) -> int | None:
    return value if type(value) is int and abs(value) < 2**31 else None


def described(value: object) -> Json:
    return {"text": brief(value), "integer": integer(value)}


def pancakes(tab: list[int]) -> list[int] | None:
    """A copy of `tab`, unless the program has made it into something other than a stack."""
    is_stack = len(tab) <= MAX_PANCAKES and None not in map(integer, tab)
    return tab[:] if is_stack else None


def report_error(error: BaseException) -> Json:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == PROGRAM]
    kind = type(error).__name__
    if isinstance(error, SyntaxError) and not lines:
        return {"kind": kind, "message": f"{kind}: {error.msg}", "line": error.lineno}
    # Only a summary that has seen the traceback suggests the name that was meant.
    summary = traceback.TracebackException.from_exception(error, limit=0)
    message = list(summary.format_exception_only())[-1].strip()
    return {"kind": kind, "message": message[:1000], "line": lines[-1] if lines else None}


def attempt(
    action: Callable[[], object], steps: int, observe: Observer | None = None
) -> tuple[object, Json | None]:
    """Gives what `action` returns or else its error, within `steps` lines of the program."""

    def trace(frame: FrameType, event: str, value: object) -> Any:
        nonlocal steps
        if event == "line":
            steps -= 1
            if steps < 0:
                raise StepLimit
        if observe:
            observe(frame, event, value)
        return trace if frame.f_code.co_filename == PROGRAM else None

    try:
        sys.settrace(trace)
        try:
            return action(), None
        finally:
            sys.settrace(None)
    except BaseException as error:
        return None, report_error(error)


def execute(statements: list[ast.stmt], names: Namespace, steps: int) -> list[Json]:
    """Gives the statements' errors. After one, only definitions run, for the doctests to use."""
    errors: list[Json] = []
    for statement in statements:
        if not (errors and isinstance(statement, TRIAL)):
            code = compile(ast.Module([statement], []), PROGRAM, "exec")
            _, error = attempt(partial(exec, code, names), steps)
            errors += [error] if error else []
    return errors


def is_empty(function: ast.FunctionDef) -> bool:
    """Whether it has only a docstring and the usual marks of work to come."""
    marks = ("pass", "return", "return None", "raise NotImplementedError")
    return all(
        (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))
        or ast.unparse(statement).partition("(")[0] in marks
        for statement in function.body
    )


def docstrings(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Each docstring with its first line, but for those of the functions still to be written."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and is_empty(node):
            continue
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            text = ast.get_docstring(node, clean=False)
            if text:
                yield node.body[0].lineno, text


def try_example(
    example: doctest.Example, line: int, names: Namespace, steps: int, output: Output
) -> Json:
    """Runs one doctest as the `doctest` module would, but within a budget of steps."""
    # The blank lines give an error the number that its line has in the program.
    source = "\n" * (line - 1) + example.source
    shown = Output(output.limit, echo=output)
    sys.displayhook = shown.display
    with redirect_stdout(shown):
        _, error = attempt(lambda: exec(compile(source, PROGRAM, "single"), names), steps)

    flags = sum(flag for flag, is_on in example.options.items() if is_on)
    matches = partial(doctest.OutputChecker().check_output, optionflags=flags)
    if not error:
        has_passed = matches(example.want, shown.text)
    elif example.exc_msg and flags & doctest.IGNORE_EXCEPTION_DETAIL:
        has_passed = example.exc_msg.startswith(error["kind"])
    else:
        has_passed = matches(example.exc_msg or "", error["message"] + "\n")
    return {
        "line": line,
        "source": example.source.strip(),
        "expected": example.want.strip(),
        "got": shown.text.strip(),
        "error": error,
        "has_passed": has_passed,
    }


def run(tree: ast.Module, request: Json, output: Output) -> Json:
    """Runs the whole file, then its doctests."""
    names: Namespace = {"__name__": "__main__"}
    errors = execute(tree.body, names, request["steps"])
    examples = []
    for first_line, text in docstrings(tree):
        try:
            parsed = doctest.DocTestParser().get_examples(text, "this function")
        except ValueError as error:
            errors.append({"kind": "DoctestFormat", "message": str(error), "line": first_line})
            continue
        own_names = dict(names)
        pending = (example for example in parsed if not example.options.get(doctest.SKIP))
        for example in pending:
            line = first_line + example.lineno
            result = try_example(example, line, own_names, request["steps"], output)
            examples.append(result)
            # The next examples would most likely spend as long in the same loop. They fail with it.
            if result["error"] and result["error"]["kind"] == StepLimit.__name__:
                examples += [result for _ in pending]
                break
    return {"done": {"errors": errors, "examples": examples, "output": output.report()}}


class Call:
    """One call of a function on a stack, and the states that the stack goes through."""

    def __init__(self, case: Json) -> None:
        self.tab: list[int] = case["stack"]
        self.arguments = [self.tab] if case["i"] is None else [self.tab, case["i"]]
        self.latest = self.tab[:]
        self.states: list[list[int] | None] = []

    def observe(self, *_event: object) -> None:
        if self.tab != self.latest and len(self.states) < MAX_STATES:
            self.latest = self.tab[: MAX_PANCAKES + 1]
            self.states.append(pancakes(self.tab))

    def make(self, function: Callable[..., object], steps: int) -> Json:
        value, error = attempt(partial(function, *self.arguments), steps, self.observe)
        # The last state is always reported, however many came before it.
        del self.states[MAX_STATES - 1 :]
        self.observe()
        returned = None if value is None else described(value)
        return {"returned": returned, "states": self.states, "error": error}


class Recorder:
    """Notes each line of the program that runs, with the state in which that line leaves things."""

    def __init__(self, tab: list[int], output: Output) -> None:
        self.tab = tab
        self.output = output
        self.steps: list[Json] = []
        self.running: FrameType | None = None

    def observe(self, frame: FrameType, event: str, value: object) -> None:
        # Lambdas and comprehensions are part of the line that holds them.
        if frame.f_code.co_filename != PROGRAM or frame.f_code.co_name.startswith("<"):
            return
        if event == "return" and value is None:
            self.end_step()
            return
        if event in ("call", "line") or (event == "return" and frame is not self.running):
            self.end_step()
            self.running = frame
            self.steps.append({"line": frame.f_lineno, "function": frame.f_code.co_name})
        if event == "return":
            self.steps[-1]["returned"] = described(value)
            self.end_step()

    def end_step(self) -> None:
        if not self.running:
            return
        stack = pancakes(self.tab)
        variables = [
            {"name": name, "value": described(value)}
            for name, value in list(self.running.f_locals.items())[:MAX_VARIABLES]
            if not callable(value) and (value is not self.tab or stack is None)
        ]
        self.steps[-1] |= {"stack": stack, "variables": variables, "printed": len(self.output.text)}
        self.running = None


def call_each(function: Callable[..., object], request: Json, _output: Output) -> Json:
    """Calls the function on each case, up to the first that ends on an error."""
    calls = []
    for case in request["cases"]:
        calls.append(Call(case).make(function, request["steps"]))
        if calls[-1]["error"]:
            break
    return {"done": calls}


def record(function: Callable[..., object], request: Json, output: Output) -> Json:
    call = Call(request["case"])
    recorder = Recorder(call.tab, output)
    with redirect_stdout(output), redirect_stderr(output):
        _, error = attempt(partial(function, *call.arguments), request["steps"], recorder.observe)
    recorder.end_step()
    # A recursion that is too deep can fail inside the recorder, and leave a step unfinished.
    steps = [step for step in recorder.steps if "stack" in step]
    return {"done": {"steps": steps, "error": error, "output": output.report()}}


def use_function(tree: ast.Module, request: Json, output: Output) -> Json | str:
    """Loads the program's definitions, without its own trials, and uses one of its functions."""
    name = request["function"]
    written = [
        node for node in tree.body if isinstance(node, ast.FunctionDef) and node.name == name
    ]
    if written and is_empty(written[-1]):
        return "empty"
    definitions = [node for node in tree.body if not isinstance(node, TRIAL)]
    names: Namespace = {"__name__": "__main__"}
    errors = execute(definitions, names, request["steps"])
    function = names.get(name)
    if not callable(function):
        return {"broken": errors[0]} if written and errors else "missing"

    given: Namespace = {}
    exec(request["given"] or "", given)
    names |= {other: value for other, value in given.items() if callable(value) and other != name}
    return (call_each if request["task"] == "call" else record)(function, request, output)


def serve(request: Json) -> Json | str:
    try:
        tree = ast.parse(request["source"], PROGRAM)
        # Some errors, such as a `return` outside a function, show only at this stage.
        compile(tree, PROGRAM, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"broken": report_error(error)}
    output = Output(request["characters"])
    if request["task"] != "run":
        return use_function(tree, request, output)
    with redirect_stdout(output), redirect_stderr(output):
        return run(tree, request, output)


def answer(request: str) -> str:
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.stdin = io.StringIO()
    # The file's own call would run its doctests a second time, and all on one budget of steps.
    vars(doctest)["testmod"] = lambda *_, **__: doctest.TestResults(0, 0)
    with redirect_stdout(Output(0)), redirect_stderr(Output(0)):
        return json.dumps(serve(json.loads(request)), ensure_ascii=False)


def warm_up() -> None:
    """Loads what Python loads only on first use, which would else count in a pupil's time."""
    source = 'def f():\n    """\n    >>> f()\n    """\n    return unknown\n'
    answer(json.dumps({"task": "run", "source": source, "steps": 100, "characters": 100}))
