torch._higher_order_ops.cond.cond:
  "return cond_op(pred, true_fn, false_fn, operands) -> return None": &inlined
    Dynamo inlines this line and never runs it, so it looks unreached. With the mutant planted, the
    exports in cond_keeps_both_branches fail.
  "swap the first two arguments of cond_op()": *inlined
  "return cond_op(*args, **kwargs) -> return None": *inlined
  "drop **kwargs from cond_op()": Equivalent. The wrapper is called with no keywords.
  "drop raise RuntimeError('torch.cond requires dynamo support.')":
    Only for a Python that dynamo does not support.
torch.export.dynamic_shapes.AdditionalInputs.dynamic_shapes:
  "drop return None": &falls_off Equivalent. The function then falls off its end, and returns None.
  "drop return None (2)": *falls_off
  "drop is_leaf=lambda i: type(i) is int from tree_map()": Equivalent. An int is a leaf anyway.
torch.export.dynamic_shapes.ShapesCollection.dynamic_shapes:
  "drop return None": *falls_off
torch.export.dynamic_shapes.refine_dynamic_shapes_from_suggested_fixes:
  "1 -> 2 in match.group(1)":
    Equivalent. A suggestion has the form n = Dim('n', ...), so both groups hold the same name.
  "drop raise AssertionError(f'expected shape_fixes[{k!r}] to be int...":
    It guards against a fix that is no Dim, number or expression, and export suggests no other.
  "drop shape_fixes[k] = c": Equivalent. It stores the value that is already there.
  "drop roots.add(c.root.__name__)": Unreachable. The parser above never makes a derived Dim.
torch.export.graph_signature.ExportGraphSignature.user_inputs:
  "drop raise RuntimeError(f'{s.arg} is not a valid user input')": &token
    The only other kind of argument is a token, which export never marks as the user's.
torch.export.graph_signature.ExportGraphSignature.user_outputs:
  "drop raise RuntimeError(f'{s.arg} is not a valid user output')": *token
torch.export.exported_program.ExportedProgram.call_spec:
  "drop raise AssertionError(f'expected first module_call_graph fqn ...":
    A guard on an invariant. Export always lists the root module first.
torch.export.exported_program.ExportedProgram.dialect:
  "drop raise AssertionError('_verifiers must not be None')":
    Unreachable. The constructor replaces None with the default verifier.
torch.export.exported_program.ExportedProgram.module:
  "True -> False in the default of mode": &mode Equivalent. It raises without reading mode.
  "True -> False in the default of mode (2)": *mode
torch.export.exported_program.ExportedProgram.run_decompositions:
  "False -> True in the default of decompose_custom_triton_ops":
    It affects only operators written in Triton, which needs a GPU.
  "drop _decomp_table = _decomp_table.materialize()":
    Equivalent. The table materializes itself when it is first read.
torch.export.load:
  "drop f = os.fspath(f)": Equivalent. Both readers take a path object.
  "drop expected_opset_version=expected_opset_version from load_pt2()":
    The deserializer stores these versions, and never compares them with the file's.
  "0 -> 1 in len(pt2_contents.extra_files) > 0":
    It matters only for an archive with no program, which save never writes, and which fails either way.
torch.export.save:
  "drop opset_version=opset_version from package_pt2()":
    package_pt2 ignores it. That is the known bug in the_options_of_save_reach_the_file.
torch.export.unflatten.unflatten:
  "drop reason='do not trace into preprocessing the inputs' from torch._dynamo.disable()":
    &wording It changes only the wording of an error.
  "drop recursive=True from torch._dynamo.disable()": Equivalent. That is the default.
torch.fx.experimental.symbolic_shapes.ShapeEnv.__init__:
  "drop kwargs['should_record_events'] = False": &validation
    It matters only under translation validation, a debugging mode that needs the Z3 solver.
  "not config.translation_validation_no_bisect -> config.translation_validation_no_bisect": *validation
  "drop self._translation_validation_enabled = translation_validatio...":
    Equivalent. _init has just set the same value.
  "self.should_record_events and config.check_shape_env_recorde... -> self.should_record_events or config.check_shape_env_recorded...":
    It turns on a self-test of the record, which passes, and so costs only time.
torch.fx.experimental.symbolic_shapes.guard_int:
  "swap the first two arguments of a.node.guard_int()": &place
    Equivalent. They are a file and a line, and SymNode reads neither.
  "0 -> 1 in a.node.guard_int('', 0)": *place
torch.library.register_fake:
  "'register_fake' -> 'register_fake_' in _resolve_op_for_registration(op, 'register_fake')": *wording
torch.sym_max:
  "swap the first two arguments of builtins.max()": &floats
    The order matters only for NaN and the sign of zero, about which nothing is promised.
  "swap the first two arguments of builtins.max() (2)": &integers
    Equivalent. On integers the order does not matter.
torch.sym_min:
  "swap the first two arguments of builtins.min()": *floats
  "swap the first two arguments of builtins.min() (2)": *integers
