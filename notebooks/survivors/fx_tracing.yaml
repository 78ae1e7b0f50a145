# Faults that fx_tracing.ipynb does not catch, and why. `proofbook strength` reads this file.
torch.fx.graph_module.GraphModule.__init__:
  "drop key=lambda t: t.count('.') from targets_to_copy.sort()":
    Equivalent. Alphabetical order also puts a module before the names inside it.
  "drop self._tracer_extras = {}":
    Equivalent. Loading a pickle, its only reader, takes a missing entry for an empty one.
torch.fx.graph_module.GraphModule.code:
  "drop raise RuntimeError('Code has not been generated! Please repo...":
    Unreachable. The constructor generates the code, and a lazy module does so before it is read.
torch.fx.graph_module.GraphModule.recompile:
  "drop self._prologue_start = python_code._prologue_start":
    Private bookkeeping that nothing in torch reads.
  "swap the first two arguments of _metadata_hash()":
    Equivalent. The name is another hash of the same two things.
  "'__call__' -> '__call___' in '__call__' in vars(cls)":
    Equivalent. The result is used only at the first compilation, when the instance's new class has no
    __call__ of its own.
torch.fx.graph_module.GraphModule.to_folder:
  "drop return None": &ends
    Equivalent. The function then ends, which returns None.
torch.fx.proxy.Proxy.__iter__:
  "drop raise AssertionError('inspect.currentframe() returned None')": &frames
    Unreachable. CPython has frames, and Python code that calls this has one.
  "drop raise AssertionError('frame.f_back is None')": *frames
  "sys.version_info >= (3, 11) -> sys.version_info > (3, 11)":
    Equivalent. version_info has five fields, so it never equals a pair.
  "drop inst_idx = calling_frame.f_lasti // 2": &old_python
    The branch for Python 3.10.
  "calling_frame.f_lasti // 2 -> calling_frame.f_lasti * 2": *old_python
  "2 -> 3 in calling_frame.f_lasti // 2": *old_python
torch.fx.proxy.Proxy.__torch_function__:
  "drop args = args if args else ()":
    Equivalent. torch always passes a tuple, even an empty one.
  "swap the first two arguments of _find_arbitrary_callable()":
    Only the wording changes. Both are searched, and the order decides which callable the error names.
torch.fx._symbolic_trace.ProxyableClassMeta.__init__:
  "drop super().__init__(name, bases, attrs)": &type_init
    Equivalent. type.__init__ only counts its arguments.
  "swap the first two arguments of super().__init__()": *type_init
torch.fx._symbolic_trace.Tracer.__init__:
  "drop super().__init__()": &no_base_init
    Equivalent. TracerBase has no constructor.
torch.fx._symbolic_trace.Tracer.call_module:
  "drop last=True from self.module_stack.popitem()":
    Equivalent. That is the default.
torch.fx._symbolic_trace.Tracer.create_arg:
  "'_torchbind_obj' -> '_torchbind_obj_' in base_name = '_torchbind_obj'": &private_name
    It changes only the private name under which the constant is stored, and the node follows it.
  "'_tree_spec_constant' -> '_tree_spec_constant_' in base_name = '_tree_spec_constant'": *private_name
  "'_opaque_obj' -> '_opaque_obj_' in base_name = '_opaque_obj'": *private_name
  "drop raise RuntimeError(f'cannot create constant arg for {a} of t...":
    Unreachable. The branches above cover every type that enters this block.
  "drop raise AssertionError(f'Expected qualname to be str, got {typ...": &fresh_name
    Unreachable. get_fresh_qualname returns a string.
  "drop raise AssertionError(f'Expected qualname to be str, got {typ... (2)": *fresh_name
torch.fx._symbolic_trace.Tracer.create_args_for_root:
  "swap the first two arguments of pytree.tree_unflatten()":
    Equivalent. tree_unflatten accepts them in either order.
  "drop raise AssertionError(f'Expected _codegen to be _PyTreeCodeGe...":
    Unreachable. The enclosing function has just set it.
torch.fx.proxy.TracerBase.create_node:
  "drop annotation_log.debug('Assigning new_seq_nr %s to %s', new_se...": &logging
    It changes only a debugging log.
  "swap the first two arguments of annotation_log.debug()": *logging
torch.fx.proxy.TracerBase.create_proxy:
  "drop raise AssertionError(f'Expected args_ to be tuple, got {type...": &graph_refuses
    Graph.create_node, called next, raises the same error, unless the container is empty and so harmless.
  "drop raise AssertionError(f'Expected kwargs_ to be dict, got {typ...": *graph_refuses
torch.fx._symbolic_trace.Tracer.get_fresh_qualname:
  "0 -> 1 in self._qualname_counter[prefix] = 0":
    Equivalent. The counter is read only once name 0 is taken.
  "drop self._qualname_counter[prefix] = i":
    It only shortens the next search, which still ends at a free name.
torch.fx._symbolic_trace.Tracer.getattr:
  "drop return None": *ends
torch.fx._symbolic_trace.Tracer.path_of_module:
  "drop raise AssertionError(f'Expected path to be str, got {type(pa...":
    Unreachable. The paths come from named_modules, as strings.
torch.fx._symbolic_trace.Tracer.trace:
  "drop self.submodule_paths = {mod: name for name, mod in root.name...":
    It is a cache. Without it, path_of_module searches the model and finds the same names.
  "drop deduplicate=False from patcher.patch_method()": &never_deduplicated
    Equivalent. The patcher writes its mark under a mangled private name and reads it under the plain
    one, so it never skips a patch.
  "False -> True in deduplicate=False": *never_deduplicated
  "drop deduplicate=False from patcher.patch_method() (2)": *never_deduplicated
  "False -> True in deduplicate=False (2)": *never_deduplicated
  "drop raise":
    Equivalent. The next statement is the same raise.
torch.fx.proxy.GraphAppendingTracer.__init__:
  "drop super().__init__()": *no_base_init
torch.fx._symbolic_trace.wrap:
  "drop raise AssertionError('Unexpected: fn_or_name is both callabl...":
    A guard for the type checker. Only a subclass of str with a __call__ would reach it.
  "drop raise AssertionError(f'fn_or_name must be a global function ...":
    Unreachable. What is neither callable nor a string was refused above.
  "drop raise AssertionError('inspect.currentframe() returned None')": *frames
  "drop raise AssertionError('currentframe.f_back is None')": *frames
