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
torch.fx.interpreter.Interpreter.boxed_run:
  "len(args_list) > len(placeholder_nodes) -> len(args_list) >= len(placeholder_nodes)":
    Equivalent. The two lengths are known to differ here.
torch.fx.interpreter.Interpreter.fetch_args_kwargs_from_env:
  "drop raise AssertionError(f'Expected args to be tuple, got {type(...": &containers
    Unreachable. A node keeps its args in a tuple and its kwargs in a dict, and so does map_arg.
  "drop raise AssertionError(f'Expected kwargs to be dict, got {type...": *containers
torch.fx.interpreter.Interpreter.run:
  "drop initial=0 from tqdm()": &default
    Equivalent. That is the default.
  "drop position=0 from tqdm()":
    It only places the bar when another one is open. The default is the first free line.
  "drop leave=True from tqdm()": *default
  "drop delay=0 from tqdm()": *default
  "drop msg += '(https://github.com/pytorch/tlparse?tab=readme-ov-fi...":
    Wording. It is a web address at the end of an error message.
torch.fx.interpreter.Interpreter.run_node:
  "drop raise AssertionError(f'Expected args to be tuple, got {type(...": *containers
  "drop raise AssertionError(f'Expected kwargs to be dict, got {type...": *containers
torch.fx.node.Node.format_node:
  "drop arg_str += arg_str + f': {_type_repr(self.type)}' if self.ty...": &placeholder_names
    It serves only a non-empty placeholder_names. That argument is documented as internal, and
    Graph.__str__ passes an empty list.
  "negate self.type": *placeholder_names
  "drop placeholder_names.append(arg_str)": *placeholder_names
  "drop return None": *placeholder_names
  "drop type_annotation = ''":
    Equivalent. Both branches that follow assign it.
torch.fx.node.Node.is_impure:
  "drop raise AssertionError(f'Did not find expected submodule targe...":
    Unreachable. get_submodule raises for a missing submodule, and never returns None.
  "drop kwargs=self.kwargs from is_impure()":
    Equivalent. The helper accepts kwargs, and decides nothing by them.
torch.fx.node.Node.normalized_arguments:
  "drop raise AssertionError(f'Expected callable target, got {type(s...":
    Only the wording changes. normalize_function, called next, raises the same error.
  "drop return None": *ends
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
  "drop last=True from self.module_stack.popitem()": *default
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
torch.fx.passes.split_module.split_module:
  "'placeholder' -> 'placeholder_' in symbol_to_node[s].op != 'placeholder'":
    Equivalent. A placeholder is in no partition, so the test that follows fails.
  "drop partition.node_names.append(node.name)":
    Private bookkeeping. Only the repr of a partition reads it, and no partition is returned.
  "node.op == 'call_function' and node.target in GLOBAL_STATE_N... -> node.op == 'call_function' or node.target in GLOBAL_STATE_NO...":
    Equivalent. Each branch inside tests for its own target.
  "negate _LOGGER.isEnabledFor(logging.DEBUG)": *logging
  "drop _LOGGER.debug('autocast_regions: %s', autocast_regions)": *logging
  "swap the first two arguments of _LOGGER.debug()": *logging
  "drop _LOGGER.debug('grad_regions: %s', grad_regions)": *logging
  "swap the first two arguments of _LOGGER.debug() (2)": *logging
  "1 -> 2 in -1":
    Equivalent for every stage number from -1 up. It is the bound that the first stage is compared with.
  "drop raise AssertionError('Expected at least one region for node'...": &has_region
    Unreachable. A region starts out with the stage of its own switch.
  "drop partitions[str(regions[0])].environment[node] = node":
    Equivalent. The entry is replaced when the switch is copied into that stage, before it is read.
  "drop kwargs={} from partition.graph.create_node()": &no_kwargs
    Equivalent. A node that is given no kwargs gets an empty dict.
  "'get_attr' -> 'get_attr_' in ['call_module', 'get_attr']":
    Equivalent. A get_attr node is never put in a partition, so none arrives here.
  "drop raise AssertionError(f'Expected tuple for gathered_args, got...": *containers
  "drop raise AssertionError(f'Expected dict for gathered_kwargs, go...": *containers
  "drop raise AssertionError('Expected at least one region')": *has_region
  "drop raise AssertionError('Missing exit node')":
    Unreachable. A region with no exit was refused earlier.
  "drop kwargs={} from partition.graph.create_node() (2)": *no_kwargs
torch.fx.proxy.GraphAppendingTracer.__init__:
  "drop super().__init__()": *no_base_init
torch.fx._symbolic_trace.wrap:
  "drop raise AssertionError('Unexpected: fn_or_name is both callabl...":
    A guard for the type checker. Only a subclass of str with a __call__ would reach it.
  "drop raise AssertionError(f'fn_or_name must be a global function ...":
    Unreachable. What is neither callable nor a string was refused above.
  "drop raise AssertionError('inspect.currentframe() returned None')": *frames
  "drop raise AssertionError('currentframe.f_back is None')": *frames
