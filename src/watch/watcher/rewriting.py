"""Puts calls to the hooks of `Recorder` among the statements of a file."""
from __future__ import annotations

import ast
import builtins
import types
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from .recording import Recorder

T = TypeVar("T")


def hook(name: str, site: Any, *values: ast.expr) -> ast.expr:
    """A call of a hook. No program can write its name, so it hides none of the program's."""
    call = ast.Call(ast.Name("@" + name, ast.Load()), [ast.Constant(site), *values], [])
    return ast.copy_location(call, values[-1]) if values and hasattr(values[-1], "lineno") else call


def shape_of(node: ast.AST) -> str:
    """An expression without its keys and arguments, so that `cost[a]` and `cost[b]` have one shape."""
    if isinstance(node, ast.Attribute):
        return "." + node.attr
    if isinstance(node, ast.Subscript):
        key = node.slice.value if isinstance(node.slice, ast.Constant) else ""
        return f".{key}" if key and isinstance(key, str) else f"{dotted(node.value) or shape_of(node.value)}[{key!s}]"
    if isinstance(node, ast.Call):
        is_lookup = isinstance(node.func, ast.Attribute) and node.func.attr == "get"
        return dotted(node.func).removesuffix(".get") + "[]" if is_lookup else shape_of(node.func) + "()"
    if isinstance(node, ast.BinOp):
        return f"{shape_of(node.left)} {type(node.op).__name__} {shape_of(node.right)}"
    return repr(node.value) if isinstance(node, ast.Constant) else dotted(node)


def dotted(node: ast.AST) -> str:
    """A name, or a chain of attributes of one. It is empty for any other expression."""
    if isinstance(node, ast.Attribute):
        return dotted(node.value) and f"{dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def reading(name: str) -> ast.expr:
    """An expression that reads `a` or `a.b`, and runs none of the program's code."""
    owner, _, field = name.partition(".")
    return hook("field", field, ast.Name(owner, ast.Load())) if field else ast.Name(owner, ast.Load())


def terms_of(node: ast.expr) -> list[ast.expr]:
    is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add)
    return terms_of(node.left) + terms_of(node.right) if is_sum and isinstance(node, ast.BinOp) else [node]


def pairs_of(target: ast.expr, value: ast.expr | None) -> Iterator[tuple[ast.expr, ast.expr | None]]:
    """Each single target of an assignment, with the part of the value that it gets if the source shows that."""
    if isinstance(target, (ast.Tuple, ast.List)):
        parts = value.elts if isinstance(value, (ast.Tuple, ast.List)) else []
        matches = len(parts) == len(target.elts) and not any(isinstance(p, ast.Starred) for p in parts + target.elts)
        for index, part in enumerate(target.elts):
            yield from pairs_of(part, parts[index] if matches else None)
    else:
        yield (target.value, None) if isinstance(target, ast.Starred) else (target, value)


def idle_functions(functions: list[ast.FunctionDef]) -> set[ast.AST]:
    """Those that return nothing and store nothing, such as one that draws the map. They are not watched."""
    def called_by(function: ast.AST) -> set[str]:
        calls = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
        return {call.attr if isinstance(call, ast.Attribute) else dotted(call) for call in calls}

    def stores(node: ast.AST) -> bool:
        is_target = isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load)
        return is_target or isinstance(node, (ast.Global, ast.Nonlocal, ast.While, ast.Yield, ast.YieldFrom))

    calls = {function: called_by(function) for function in functions}
    # The display of pygame has a method `update`, as sets do.
    changing = set(Recorder.CHANGING - {"update", "get"})
    idle = {function for function in functions if not any(map(stores, ast.walk(function)))}
    while busy := {function for function in functions if function not in idle or calls[function] & changing}:
        changing |= {function.name for function in busy}
        functions, idle = [function for function in functions if function not in busy], idle - busy
    return {function for function in idle
            if not any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))}


