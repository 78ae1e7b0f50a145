torch.distributed.checkpoint.api.CheckpointException.__init__:
  "drop super().__init__(msg, failures)":
    Equivalent. BaseException.__new__ has stored the same arguments.
torch.distributed.checkpoint.default_planner.DefaultSavePlanner.create_global_plan:
  "drop self.global_plan = global_plan": Bookkeeping that nothing in torch reads.
torch.distributed.checkpoint.default_planner.DefaultSavePlanner.create_local_plan:
  "swap the first two arguments of _compare_save_plans()": &symmetric
    Equivalent. The test is symmetric.
torch.distributed.checkpoint.default_planner.DefaultSavePlanner.finish_plan:
  "drop del self._pending_local_plan":
    Private bookkeeping. The plan that is left over is the one that has just been cached.
torch.distributed.checkpoint.filesystem.FileSystemReader.read_data:
  "drop read_bytes.seek(0)": &at_start Equivalent. A new BytesIO is at its start.
  "drop seekable.seek(0)": *at_start
  "1 -> 2 in -1 (2)": Equivalent for a buffer, which reads to its end for any negative size.
  "drop map_location='cpu' from torch.load()":
    Equivalent. The writer stores only tensors that are on the host.
  "drop weights_only=True from torch.load()": &default Equivalent. That is the default.
torch.distributed.checkpoint.filesystem.FileSystemWriter.__init__:
  "10000000 -> 10000001 in the default of per_thread_copy_ahead": &ahead
    It sets how far copies from an accelerator run ahead, which changes only time and memory.
  "drop per_thread_copy_ahead=per_thread_copy_ahead from _FileSystemWriter.__init__()": *ahead
  "drop BlockingAsyncStager.__init__(self, cache_staged_state_dict=c...": &pinned_cache
    The other base has already run this constructor with its defaults. The one option caches the
    copy in pinned memory, which needs an accelerator that has it.
  "drop cache_staged_state_dict=cache_staged_state_dict from BlockingAsyncStager.__init__()":
    *pinned_cache
torch.distributed.checkpoint.filesystem._FileSystemWriter.prepare_local_plan:
  "self.rank is not None and (not self.use_collectives) -> self.rank is not None or not self.use_collectives":
    Equivalent in save. With collectives, prepare_global_plan would give each rank this same prefix.
torch.distributed.checkpoint.state_dict_saver.async_save:
  "False -> True in StagingOptions(False, False, False, False)": &memory
    It chooses pinned or shared memory for a private copy, whose values are the same.
  "False -> True in StagingOptions(False, False, False, False) (2)": *memory
  "...wned_async_stager is not None and (not owned_async_stager_cl... -> ...wned_async_stager is not None or not owned_async_stager_clos...":
    &once It guards against a second call, but of the two callbacks only one ever runs.
  "drop owned_async_stager_closed = True": *once
  "True -> False in owned_async_stager_closed = True": *once
torch.distributed.checkpoint.state_dict_saver.save:
  "drop reader=False from _storage_setup()": *default
torch.distributed.checkpoint.state_dict_loader.load:
  "drop continue": &own_keys Unreachable. The keys were taken from that same dict.
  "drop continue (2)": *own_keys
torch.distributed.checkpoint.planner_helpers.create_read_items_for_chunk_list:
  "num_dims > 1 -> num_dims >= 1": Equivalent. With one dimension, the search finds that one.
  "0 -> 1 in max_size = 0": &sweep
    It can change only which dimension is swept, and any of them gives the same reads.
  "chunk.offsets[dim] + chunk.sizes[dim] -> chunk.offsets[dim] - chunk.sizes[dim]": *sweep
  "dim_size > max_size -> dim_size >= max_size": *sweep
  "swap the first two arguments of itertools.chain()": Equivalent. A maximum has no order.
  "1 -> 2 in (0, 1)": &scalar Equivalent. The stand-in bounds of a 0-dim tensor still prune nothing.
  "0 -> 1 in (0, 1) (2)": *scalar
  "1 -> 2 in (0, 1) (2)": *scalar
  "-1 -> 1": &touching
    Equivalent. It keeps or drops a chunk that only touches the wanted one, and so gives no read.
  "saved_start >= local_end -> saved_start > local_end": *touching
  "1 -> 2 in -1": Equivalent. Both numbers sort before every index.
  "drop storage_chunk = saved_chunks[storage_idx]": Equivalent. It is assigned again before it is read.
  "swap the first two arguments of _check_shard_metadata_pair_overlap()": *symmetric
torch.distributed.checkpoint.state_dict.get_optimizer_state_dict:
  "drop _verify_state_dict({}, optim_state_dict, info)":
    It refuses an empty state, and an optimizer that has parameters always reports its groups.
