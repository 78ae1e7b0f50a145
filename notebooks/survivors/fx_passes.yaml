# Faults that fx_passes.ipynb does not catch, and why. `proofbook strength` reads this file.
torch.fx.graph_module.GraphModule.__init__:
  "drop key=lambda t: t.count('.') from targets_to_copy.sort()":
    Equivalent. Alphabetical order also puts a module before the names inside it.
  "drop self._tracer_extras = {}":
    Equivalent. Loading a pickle, its only reader, takes a missing entry for an empty one.
torch.fx.graph_module.GraphModule.recompile:
  "drop self._prologue_start = python_code._prologue_start":
    Private bookkeeping that nothing in torch reads.
  "swap the first two arguments of _metadata_hash()":
    Equivalent. The name is another hash of the same two things.
  "'__call__' -> '__call___' in '__call__' in vars(cls)":
    Equivalent. The result is used only at the first compilation, when the instance's new class has no
    __call__ of its own.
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
  "drop return None":
    Equivalent. The function then ends, which returns None.
torch.fx.proxy.TracerBase.create_node:
  "drop annotation_log.debug('Assigning new_seq_nr %s to %s', new_se...": &logging
    It changes only a debugging log.
  "swap the first two arguments of annotation_log.debug()": *logging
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
