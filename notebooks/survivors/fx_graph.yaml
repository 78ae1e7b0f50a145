# Faults that fx_graph.ipynb does not catch, and why. `proofbook strength` reads this file.
torch.fx.graph.Graph.get_attr:
  "return False -> return None":
    Equivalent. The result is only used as a condition.
  "return False -> return None (2)":
    Equivalent. The result is only used as a condition.
  "return False -> return None (3)":
    Equivalent. The result is only used as a condition.
torch.fx.graph.Graph.call_module:
  "drop warnings.warn('Attempted to insert a call_module Node with n...":
    Unreachable. get_submodule raises for a missing submodule, and never returns None.
torch.fx.graph.Graph.eliminate_dead_code:
  "negate changed":
    It decides only whether a line is logged.
torch.fx.graph.Graph.node_copy:
  "drop raise AssertionError(f'Expected args to be tuple, got {type(...":
    Unreachable. A node keeps its args in a tuple and its kwargs in a dict, and so does map_arg.
  "drop raise AssertionError(f'Expected kwargs to be dict, got {type...":
    Unreachable. A node keeps its args in a tuple and its kwargs in a dict, and so does map_arg.
torch.fx.graph.Graph.graph_copy:
  "drop return None":
    Equivalent. The function then ends, which returns None.
torch.fx.graph.Graph.__deepcopy__:
  "drop raise AssertionError(f'Expected output_vals to be tuple, got...":
    Unreachable. graph_copy returns a pair or None when it is asked for the output node.
torch.fx.graph.Graph.materialize_symints:
  "drop return":
    Equivalent. A symbol is not a product, so the test that follows fails.
  "isinstance(b, sympy.Symbol) and isinstance(a, sympy.Integer) -> isinstance(b, sympy.Symbol) or isinstance(a, sympy.Integer)":
    Equivalent. SymPy puts the number of a product first, and the next test rejects a product that
    has none.
  "int(b) > 0 -> int(b) >= 0":
    Equivalent. SymPy simplifies a factor of 0 or 1 away.
  "0 -> 1 in int(b) > 0":
    Equivalent. SymPy simplifies a factor of 0 or 1 away.
  "drop tracer=tracer from torch.fx.Proxy()":
    Equivalent. A proxy with no tracer makes one that appends to the same graph.
  "return result -> return None":
    It needs an expression that has symbols and still evaluates to a number. SymPy folds those that
    sizes give before they arrive here.
  "return result -> return None (2)":
    Unreachable. Arithmetic on sizes makes only call_function nodes.
  "drop **fake_kwargs from target()":
    Equivalent. Arithmetic on sizes makes no node with keyword arguments.
  "drop tracer=tracer from torch.fx.Proxy() (2)":
    Equivalent. A proxy with no tracer makes one that appends to the same graph.
  "drop tracer=tracer from torch.fx.Proxy() (3)":
    Equivalent. A proxy with no tracer makes one that appends to the same graph.
  "drop tracer=tracer from torch.fx.Proxy() (4)":
    Equivalent. A proxy with no tracer makes one that appends to the same graph.
  "negate not isinstance(result, (int, bool))":
    It needs an expression that has symbols and still evaluates to a number. SymPy folds those that
    sizes give before they arrive here.
  "drop raise AssertionError(f'materialize_symints: non-Proxy result...":
    It needs an expression that has symbols and still evaluates to a number. SymPy folds those that
    sizes give before they arrive here.
  "drop out.append(int(result))":
    It needs an expression that has symbols and still evaluates to a number. SymPy folds those that
    sizes give before they arrive here.
  "drop continue (3)":
    It needs an expression that has symbols and still evaluates to a number. SymPy folds those that
    sizes give before they arrive here.
