# Faults that torch_func.ipynb does not catch, and why. `proofbook strength` reads this file.
torch.autograd.forward_ad.make_dual:
  "drop level=level from _predispatch_make_dual()": &level
    Equivalent. Levels cannot be nested, so the level is always the default, 0.
torch.autograd.forward_ad.unpack_dual:
  "drop level=level from _predispatch_unpack_dual()": *level
torch.autograd.functional.hessian:
  "drop raise AssertionError('Expected strategy to be either \"forwar...":
    Equivalent. jacobian is given the strategy, and raises the same error.
  "is_out_tuple or not isinstance(out, torch.Tensor) -> is_out_tuple and (not isinstance(out, torch.Tensor))":
    Equivalent. What is neither a tuple nor a tensor has been refused already.
torch.autograd.functional.hvp:
  "drop v = _grad_preprocess(v, create_graph=create_graph, need_grap...": &vector
    Equivalent. The vector is only read, and without create_graph the result is detached.
  "drop _check_requires_grad(jac, 'hessian', strict=strict)":
    Equivalent. The same tensors passed the same test a few lines above.
  "negate create_graph": &grad_mode
    Equivalent. The engine sets the grad mode of its pass from create_graph.
  "True -> False in True if create_graph else torch.is_grad_enabled()": *grad_mode
  "drop hvp = _grad_postprocess(hvp, create_graph)": &detached
    Equivalent. Without create_graph the engine's results have no graph to detach.
torch.autograd.functional.jacobian:
  "drop dim=0 from jac_input_i.split()": &default
    Equivalent. That is the default.
  "drop jacobian_output_input = _grad_postprocess(jacobian_output_in...": *detached
  "drop dim=0 from torch.stack()": *default
  "drop jacobian = _grad_postprocess(jacobian, create_graph)": *detached
torch.autograd.functional.jvp:
  "drop v = _grad_preprocess(v, create_graph=create_graph, need_grap...": *vector
  "negate create_graph": *grad_mode
  "drop create_graph=create_graph from _autograd_grad() (2)":
    Equivalent. On this branch it is False, the default.
  "drop jvp = _grad_postprocess(jvp, create_graph)": *detached
torch.autograd.functional.vhp:
  "drop v = _grad_preprocess(v, create_graph=create_graph, need_grap...": *vector
  "negate create_graph": *grad_mode
  "True -> False in True if create_graph else torch.is_grad_enabled()": *grad_mode
  "drop vhp = _grad_postprocess(vhp, create_graph)": *detached
torch.autograd.functional.vjp:
  "drop v = _grad_preprocess(v, create_graph=create_graph, need_grap...": *vector
  "negate create_graph": *grad_mode
  "True -> False in True if create_graph else torch.is_grad_enabled()": *grad_mode
  "drop vjp = _grad_postprocess(vjp, create_graph)": *detached
torch._functorch.eager_transforms.jacfwd:
  "drop raise AssertionError('flat_basis must not be None')":
    Unreachable. With no chunk size the basis always comes as one chunk.
  "swap the first two arguments of tree_unflatten()": &either_order
    Equivalent. tree_unflatten takes its two arguments in either order.
  "0 -> 1 in output[0]":
    Equivalent. A tangent is complex exactly when its output is.
  "swap the first two arguments of tree_unflatten() (2)": *either_order
  "swap the first two arguments of tree_unflatten() (3)": *either_order
  "swap the first two arguments of tree_unflatten() (4)": *either_order
  "swap the first two arguments of tree_unflatten() (5)": *either_order
