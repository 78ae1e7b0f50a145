# A simulated accelerator: the host's kernels behind a device of their own. See docs/simulator.md.
device: sim
settings:
  backend: "proofbook.simulator:register"
  compiler: "proofbook.simulator:compiler"
  jobs_per_device: 64  # it is only the host, so notebooks need not take turns
  known_failures:
    - check:
        - randomness::a_generator_is_a_stream_of_its_own
        - randomness::an_initialiser_draws_from_the_generator_that_it_is_given
        - tensor_methods::a_cloned_generator_goes_on_from_the_same_place
        - module_tools::a_generator_decides_all_that_an_initialiser_draws
      error: implement `getNewGenerator`
      reason: A backend that is registered from Python cannot give torch a Generator of its own.
    - check: ["operators::*[sparse.*]", "operators::*[to_sparse-*]"]
      error: (?s)NotImplementedError.*(SparseCsrsim|holds only dense)|but got SparseCsr
      reason: The simulator has no sparse tensors.
    - check: optimizers::a_sparse_gradient_gives_the_dense_step
      error: from the 'Sparsesim' backend
      reason: The simulator has no sparse tensors.
    - check: ["optimizer_state::*[SparseAdam*]", "optimizer_state::sparse_adam_*"]
      cause: unsupported
      culprit: [aten::_to_sparse, aten::_sparse_coo_tensor_with_dims_and_tensors]
      may_pass: true # where no gradient is needed
      reason: The simulator has no sparse tensors.
    - check: modules::a_ragged_batch_needs_no_mask_and_takes_none
      error: from the 'NestedTensorsim' backend
      reason: The simulator has no nested tensors.
    - check: sparse_and_nested::*
      cause: unsupported
      error: Sparse(Csr)?sim|holds only dense|(layout:|but got) Sparse[CB]s[rc]
      may_pass: true # as the jagged layout does
      reason: The simulator has no sparse tensors.
    - check: "sparse_and_nested::*[strided*]"
      cause: unsupported
      error: NestedTensor(sim|Impl)
      reason: The simulator has no nested tensors.
    - check: quantization::a_quantised_tensor_*
      error: holds only dense, unquantized
      cause: unsupported
      reason: The simulator has no quantised tensors.
    - check: "layers::a_bags_gradient_can_be_scaled_or_sparse[sparse]"
      cause: unsupported
      culprit: aten::_embedding_bag_backward
      reason: The simulator has no sparse tensors.
    - check: "layers::an_encoder_is_served_as_it_was_trained[True]"
      cause: unsupported
      culprit: aten::_nested_tensor_from_mask
      reason: The simulator has no nested tensors.
    - check: operators::invalid_calls_raise
      error: narrow_copy\(.*exceeds dimension size
      may_pass: true # as every other operator does
      reason: The simulator runs the host's kernel, which refuses a negative length in other words.
    - check: "operators::out_forms_write_to_out[mode-*]"
      error: mode only supports CPU
      reason: With out=, torch's mode refuses every device type that is not built in.
    - check:
        - parallel_training::ddp_learns_what_one_process_would[static_graph]
        - parallel_training::a_layer_that_one_rank_skips_gets_half_of_the_others_gradient
      error: implement `getPinnedMemoryAllocator`
      reason: DDP pins its map of used parameters in C++, where a backend in Python has no allocator.
