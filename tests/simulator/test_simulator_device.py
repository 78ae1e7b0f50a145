"""The sound simulator behaves as an accelerator does."""

import copy
import gc
import io
import pickle
import subprocess
import sys
import weakref

import pytest
import torch
from torch import nn
from torch.testing import assert_close
from torch.utils.checkpoint import checkpoint

from proofbook import simulator
from proofbook.errors import CannotRun
from proofbook.sweeps._opinfo import database


@pytest.fixture(autouse=True)
def _registered():
    simulator.register()
    torch.manual_seed(0)
    # Autograd has no thread for a device that was registered after some other test's backward pass.
    with torch.autograd.set_multithreading_enabled(False):
        yield


def grid():
    return torch.arange(12.0).reshape(3, 4).to("sim")


def test_it_says_that_it_is_simulated():
    assert torch.sim.simulated is True
    assert "simulated" in torch.sim.get_device_name()
    assert torch.accelerator.current_accelerator().type == "sim"
    assert str(grid().device) == "sim:0"
    torch.accelerator.synchronize()


def test_an_old_torch_is_refused(monkeypatch):
    monkeypatch.delattr(torch, "sim")
    monkeypatch.delattr(torch._C, "_acc")
    with pytest.raises(CannotRun, match=r"needs torch 2\.13 or newer"):
        simulator.register()


def test_another_backend_in_the_slot_is_refused():
    code = (
        "import sys, proofbook.simulator as simulator; assert 'torch' not in sys.modules\n"
        "import torch; torch.utils.rename_privateuse1_backend('npu'); simulator.register()"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert 'slot, which "npu" has taken' in done.stderr


@pytest.mark.parametrize(
    "mix",
    [
        lambda x: x + torch.ones(4),
        lambda x: torch.cat([x, torch.ones(1, 4)]),
        lambda x: torch.ones(4, 3) @ x,
        lambda x: torch.neg(x, out=torch.ones(3, 4)),
        lambda x: torch.tensor(1.0).add_(x[0, 0]),
        lambda x: torch.ones(4)[x[0].long()],
    ],
)
def test_host_and_device_tensors_do_not_mix(mix):
    with pytest.raises(RuntimeError, match="same device"):
        mix(grid())


def test_host_scalars_and_host_indices_are_accepted():
    result = (2 - grid() * torch.tensor(2.0))[torch.tensor([1])]
    assert result.device.type == "sim"
    assert result.tolist() == [[-6, -8, -10, -12]]


def test_there_are_two_devices_and_they_are_not_numpy():
    with pytest.raises(RuntimeError, match="invalid device sim:2"):
        torch.ones(1, device="sim:2")
    with pytest.raises(TypeError, match="can't convert sim:0"):
        grid().numpy()


@pytest.mark.parametrize("non_blocking", [False, True])
def test_transfers_copy(non_blocking):
    host = torch.zeros(2)
    there = host.to("sim", non_blocking=non_blocking).add_(1)
    back = there.to("cpu", non_blocking=non_blocking).add_(1)
    assert [t.tolist() for t in (host, there, back)] == [[0, 0], [1, 1], [2, 2]]


def test_views_share_memory_even_after_it_grows():
    base = grid()
    column = base.t()[1]
    base.resize_(1000)
    column.neg_()
    assert base[:6].tolist() == [0, -1, 2, 3, 4, -5]
    assert base.untyped_storage().nbytes() == 4000


def test_an_empty_out_tensor_is_resized():
    out = torch.empty(0, device="sim")
    assert torch.sum(grid(), 1, out=out) is out
    assert out.tolist() == [6, 22, 38]


def test_memory_lasts_as_long_as_a_view_and_no_longer():
    gc.disable()
    try:
        base = grid() + 1
        host, row = weakref.ref(base.untyped_storage()._host), base.detach()[2]
        del base
        assert (row * 1).tolist() == [9, 10, 11, 12]
        del row
        assert host() is None
    finally:
        gc.enable()


def saved_and_loaded(value, **options):
    file = io.BytesIO()
    torch.save(value, file)
    file.seek(0)
    return torch.load(file, **options)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, saved_and_loaded])
def test_duplicates_keep_their_sharing_and_leave_the_original(duplicate):
    original = grid()
    base, row = duplicate([original, original[1]])
    row.zero_()
    assert base.device == original.device
    assert base.sum(1).tolist() == [6, 0, 38]
    assert original.sum(1).tolist() == [6, 22, 38]


def test_pickle_and_map_location():
    assert pickle.loads(pickle.dumps(grid()[1])).tolist() == [4, 5, 6, 7]
    assert saved_and_loaded(grid(), map_location="cpu").is_cpu
    assert saved_and_loaded(torch.ones(1), map_location="sim").device.type == "sim"


