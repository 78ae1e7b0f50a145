"""The mutator, on functions of every shape that an API comes in."""

import ast
import importlib.util
import sys
import types

import pytest

from proofbook._planting.functions import functions_of, name_of, redefine, tree_of
from proofbook._planting.mutants import mutants_of

SOURCE = '''
from __future__ import annotations
import contextlib, functools

def bare(function):
    def wrapper(*args):
        return function(*args)
    return wrapper

@bare
def unwrapped(x):
    return x + 1

@functools.lru_cache(maxsize=0)
def cached(x):
    return x + 1

@contextlib.contextmanager
def managed(x):
    yield x + 1

def adder(step):
    def closure(x):
        x += step
        return x
    return closure
closure = adder(1)

def nested(x):
    def inner(y: NotDefinedAnywhere):
        return y + 1
    return inner(x)

def recursive(n):
    return 0 if n == 0 else 1 + recursive(n - 1)

def defaults(x, scale=2, *, shift=-1, kinds=(1, 2)):
    return x * scale + shift

class Base:
    def __init__(self):
        self.ready = True

class Box(Base):
    def __init__(self):
        super().__init__()
        self.__size = 1
    @property
    def size(self):
        """A docstring
at the margin."""
        return self.__size + 1
    @size.setter
    def size(self, value):
        self.__size = value + 1
    @staticmethod
    def static(x):
        return Box().size + x
    @classmethod
    def bound(cls, x):
        return x + 1

anonymous = lambda x: x + 1
'''


@pytest.fixture
def lib(tmp_path, monkeypatch):
    (tmp_path / "lib.py").write_text(SOURCE)
    spec = importlib.util.spec_from_file_location("lib", tmp_path / "lib.py")
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, "lib", module)
    spec.loader.exec_module(module)
    return module


def mutate(function, change):
    tree = tree_of(function)
    redefine(function, {m.change: m for m in mutants_of(tree)}[change].applied_to(tree))


def changes(source):
    return [mutant.change for mutant in mutants_of(ast.parse(source).body[0])]


@pytest.mark.parametrize(
    ("name", "change", "call", "before", "after"),
    [
        ("unwrapped", "x + 1 -> x - 1", "unwrapped(5)", 6, 4),
        ("cached", "x + 1 -> x - 1", "cached(5)", 6, 4),
        ("managed", "x + 1 -> x - 1", "managed(5).__enter__()", 6, 4),
        ("closure", "drop x += step", "closure(5)", 6, 5),
        ("nested", "1 -> 2 in y + 1", "nested(5)", 6, 7),
        ("recursive", "1 -> 2 in 1 + recursive(n - 1)", "recursive(3)", 3, 6),
        ("defaults", "2 -> 3 in the default of scale", "defaults(5)", 9, 14),
        ("defaults", "-1 -> 1", "defaults(5)", 9, 11),
        ("Box", "drop super().__init__()", "hasattr(Box(), 'ready')", True, False),
        ("Box.size", "self.__size + 1 -> self.__size - 1", "Box().size", 2, 0),
        ("Box.static", "Box().size + x -> Box().size - x", "Box.static(5)", 7, -3),
        ("Box.bound", "x + 1 -> x - 1", "Box.bound(5)", 6, 4),
    ],
)
def test_a_mutant_changes_the_function_and_no_change_restores_it(
    lib, name, change, call, before, after
):
    function = functions_of(eval(name, vars(lib)), name.rpartition(".")[2])[0]
    assert eval(call, vars(lib)) == before
    mutate(function, change)
    assert eval(call, vars(lib)) == after
    redefine(function, tree_of(function))
    assert eval(call, vars(lib)) == before


def test_a_property_is_its_getter_and_its_setter(lib):
    names = [name_of(function) for function in functions_of(lib.Box.size, "size")]
    assert names == ["lib.Box.size", "lib.Box.size.setter"]


def test_what_has_no_definition_in_python_has_no_mutants(lib):
    assert not any(functions_of(api, "anonymous") for api in (lib.anonymous, len, 3, lib, dict))


def test_the_kinds_of_change():
    source = """def f(a, b):
        if a < b and not b:
            a = g(a, b, key="name")
        elif a is None:
            return
        return a == b
    """
    assert changes(source) == [
        "negate a < b and (not b)",
        "a < b and (not b) -> a < b or not b",
        "a < b -> a <= b",
        "not b -> b",
        "drop a = g(a, b, key='name')",
        "drop key='name' from g()",
        "swap the first two arguments of g()",
        "'name' -> 'name_' in key='name'",
        "negate a is None",
        "drop return",
        "return a == b -> return None",
        "a == b -> a != b",
    ]


def test_wording_types_logging_and_addresses_are_left_alone():
    source = """def f(a: Literal[1]) -> Literal[2]:
        "Docs."
        log.debug("x", 1)
        only_once = "127.0.0.1", "localhost", "/tmp/file", f"{a + 1}"
        warnings.warn("deprecated", stacklevel=2)
        raise Error("wrong", a + 1)
    """
    assert changes(source) == [
        "drop warnings.warn('deprecated', stacklevel=2)",
        "drop raise Error('wrong', a + 1)",
    ]


def test_names_are_distinct_and_outlast_edits_elsewhere():
    assert changes("def f():\n g()\n g()") == ["drop g()", "drop g() (2)"]
    assert changes("def f():\n\n h()\n g()\n g( )")[1:] == ["drop g()", "drop g() (2)"]


def test_every_mutant_of_real_code_compiles_and_differs():
    from torch import fx

    methods = [f for name, api in vars(fx.Graph).items() for f in functions_of(api, name)]
    count = 0
    for method in methods:
        tree = tree_of(method)
        twin = types.FunctionType(method.__code__, method.__globals__, closure=method.__closure__)
        for mutant in mutants_of(tree):
            mutated = mutant.applied_to(tree)
            assert ast.unparse(mutated) != ast.unparse(tree)
            redefine(twin, mutated)
            count += 1
    assert count > 200
