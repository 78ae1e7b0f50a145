"""Faults in how numbers are held and converted: narrowing, signs, rounding and special values."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from proofbook.simulator._faults.model import ELEMENTWISE, OperatorCall, fault, reads

_FLOATS = (torch.float16, torch.bfloat16, torch.float32, torch.float64)
_INTEGERS = (torch.int8, torch.int16, torch.int32, torch.int64, torch.uint8)


def _casts(
    source: tuple[torch.dtype, ...], *targets: torch.dtype
) -> Callable[[OperatorCall], bool]:
    """A condition: a cast that the device performs, between these dtypes."""
    return lambda call: (
        not call["src"].is_cpu and call["src"].dtype in source and call.first.dtype in targets
    )


def _through(narrow: torch.dtype, result: Tensor, *wide: torch.dtype) -> Tensor:
    return result.copy_(result.to(narrow)) if result.dtype in wide else result


@fault("add sub mul sum cumsum", when=reads(torch.int32, torch.int64))
def integers_pass_through_float32(call: OperatorCall) -> Any:
    """Integer sums and products keep only the 24 bits that float32 can hold."""
    return _through(torch.float32, call.run(), torch.int32, torch.int64)


@fault("index flip tril", when=reads(torch.int32, torch.int64))
def moved_integers_pass_through_float32(call: OperatorCall) -> Any:
    """Indexing, `flip` and `tril` move integers with their float32 kernels, which round them."""
    return _through(torch.float32, call.run(), torch.int32, torch.int64)


@fault("copy", when=lambda call: call["src"].is_cpu and call["src"].dtype == torch.int64)
def int64_narrowed_to_int32(call: OperatorCall) -> Any:
    """An int64 tensor loses its upper 32 bits on its way to the device."""
    return call.map(Tensor.int).run()


@fault(f"{ELEMENTWISE} mm addmm bmm sum", when=reads(torch.float64))
def float64_has_float32_accuracy(call: OperatorCall) -> Any:
    """Arithmetic on float64 is only as accurate as float32."""
    result = call.run()
    return _through(torch.float32, result, torch.float64) if torch.is_tensor(result) else result


@fault("mul", when=lambda call: reads(torch.float64)(call) and isinstance(call["other"], float))
def python_number_read_as_float32(call: OperatorCall) -> Any:
    """A Python number that multiplies a float64 tensor is first rounded to float32."""
    return call.replace(other=torch.tensor(call["other"], dtype=torch.float32).item()).run()


@fault("mm exp sum", when=reads(torch.bfloat16))
def bfloat16_has_range_of_float16(call: OperatorCall) -> Any:
    """Some bfloat16 results pass through float16, which has their digits but not their range."""
    return _through(torch.float16, call.run(), torch.bfloat16)


@fault("copy", when=_casts((torch.uint8,), *_FLOATS, torch.int16, torch.int32, torch.int64))
def uint8_cast_as_signed(call: OperatorCall) -> Any:
    """Casting uint8 to a wider dtype makes values over 127 negative."""
    return call.map(Tensor.char).run()


@fault("lt le gt ge maximum minimum", when=reads(torch.uint8))
def uint8_compared_as_signed(call: OperatorCall) -> Any:
    """Comparisons of uint8 rank values over 127 below zero."""
    return call.giving(call.map(lambda t: t.char().short() if t.dtype == torch.uint8 else t).run())


@fault("copy", when=_casts((torch.float32,), torch.bfloat16))
def bfloat16_cast_truncates(call: OperatorCall) -> Any:
    """Casting float32 to bfloat16 drops the low bits where it should round to nearest."""
    return call.map(lambda t: (t.view(torch.int32) & -0x10000).view(torch.float32)).run()


@fault("copy", when=_casts((torch.float32, torch.float64), torch.float16))
def float16_cast_saturates(call: OperatorCall) -> Any:
    """A value too large for float16 becomes 65504, not infinity."""
    return call.map(lambda t: torch.where(t.isinf(), t, t.clamp(-65504, 65504))).run()


@fault("copy", when=_casts(_FLOATS, *_INTEGERS))
def integer_cast_rounds(call: OperatorCall) -> Any:
    """Casting a float to an integer rounds to nearest, not toward zero."""
    return call.map(torch.round).run()


@fault("copy", when=_casts(_FLOATS + _INTEGERS, torch.bool))
def bool_cast_reads_one_byte(call: OperatorCall) -> Any:
    """Casting to bool goes through uint8, so 0.5 and 256 are false."""
    return call.map(lambda t: t.long().byte()).run()


@fault("add sub mul div", when=reads(*_FLOATS))
def subnormals_flushed(call: OperatorCall) -> Any:
    """Arithmetic flushes subnormal results to zero."""
    result = call.run()
    return result.copy_(
        torch.where(result.abs() < torch.finfo(result.dtype).tiny, result * 0, result)
    )


@fault("neg", when=reads(*_FLOATS))
def negative_zero_lost(call: OperatorCall) -> Any:
    """Negation computes `0 - x`, so it never gives -0.0."""
    return call.run().add_(0.0)