def test_it_has_a_random_stream_of_its_own():
    host_state, state = torch.get_rng_state(), torch.sim.get_rng_state()
    first, second = (torch.rand(4, device="sim").tolist() for _ in range(2))
    assert torch.equal(torch.get_rng_state(), host_state)
    assert second != first != torch.rand(4).tolist()
    torch.sim.set_rng_state(state)
    assert torch.rand(4, device="sim").tolist() == first
    torch.manual_seed(0)
    assert torch.rand(4, device="sim").tolist() == first
    with pytest.raises(RuntimeError, match="device type for generator"):
        torch.rand(4, device="sim", generator=torch.Generator())


@pytest.mark.parametrize("mode", [{"foreach": False}, {"foreach": True}, {"fused": True}])
@pytest.mark.parametrize(
    "layer",
    [
        lambda: nn.Sequential(nn.Conv1d(3, 2, 2, bias=False), nn.BatchNorm1d(2), nn.ReLU()),
        lambda: nn.LSTM(4, 3),
        lambda: nn.GRU(4, 3),
    ],
)
def test_training_follows_the_host(layer, mode):
    model, x = layer(), torch.randn(5, 3, 4)

    def trained(model, x):
        optimizer = torch.optim.Adam(model.parameters(), **mode)
        for _ in range(2):
            model(x)[0].square().sum().backward()
            optimizer.step()
        return model.cpu().state_dict()

    assert_close(trained(copy.deepcopy(model).to("sim"), x.to("sim")), trained(model, x))


def test_moving_a_module_keeps_its_parameters():
    layer = nn.Linear(2, 2)
    weight, values = layer.weight, layer.weight.tolist()
    for device in ("sim", "cpu"):
        assert layer.to(device).weight is weight
        assert (weight.device.type, (weight * 1).tolist()) == (device, values)


def test_checkpointing_replays_the_random_stream():
    x = torch.ones(99, device="sim", requires_grad=True)
    y = checkpoint(nn.functional.dropout, x, use_reentrant=False)
    assert torch.autograd.grad(y.sum(), x)[0].tolist() == y.tolist()


def test_an_error_in_a_backward_hook_is_raised_and_aborts_nothing():
    for _ in range(100):  # Enough for Python to specialise the code that takes the error.
        y = grid().requires_grad_() * 2
        y.register_hook(lambda _: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            y.sum().backward()


def test_autocast_lowers_products_and_widens_sums_on_the_device_only():
    x = grid()
    with torch.autocast("sim", dtype=torch.bfloat16):
        product = x @ x.t()
        assert (product.dtype, product.sum().dtype) == (torch.bfloat16, torch.float32)
        assert (x.cpu() @ x.cpu().t()).dtype == torch.float32
    with torch.autocast("cpu"):
        assert (x @ x.t()).dtype == torch.float32


def test_a_module_on_the_device_exports():
    model = nn.Linear(4, 2).eval()
    expected = model(grid().cpu()).detach()
    exported = torch.export.export(model.to("sim"), (grid(),))
    assert_close(exported.module()(grid()).cpu(), expected)
    assert_close(torch.onnx.export(exported, verbose=False)(grid())[0], expected)


@pytest.mark.filterwarnings("ignore")
def test_opinfo_agrees_with_the_host(monkeypatch):
    op_db = database._imported().op_db  # a plain import would freeze the flags of torch.backends
    monkeypatch.setattr(torch.sim, "_SEED_MASK", 0)  # So that random operators compare too.

    def move(value):
        return value.to("sim") if torch.is_tensor(value) else value

    def differs(op):
        host = next(iter(op.sample_inputs("cpu", torch.float32)))
        there = host.transform(move)
        torch.manual_seed(0)
        expected = op(host.input, *host.args, **host.kwargs)
        torch.manual_seed(0)  # The operator sweep takes OpInfo's own seeding away, for good.
        try:
            actual = op(there.input, *there.args, **there.kwargs)
            assert_close(actual, expected, check_device=False, equal_nan=True)
        except (AssertionError, RuntimeError):
            return True
        return False

    ops = [op for op in op_db if torch.float32 in op.supported_dtypes("cpu")]
    ops = [op for op in ops if not op.has_nondeterministic_output and "empty" not in op.name]
    ops = [op for op in ops if not op.name.startswith("jiterator")]  # CUDA only
    assert len(ops) > 600
    assert {op.name for op in ops if differs(op)} <= {
        *("sparse.mm", "sparse.sampled_addmm", "to_sparse"),
        "as_strided",  # It reads outside the view, which `Tensor.to` does not carry over.
        "tensor_split",  # It wants its indices on the host.
    }


def test_an_operator_may_conjugate_its_output():
    a, b = torch.randn(2, 3, 3, dtype=torch.complex64)
    operands = [each.to("sim") for each in (*torch.linalg.lu_factor(a), b)]
    out = torch.zeros_like(operands[-1])

    torch.linalg.lu_solve(*operands, left=False, adjoint=True, out=out)

    assert_close(out.cpu() @ a.mH, b, rtol=1e-4, atol=1e-4)
    assert_close(operands[-1].conj_physical_().cpu(), b.conj().resolve_conj())
