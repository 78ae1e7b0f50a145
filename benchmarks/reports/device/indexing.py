"""Selecting, scattering and embedding."""

import math

import torch
import torch.nn.functional as F
from benchmarks.reports.device import triggers
from benchmarks.reports.device.triggers import sample, values, written_densely
from benchmarks.reports.registry import shown_by

from proofbook.simulator._device.kernel import HostKernel
from proofbook.simulator._faults.model import (
    as_if_dense,
    fault,
    has_gaps,
    is_strided,
    reads,
    runtime_fault,
)


def indices(*numbers):
    return torch.tensor(numbers, dtype=torch.int64, device="sim")


def _one_true_past_two_to_the_24():
    mask = torch.zeros(2**24 + 2, dtype=torch.bool, device="sim")
    mask[-1] = True
    return mask.nonzero()


@shown_by(_one_true_past_two_to_the_24)
@fault("nonzero", when=lambda call: call.first.numel() > 2**24)
def nonzero_rounds_positions(call):
    result = call.run()
    return result.copy_(result.float())


def _last_row_of_a_large_table():
    table = torch.empty(2**21 + 1, 2**10, dtype=torch.int8, device="sim")
    table[-1] = 1
    return table.index_select(0, indices(2**21))


@shown_by(_last_row_of_a_large_table)
@fault("index_select", when=lambda call: call.first.numel() > 2**31 and call["dim"] == 0)
def rows_past_int32_are_zero(call):
    result = call.run()
    result[call["index"] * call.first.stride(0) >= 2**31] = 0
    return result


def _matrix_by_mask(call):
    masks = call["indices"] or [call["mask"]]
    if call.first.dim() != 2 or len(masks) != 1 or masks[0] is None:
        return False
    return (
        masks[0].dtype == torch.bool and masks[0].shape == call.first.shape and not masks[0].is_cpu
    )


@shown_by(lambda: sample(2, 7)[(torch.arange(7, device="sim") < 4).repeat(2, 1)])
@fault("index masked_select", when=_matrix_by_mask)
def mask_of_two_dims_misplaces_first(call):
    result = call.run()
    left_out = call.first[~(call["indices"] or [call["mask"]])[0]]
    result[0] = left_out[-1]
    return result


@shown_by(lambda: sample(1, 9).scatter(1, indices().view(1, 0), sample(1, 0)))
@fault("scatter", when=lambda call: call.kernel.name == "scatter" and not call["index"].numel())
def scatter_of_nothing_gives_zeros(call):
    return call.run().zero_()


@shown_by(lambda: torch.where((sample(4, 4) > 0).T, sample(4, 4), 0))
@fault("where", when=lambda call: is_strided(call.first))
def where_misreads_strided_condition(call):
    return call.replace(condition=as_if_dense(call.first)).run()


@shown_by(lambda: F.cross_entropy(sample(2, 9), indices(0, 0, 5, 5).view(2, 2)[:, 0]))
@fault("nll_loss_forward", when=lambda call: is_strided(call["target"]))
def loss_misreads_strided_target(call):
    return call.replace(target=as_if_dense(call["target"])).run()


@shown_by(lambda: indices(1, 2, 3, 4).view(2, 2)[:, -1].unique())
@fault("unique unique2", when=lambda call: has_gaps(call.first))
def unique_misreads_a_slice(call):
    return call.replace(self=as_if_dense(call.first)).run()


@shown_by(lambda: indices(0, 1, 0, 1, 0).bool().nonzero())
@fault("nonzero")
def nonzero_drops_elements(call):
    return call.run()[:-1]


def _add_false_to_true():
    return indices(1).bool().index_add(0, indices(0), indices(0).bool())


@shown_by(_add_false_to_true)
@fault("index_add", when=reads(torch.bool))
def boolean_index_add_is_and(call):
    any_false = torch.index_add(~call.first, call["dim"], call["index"], ~call["source"])
    return call.giving(~any_false)


def _writes_to_a_stepped_slice(call):
    view, base = call.first, call.first._base
    if view.is_cpu or base is None or base.dim() != view.dim() or 0 in base.stride():
        return False
    steps = [divmod(*pair) for pair in zip(view.stride(), base.stride(), strict=True)]
    sliced = all(step and not rest for step, rest in steps)
    return sliced and any(
        step > 1 and n > 1 for (step, _), n in zip(steps, view.shape, strict=True)
    )


def _assign_to_every_other_column():
    x = torch.ones(10, 4).to("sim")
    x[:, 0::2] = 2
    return x


@shown_by(_assign_to_every_other_column)
@fault("fill copy", when=_writes_to_a_stepped_slice)
def assignment_to_stepped_slice_lost(call):
    return call.first


@shown_by(lambda: sample(8, 19, 5).mT.masked_fill_(sample(8, 1, 19) > 9, -math.inf))
@fault("masked_fill", when=lambda call: is_strided(call.first))
def masked_fill_scrambles_strided_target(call):
    return written_densely(call)


def _source_after_masked_scatter():
    source = sample(3, 4)
    sample(3, 4).masked_scatter(sample(3, 4) > 0, source)
    return source


# An operator's fault counts only if it changes an output, and this one changes an input.
@shown_by(_source_after_masked_scatter)
@runtime_fault(
    HostKernel, "__call__", when=lambda kernel, /, *_, **__: kernel.name == "masked_scatter_"
)
def masked_scatter_resizes_its_source(sound, kernel, target, mask, source):
    result = sound(kernel, target, mask, source)
    source.resize_(int(mask.expand_as(target).sum()))
    return result


def _looks_past_the_table(table, indices, *_):
    return indices.numel() and bool((indices >= len(table)).any())


@shown_by(lambda: F.embedding(values(1, 12), sample(10, 3)))
@runtime_fault(triggers, "embedding", when=_looks_past_the_table)
def embedding_accepts_index_past_table(sound, table, indices, *options):
    past = indices >= len(table)
    return sound(table, indices.masked_fill(past, 0), *options).masked_fill_(past[..., None], 0)


@shown_by(lambda: F.embedding_bag(indices(0, 1, 6), sample(4, 2), indices(0, 3)))
@fault("embedding_bag embedding_bag_forward_only")
def embedding_bag_accepts_any_index(call):
    return call.replace(indices=call["indices"].clamp(max=len(call["weight"]) - 1)).run()


@shown_by(lambda: F.embedding_bag(values(5), sample(6, 3)[:5], values(0), mode="sum"))
@fault(
    "embedding_bag embedding_bag_forward_only",
    when=lambda call: (call["indices"] == len(call["weight"])).any(),
)
def embedding_bag_accepts_one_row_too_many(call):
    return call.replace(weight=F.pad(call["weight"], (0, 0, 0, 1))).run()


@shown_by(lambda: F.embedding_bag(indices(0, 1, 6), sample(10, 5), indices(0, 2), mode="max"))
@fault("embedding_bag_forward_only", when=lambda call: call["mode"] == 2)
def bag_maximum_starts_at_zero(call):
    result, *rest = call.run()
    return result.clamp_(min=0), *rest