torch._functorch.eager_transforms.jacrev:
  "False -> True in the default of _preallocate_and_copy": &same_jacobian
    Equivalent. It chooses between two ways to assemble the same Jacobian.
  "drop raise AssertionError(f'expected t.size(0) to be 1, got {t.si...":
    Unreachable. A chunk of size 1 has one row.
  "swap the first two arguments of tree_unflatten()": *either_order
  "negate not (chunk_size is None or chunk_size >= out_vec_size)": &preallocated
    It runs only under _preallocate_and_copy, a private and undocumented option that torch never
    turns on.
  "chunk_size is None or chunk_size >= out_vec_size -> chunk_size is None and chunk_size >= out_vec_size": *preallocated
  "chunk_size is None -> chunk_size is not None (2)": *preallocated
  "chunk_size >= out_vec_size -> chunk_size > out_vec_size": *preallocated
  "drop stacked_results = [primal.new_zeros(out_vec_size, *primal.sh...": *preallocated
  "drop chunk_size=chunk_size from _chunked_standard_basis_for_() (2)": *preallocated
  "swap the first two arguments of _chunked_standard_basis_for_() (2)": *preallocated
  "negate chunk_size == 1 (4)": *preallocated
  "1 -> 2 in chunk_size == 1 (4)": *preallocated
  "negate t.size(0) != 1 (2)": *preallocated
  "0 -> 1 in t.size(0) (2)": *preallocated
  "1 -> 2 in t.size(0) != 1 (2)": *preallocated
  "drop raise AssertionError(f'expected t.size(0) to be 1, got {t.si... (2)": *preallocated
  "drop flat_basis_chunk = [torch.squeeze(t, 0) for t in flat_basis_...": *preallocated
  "swap the first two arguments of torch.squeeze() (2)": *preallocated
  "0 -> 1 in torch.squeeze(t, 0) (2)": *preallocated
  "drop basis = tree_unflatten(flat_basis_chunk, output_spec) (2)": *either_order
  "swap the first two arguments of tree_unflatten() (2)": *either_order
  "negate chunk_size == 1 (5)": *preallocated
  "1 -> 2 in chunk_size == 1 (5)": *preallocated
  "drop chunked_result = vjp_fn(basis) (2)": *preallocated
  "drop chunked_result = vmap(vjp_fn)(basis) (2)": *preallocated
  "drop flat_results = pytree.tree_leaves(chunked_result) (2)": *preallocated
  "negate chunk_size is None or chunk_size >= out_vec_size": *preallocated
  "chunk_size is None or chunk_size >= out_vec_size -> chunk_size is None and chunk_size >= out_vec_size (2)": *preallocated
  "chunk_size is None -> chunk_size is not None (3)": *preallocated
  "chunk_size >= out_vec_size -> chunk_size > out_vec_size (2)": *preallocated
  "negate chunk_size == 1 (6)": *preallocated
  "1 -> 2 in chunk_size == 1 (6)": *preallocated
  "drop flat_results = tree_map(lambda t: torch.unsqueeze(t, 0), fla... (2)": *preallocated
  "swap the first two arguments of tree_map() (3)": *preallocated
  "swap the first two arguments of torch.unsqueeze() (2)": *preallocated
  "0 -> 1 in torch.unsqueeze(t, 0) (2)": *preallocated
  "return flat_results -> return None (2)": *preallocated
  "drop sr[idx * chunk_size:(idx + 1) * chunk_size].copy_(r)": *preallocated
  "idx * chunk_size -> idx + chunk_size": *preallocated
  "(idx + 1) * chunk_size -> idx + 1 + chunk_size": *preallocated
  "idx + 1 -> idx - 1": *preallocated
  "1 -> 2 in idx + 1": *preallocated
  "return stacked_results -> return None": *preallocated
  "negate _preallocate_and_copy": *same_jacobian
  "drop flat_jacobians_per_input = compute_jacobian_preallocate_and_...": *preallocated
  "drop dim=0 from torch.split()": *default
  "swap the first two arguments of tree_unflatten() (3)": *either_order
  "swap the first two arguments of tree_unflatten() (4)": *either_order
device:
  "draws_disturb_host_generator":
    It changes which numbers are drawn, and no derivative. The randomness notebook catches it.
  "negative_zero_lost":
    No derivative here depends on the sign of a zero. The dtypes notebook catches it.