class Rewriter(ast.NodeTransformer):
    """Adds the hooks to the syntax tree of one file, and lists their sites. Each expression is still evaluated once."""

    # Python calls these on its own, and so often that only their sums are watched.
    QUIET = frozenset({"__lt__", "__gt__", "__le__", "__ge__", "__eq__", "__ne__", "__hash__", "__len__", "__bool__",
                       "__str__", "__repr__"})

    def __init__(self, source: str, tree: ast.Module, first_site: int) -> None:
        self.lines = [line.encode(errors="replace") for line in source.split("\n")]
        self.first_site = first_site
        self.sites: list[tuple[str, int, int, int, str, str]] = []
        self.parent = -1
        self.is_quiet = False
        # Hooks that wait for an expression to be visited, the innermost first.
        self.wrappers: dict[ast.AST, list[tuple[str, int]]] = {}
        self.replaced: dict[ast.AST, tuple[int, str]] = {}  # The value of an assignment, its site and its target.
        nodes = [node for node in ast.walk(tree) if isinstance(node, (ast.Import, ast.FunctionDef, ast.ClassDef))]
        self.imported = {name.asname or name.name for n in nodes if isinstance(n, ast.Import) for name in n.names}
        self.defined = {node.name for node in nodes if not isinstance(node, ast.Import)}
        self.idle = idle_functions([node for node in nodes if isinstance(node, ast.FunctionDef)])
        self.tested: list[str] = []  # The names that the tests of the `while` loops around here have read.

    def text_of(self, node: Any) -> str:
        lines = self.lines[node.lineno - 1:min(node.end_lineno, node.lineno + 8)]
        if len(lines) > node.end_lineno - node.lineno:
            lines[-1] = lines[-1][:node.end_col_offset]
        lines[0] = lines[0][node.col_offset:node.col_offset + 800]
        return " ".join(line.decode(errors="replace").strip() for line in lines)[:200]

    def site(self, role: str, node: Any, name: str = "", text: str | None = None, parent: int | None = None) -> int:
        self.sites.append((role, node.lineno, node.end_lineno, self.parent if parent is None else parent, name,
                           self.text_of(node) if text is None else text))
        return self.first_site + len(self.sites) - 1

    def within(self, site: int, action: Callable[[], T]) -> T:
        outer, self.parent = self.parent, site
        result = action()
        self.parent = outer
        return result

    def wrap(self, node: ast.AST, name: str, site: int) -> None:
        self.wrappers.setdefault(node, []).append((name, site))

    def beats(self, node: ast.AST, calls: Iterable[ast.expr]) -> list[ast.stmt]:
        return [] if self.is_quiet else [ast.copy_location(ast.Expr(call), node) for call in calls]

    def visit(self, node: ast.AST) -> Any:
        wrappers = self.wrappers.pop(node, ())
        # A Term is the parent of the sites inside it.
        inside = next((site for name, site in wrappers if name == "number"), self.parent)
        result = self.within(inside, lambda: ast.NodeTransformer.visit(self, node))
        if node in self.replaced:
            site, name = self.replaced.pop(node)
            result = hook("filtered", site, reading(name), result)
        for name, site in wrappers:
            result = hook(name, site, result)
        return result

    def unchanged(self, node: ast.AST) -> ast.AST:
        return node

    visit_Constant = visit_JoinedStr = visit_Global = visit_Nonlocal = visit_TypeAlias = unchanged
    visit_MatchValue = visit_MatchMapping = visit_MatchClass = unchanged

    def block(self, statements: Sequence[ast.stmt]) -> list[ast.stmt]:
        result: list[ast.stmt] = []
        for statement in statements:
            visited = self.visit(statement)
            result += visited if isinstance(visited, list) else [visited]
        return result

    # Functions and statements.

    def body_of(self, node: Any, site: int, parameters: list[ast.arg]) -> list[ast.stmt]:
        """A docstring and the imports from __future__ must stay first."""
        body: list[ast.stmt] = node.body
        first = 0 if ast.get_docstring(node, False) is None else 1
        while first < len(body) and getattr(body[first], "module", "") == "__future__":
            first += 1
        calls = [hook("round", ~site)]
        for arg in parameters:
            calls.append(hook("value", self.site("Parameter", arg, arg.arg, ""), ast.Name(arg.arg, ast.Load())))
        rest = self.block(body[first:])
        line = body[-1].end_lineno
        end = self.site("Return", types.SimpleNamespace(lineno=line, end_lineno=line), "", "")
        return body[:first] + self.beats(body[0], calls) + rest + self.beats(body[-1], [hook("result", end, ast.Constant(None))])

    def visit_Module(self, node: ast.Module) -> ast.AST:
        site = self.site("Function", types.SimpleNamespace(lineno=1, end_lineno=len(self.lines)), "<module>", "")
        if node.body:
            node.body = self.within(site, lambda: self.body_of(node, site, []))
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.body = [self.visit(part) if isinstance(part, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
                     else part for part in node.body]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        # A compiler of Python functions cannot compile a hook, and a finalizer may run after the hooks are gone.
        is_compiled = any("jit" in self.text_of(decorator) for decorator in node.decorator_list)
        if is_compiled or node.name == "__del__" or node in self.idle:
            return node
        parameters = node.args.posonlyargs + node.args.args + node.args.kwonlyargs
        site = self.site("Function", node, node.name, ", ".join(arg.arg for arg in parameters))
        outer = (self.is_quiet, self.tested)
        self.is_quiet, self.tested = node.name in self.QUIET, []
        node.body = self.within(site, lambda: self.body_of(node, site, parameters))
        self.is_quiet, self.tested = outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        """The key of a sort runs for every entry, so a lambda makes no beat of its own."""
        site = self.site("Function", node, "<lambda>", ", ".join(arg.arg for arg in node.args.args))
        result = self.site("Return", node.body, parent=site)
        first = node.body.elts[0] if isinstance(node.body, ast.Tuple) and node.body.elts else node.body
        if len(terms_of(first)) == 1:
            self.plan_keys(first, result)
        node.body = hook("key", result, self.within(site, lambda: self.visit(node.body)))
        return node

    def variables(self, target: ast.expr, node: ast.AST, text: str) -> list[ast.expr]:
        names = [part.id for part, _ in pairs_of(target, None) if isinstance(part, ast.Name)]
        return [hook("value", self.site("Variable", node, name, text), ast.Name(name, ast.Load())) for name in names]

    def visit_For(self, node: ast.For | ast.AsyncFor) -> ast.AST:
        text = self.text_of(node.iter)
        node.iter = self.visit(node.iter)
        site = self.site("Loop", node, "for", text)
        node.body = self.within(site, lambda: self.beats(
            node.target, [hook("round", ~site), *self.variables(node.target, node.target, text)])
            + self.block(node.body))
        node.orelse = self.block(node.orelse)
        return node

    visit_AsyncFor = visit_For

    def visit_While(self, node: ast.While) -> ast.AST:
        site = self.site("Loop", node, "while", self.text_of(node.test))
        first = self.beats(node.test, [hook("round", ~site)])
        outer = self.tested
        parts = list(ast.walk(node.test))
        if not any(isinstance(part, (ast.Or, ast.IfExp, ast.Lambda, ast.comprehension)) for part in parts):
            self.tested = outer + [dotted(part) for part in parts]
        node.test = self.within(site, lambda: self.visit(node.test))
        node.body = first + self.within(site, lambda: self.block(node.body))
        self.tested = outer
        node.orelse = self.block(node.orelse)
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        test = self.site("Test", node, "", self.text_of(node.test))
        then, otherwise = (self.site(role, node, "", self.text_of(node.test), test) for role in ("Then", "Else"))
        node.body = self.beats(node.test, [hook("mark", ~then)]) + self.within(then, lambda: self.block(node.body))
        node.orelse = (self.beats(node.test, [hook("mark", ~otherwise)])
                       + self.within(otherwise, lambda: self.block(node.orelse)))
        node.test = self.within(test, lambda: self.visit(node.test))
        return node

    def visit_Return(self, node: ast.Return) -> Any:
        site = self.site("Return", node, "", self.text_of(node.value) if node.value else "")
        if node.value is None:
            return [*self.beats(node, [hook("result", site, ast.Constant(None))]), node]
        value = self.within(site, lambda: self.generic_visit(node))
        if not self.is_quiet:
            node.value = hook("result", site, node.value)
        return value

    def visit_Continue(self, node: ast.Continue | ast.Break) -> list[ast.stmt]:
        return [*self.beats(node, [hook("mark", ~self.site("Jump", node, self.text_of(node)))]), node]

    visit_Break = visit_Continue

    def visit_Expr(self, node: Any) -> list[Any]:
        return [*self.beats(node, [hook("mark", ~self.site("Statement", node))]), self.generic_visit(node)]

    visit_Pass = visit_Raise = visit_Assert = visit_Import = visit_ImportFrom = visit_Expr

    def visit_Delete(self, node: ast.Delete) -> list[Any]:
        for target in node.targets:
            if isinstance(target, ast.Subscript):
                self.wrap(target.value, "item", self.site("Change", node, self.text_of(target.value)))
        return self.visit_Expr(node)

    def assignment(self, node: ast.stmt, targets: list[ast.expr], value: ast.expr) -> list[ast.expr]:
        """Plans the hooks inside an assignment, and returns those that follow it."""
        calls: list[ast.expr] = []
        for target, part in (pair for whole in targets for pair in pairs_of(whole, value)):
            text = self.text_of(part or value)
            if part is not None and dotted(target):
                self.follow_rebinding(node, dotted(target), part)
            if isinstance(target, ast.Name):
                calls += self.variables(target, node, text)
                continue
            site = self.site("Store", node, shape_of(target), self.text_of(target))
            calls.append(hook("mark", ~site))
            if part is not None:
                self.wrap(part, "value", self.site("Stored", node, "", text, site))
            self.plan_keys(target, site)
            if isinstance(target, ast.Subscript):
                self.wrap(target.value, "owner", self.site("Owner", target.value, parent=site))
                is_flag = isinstance(part, ast.Constant) and part.value in (0, 1)
                if is_flag or isinstance(target.slice, ast.Slice):
                    self.wrap(target.value, "item", self.site("Change", node, self.text_of(target.value)))
        return calls

    def follow_rebinding(self, node: ast.stmt, name: str, value: ast.expr) -> None:
        is_part = isinstance(value, ast.Attribute) or (
            isinstance(value, ast.Subscript) and not isinstance(value.slice, ast.Slice))
        mention = next((part for part in ast.walk(value) if dotted(part) == name
                        and isinstance(getattr(part, "ctx", None), ast.Load)), None)
        is_new = isinstance(value, ast.List) and not any(isinstance(part, ast.Starred) for part in value.elts)
        if is_part or is_new:
            return
        if mention is not None:
            site = self.site("Change", node, name)
            self.wrap(mention, "old", site)
            self.wrap(value, "new", site)
        elif name in self.tested and name.count(".") <= 1:
            self.replaced[value] = (self.site("Change", node, name), name)

    def visit_Assign(self, node: ast.Assign) -> list[Any]:
        calls = [] if self.is_quiet else self.assignment(node, node.targets, node.value)
        return [self.generic_visit(node), *self.beats(node, calls)]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[Any]:
        if node.value is None or self.is_quiet:
            return [node]
        calls = self.assignment(node, [node.target], node.value)
        node.target, node.value = self.visit(node.target), self.visit(node.value)
        return [node, *self.beats(node, calls)]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[Any]:
        target = node.target
        owner = target.value.id if isinstance(target, ast.Attribute) and isinstance(target.value, ast.Name) else ""
        if self.is_quiet or not (owner or isinstance(target, ast.Name)):
            return self.visit_Expr(node)

        read = partial(reading, dotted(target))
        change = self.site("Change", node, dotted(target))
        calls, old = [hook("after", change)], read()
        if isinstance(node.op, ast.Add):
            total = self.site("Sum", node)
            old = hook("number", self.site("Term", target, shape_of(target), parent=total), old)
            self.plan_term(node.value, total)
            calls.append(hook("number", total, read()))
        if owner:
            store = self.site("Store", node, shape_of(target), dotted(target))
            calls += [hook("value", self.site("Stored", node, parent=store), read()),
                      hook("key", self.site("Key", target, "", owner, store), ast.Name(owner, ast.Load())),
                      hook("mark", ~store)]
        else:
            calls += self.variables(target, node, self.text_of(node))
        node.value = hook("before", change, old, self.visit(node.value))
        return [node, *self.beats(node, calls)]

    # Expressions.

    def plan_keys(self, node: ast.expr, parent: int) -> None:
        """Plans a Key for each thing that an expression looks up, or passes to a function."""
        keys: list[ast.expr] = []
        inner: list[ast.expr] = []
        if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Constant):
            keys, inner = [node.slice], [node.value] if isinstance(node.value, ast.Subscript) else []
        elif isinstance(node, (ast.Subscript, ast.Attribute)):
            keys, inner = [node.value], [node.value] if isinstance(node.value, ast.Subscript) else []
        elif isinstance(node, ast.Call) and dotted(node.func) in ("abs", "round", "int", "float", "min", "max"):
            inner = node.args
        elif isinstance(node, ast.Call):
            keys = [arg.value if isinstance(arg, ast.Starred) else arg for arg in node.args]
            keys += [keyword.value for keyword in node.keywords]
            if isinstance(node.func, ast.Attribute) and dotted(node.func.value) not in self.imported:
                keys.insert(0, node.func.value)
        elif isinstance(node, (ast.BinOp, ast.UnaryOp)):
            inner = [node.left, node.right] if isinstance(node, ast.BinOp) else [node.operand]
        for part in inner:
            self.plan_keys(part, parent)
        for key in keys:
            parts = key.elts if isinstance(key, ast.Tuple) else [key]
            if not isinstance(key, ast.Constant) and not any(isinstance(part, ast.Slice) for part in parts):
                self.wrap(key, "key", self.site("Key", key, parent=parent))

    def plan_term(self, term: ast.expr, total: int) -> None:
        site = self.site("Term", term, shape_of(term), parent=total)
        self.wrappers.setdefault(term, []).insert(0, ("number", site))
        self.plan_keys(term, site)

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        terms = terms_of(node)
        is_numeric = not any(isinstance(term, (ast.List, ast.Tuple, ast.ListComp, ast.JoinedStr)) or (
            isinstance(term, ast.Constant) and isinstance(term.value, (str, bytes))) for term in terms)
        if len(terms) == 1 or not is_numeric:
            return self.generic_visit(node)
        site = self.site("Sum", node)
        for term in terms:
            self.plan_term(term, site)

        def rebuilt(part: Any) -> Any:
            if part in terms:
                return self.visit(part)
            part.left, part.right = rebuilt(part.left), rebuilt(part.right)
            return part

        return hook("number", site, rebuilt(node))

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        sides = [node.left, *node.comparators]
        is_equality = len(sides) == 2 and isinstance(node.ops[0], (ast.Eq, ast.NotEq, ast.Is, ast.IsNot))
        constants = [side.value for side in sides if isinstance(side, ast.Constant)]
        is_name = all(isinstance(value, str) for value in constants) and any(dotted(side) for side in sides)
        if is_equality and not self.is_quiet and (is_name or not constants):
            for side in sides:
                self.wrap(side, "value", self.site("Compared", side))
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = node.func
        name = function.attr if isinstance(function, ast.Attribute) else dotted(function)
        may_be_alias = isinstance(function, ast.Name) and name not in self.defined and not hasattr(builtins, name)
        if (name in Recorder.CHANGING or may_be_alias) and not self.is_quiet:
            is_method = isinstance(function, ast.Attribute) and dotted(function.value) not in self.imported
            collection = function.value if isinstance(function, ast.Attribute) and is_method else [*node.args, node][0]
            self.wrap(function, "call", self.site("Change", node, self.text_of(collection)))
        return self.generic_visit(node)

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        if node.value is not None:
            self.wrap(node.value, "result", self.site("Yield", node, "", self.text_of(node.value)))
        return self.generic_visit(node)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        self.wrap(node.value, "value", self.site("Variable", node, node.target.id, self.text_of(node.value)))
        return self.generic_visit(node)

    def visit_ListComp(self, node: Any) -> Any:
        if self.is_quiet:
            return self.generic_visit(node)
        outer = self.parent
        for loop in node.generators:
            text = self.text_of(loop.iter)
            loop.iter = self.visit(loop.iter)
            self.parent = self.site("Loop", node, "for", text)
            calls = [hook("round", ~self.parent), *self.variables(loop.target, loop.target, text)]
            tests: list[ast.expr] = [ast.Tuple(calls, ast.Load())]
            for test in loop.ifs:
                site = self.site("Test", test)
                then, otherwise = (self.site(role, test, parent=site) for role in ("Then", "Else"))
                passes, fails = (ast.Tuple([hook("mark", ~side)], ast.Load()) for side in (then, otherwise))
                visited = self.within(site, partial(self.visit, test))
                tests.append(ast.IfExp(visited, passes, ast.UnaryOp(ast.Not(), fails)))
                self.parent = then
            loop.ifs = tests
        for name in ("key", "value") if isinstance(node, ast.DictComp) else ("elt",):
            setattr(node, name, self.visit(getattr(node, name)))
        self.parent = outer
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp
