"""Models from onnxruntime's own converter and quantisers, and the lists that mend them."""

import ast
from copy import deepcopy
from pathlib import Path

import ml_dtypes
import numpy as np
import onnx
import pytest

from proofbook._backends.state import observed
from proofbook.errors import CannotRun
from proofbook.onnx_tools.conversion import ConversionCheck

from onnxruntime import quantization
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from onnxruntime.transformers.float16 import convert_float_to_float16
from onnxruntime.transformers.onnx_model import OnnxModel

CASES = Path(__file__).parents[1] / "models" / "cases"
NORM = """g (float[N, 32] x) => (float[N, 32] y) {
    two = Constant<value = float {2}>()
    epsilon = Constant<value = float {1e-12}>()
    hidden = MatMul(x, w)
    squares = Pow(hidden, two)
    mean = ReduceMean<axes = [-1]>(squares)
    padded = Add(mean, epsilon)
    size = Sqrt(padded)
    y = Div(hidden, size)
}"""
DENSE = """g (float[N, 32] x) => (float[N, 32] y) {
    a = Gemm<transB = 1>(x, w1, bias)
    b = Relu(a)
    c = MatMul(b, w2)
    d = Tanh(c)
    y = MatMul(d, w3)
}"""
CONVOLUTIONS = """g (float[N, 3, 8, 8] x) => (float[N, 32] y) {
    a = Conv<pads = [1, 1, 1, 1]>(x, w1)
    b = Relu(a)
    c = Conv<pads = [1, 1, 1, 1]>(b, w2)
    d = Relu(c)
    e = MaxPool<kernel_shape = [2, 2], strides = [2, 2]>(d)
    f = Flatten(e)
    y = MatMul(f, w3)
}"""


def normal(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).standard_normal(shape, np.float32)


def samples(*shape, count=3):
    return [{"x": normal(*shape, seed=seed)} for seed in range(count)]


def pasted(found):
    """The keyword argument in a finding's workaround."""
    (keyword,) = ast.parse(found.workaround.splitlines()[-1]).body[0].value.keywords
    return {keyword.arg: ast.literal_eval(keyword.value)}


def halved_by_the_method(model, **options):
    converter = OnnxModel(deepcopy(model))
    converter.convert_float_to_float16(**options)
    return converter.model


class Calibration(quantization.CalibrationDataReader):
    def __init__(self, inputs):
        self._inputs = iter(inputs)

    def get_next(self):
        return next(self._inputs, None)


@pytest.fixture
def quantise(tmp_path):
    def quantised(form, model, inputs, **options):
        onnx.save(model, old := tmp_path / "old.onnx")
        new = tmp_path / "new.onnx"
        # Eight bits on both sides can saturate in the kernels of some processors.
        options |= {"weight_type": quantization.QuantType.QUInt8}
        if form == "dynamic":
            quantization.quantize_dynamic(old, new, **options)
        else:
            options |= {"activation_type": options["weight_type"]}
            form = quantization.QuantFormat[form]
            quantization.quantize_static(old, new, Calibration(inputs), form, **options)
        return new

    return quantised


@pytest.fixture
def dense(graph):
    def built(outlier_in=None):
        weights = {f"w{n}": normal(32, 32, seed=n) / 6 for n in (1, 2, 3)}
        bias = normal(32) / 6
        if outlier_in == "w1":  # a huge weight for a unit that is never on
            weights["w1"][0, 0], bias[0] = 60, -1000
        elif outlier_in == "w2":  # and huge ones from such a unit
            weights["w2"][0], bias[0] = 60, -20
        return graph(DENSE, bias=bias, **weights)

    return built


@pytest.mark.parametrize("keep_io_types", [True, False])
def test_a_sound_float16_model_is_green_and_its_budget_is_stated(dense, finding, keep_io_types):
    halved = convert_float_to_float16(dense(), keep_io_types=keep_io_types)
    checked = ConversionCheck(halved, dense(), samples(4, 32))

    observed().caveats.clear()
    assert not finding(ConversionCheck(halved, dense(), samples(4, 32), state_budget=False))
    assert not any("budget" in text for text in observed().caveats)
    assert not finding(checked)
    assert not finding(checked, "runtime")
    assert any("(float16)" in text and "the default" in text for text in observed().caveats)
    assert checked.nodes_to_keep() == []
    assert finding(ConversionCheck(halved, dense(), samples(4, 32), budget="exact"))
    assert finding(ConversionCheck(halved, dense(), samples(4, 32), budget=1e-5))


@pytest.mark.parametrize("keep_io_types", [True, False])
@pytest.mark.parametrize(("scale", "culprit"), [(40, "squares_node"), (1e-5, None)])
def test_one_row_out_of_float16s_range_is_red_and_the_list_mends_it(
    graph, finding, scale, culprit, keep_io_types
):
    model, inputs = graph(NORM, w=normal(32, 32)), samples(50, 32, count=20)
    inputs[18]["x"][7] *= scale
    halved = convert_float_to_float16(model, keep_io_types=keep_io_types)

    found = finding(ConversionCheck(halved, model, inputs))

    assert found.operands == "sample 18"
    assert found.culprit == culprit or (not culprit and found.culprit)
    assert "hidden_node" not in pasted(found)["node_block_list"]
    mended = halved_by_the_method(model, keep_io_types=keep_io_types, **pasted(found))
    assert not finding(checked := ConversionCheck(mended, model, inputs))
    assert not finding(checked, "runtime")


def test_the_bare_function_undoes_the_list_until_its_cascaded_casts_are_removed(graph, finding):
    model, inputs = graph(NORM, w=normal(32, 32) * 40), samples(4, 32)
    first = ConversionCheck(convert_float_to_float16(model), model, inputs)
    halved = convert_float_to_float16(model, node_block_list=first.nodes_to_keep())

    found = finding(ConversionCheck(halved, model, inputs), "runtime")

    assert found.culprit == "squares_node"
    assert "remove_cascaded_cast_nodes" in found.message
    assert "remove_cascaded_cast_nodes" in first.remedy()
    OnnxModel(halved).remove_cascaded_cast_nodes()
    assert not finding(ConversionCheck(halved, model, inputs))


def test_a_harmless_overflow_is_not_blamed(graph, finding):
    model = graph(
        """g (float[N, 32] x) => (float[N, 32] y)
        <float low = {-3e38}, float zero = {0}, float big = {3000}> {
            hide = Less(x, zero)
            mask = Where(hide, low, zero)
            twice = Add(mask, mask)
            scores = Add(x, twice)
            weights = Softmax(scores)
            shifted = Add(weights, big)
            y = Sub(shifted, big)
        }"""
    )
    halved = convert_float_to_float16(model, keep_io_types=True)

    found = finding(ConversionCheck(halved, model, samples(4, 32)))

    assert found.culprit in ("shifted_node", "y_node")
    assert pasted(found) == {"node_block_list": ["shifted_node", "y_node"]}


def test_a_reference_that_overflows_is_no_excuse():
    def against_itself(name):
        return ConversionCheck(*[CASES / f"{name}.onnx"] * 2, CASES / f"{name}.npz")

    assert "In the reference itself" in against_itself("overflow_rms").caveats()
    with pytest.raises(CannotRun, match="all NaN in the reference"):
        against_itself("overflow_weight")


@pytest.mark.parametrize(
    ("form", "words"), [("dynamic", "dynamic int8"), ("QDQ", "QDQ"), ("QOperator", "QOperator")]
)
def test_a_sound_int8_model_is_green(dense, quantise, finding, form, words):
    inputs = samples(16, 32)
    checked = ConversionCheck(quantise(form, dense(), inputs), dense(), inputs)

    assert words in checked.standard()
    assert not finding(checked)
    assert not finding(checked, "runtime")


@pytest.mark.parametrize("form", ["dynamic", "QDQ", "QOperator"])
@pytest.mark.parametrize(("weight", "culprit"), [("w1", "a_node"), ("w2", "c_node")])
def test_an_outlier_among_the_weights_is_named_and_the_quantiser_takes_the_list(
    dense, quantise, finding, form, weight, culprit
):
    model, inputs = dense(weight), samples(16, 32)

    found = finding(ConversionCheck(quantise(form, model, inputs), model, inputs))

    assert found.culprit == culprit
    assert "y_node" not in pasted(found)["nodes_to_exclude"]
    assert not finding(
        ConversionCheck(quantise(form, model, inputs, **pasted(found)), model, inputs)
    )


@pytest.mark.parametrize("form", ["dynamic", "QDQ", "QOperator"])
def test_so_it_is_in_a_convolution(graph, quantise, finding, form):
    w1, w2 = normal(8, 3, 3, 3) / 5, normal(8, 8, 3, 3) / 8
    w1[0], w2[0, 0, 0, 0] = 0, 50
    model = graph(CONVOLUTIONS, w1=w1, w2=w2, w3=normal(128, 32) / 11)
    inputs = samples(2, 3, 8, 8)

    found = finding(ConversionCheck(quantise(form, model, inputs), model, inputs))

    assert found.culprit == "c_node"
    assert "y_node" not in pasted(found)["nodes_to_exclude"]
    assert not finding(
        ConversionCheck(quantise(form, model, inputs, **pasted(found)), model, inputs)
    )


@pytest.mark.parametrize("form", ["QDQ", "QOperator"])
def test_four_bit_weights(dense, finding, form):
    def quantised(**options):
        quantiser = MatMulNBitsQuantizer(
            dense("w2"), block_size=32, quant_format=quantization.QuantFormat[form], **options
        )
        quantiser.process()
        return quantiser.model.model

    checked = ConversionCheck(quantised(), dense("w2"), samples(16, 32))
    found = finding(checked)

    assert "(4-bit weights)" in checked.standard()
    assert found.culprit == "c_node"
    assert not finding(ConversionCheck(quantised(**pasted(found)), dense("w2"), samples(16, 32)))


def test_bfloat16(graph, finding):
    text = "g ({0}[N, 32] x) => ({0}[N, 32] y) {{ h = MatMul(x, w) s = Add(h, b) y = Sub(s, b) }}"
    for shift, keep in ((1, []), (1000, ["s_node", "y_node"])):
        weights = {"w": normal(32, 32) / 6, "b": np.full(32, shift, np.float32)}
        halves = {name: x.astype(ml_dtypes.bfloat16) for name, x in weights.items()}
        new, old = graph(text.format("bfloat16"), **halves), graph(text.format("float"), **weights)
        checked = ConversionCheck(new, old, samples(4, 32))

        assert "(bfloat16)" in checked.standard()
        assert bool(finding(checked)) == bool(keep)
        assert checked.nodes_to_keep() == keep


def test_nodes_with_no_names_are_named_first(graph, finding):
    model, inputs = graph(NORM, w=normal(32, 32) * 40), samples(4, 32)
    for node in model.graph.node:
        node.name = ""
    found = finding(ConversionCheck(convert_float_to_float16(model), model, inputs))

    exec(found.workaround.splitlines()[0], {"model": model})

    mended = halved_by_the_method(model, **pasted(found))
    assert not finding(ConversionCheck(mended, model, inputs))


def test_an_overflow_in_a_branch_is_named_but_has_no_list_to_paste(graph, finding):
    model = graph(
        """g (float[N, 32] x, bool loud) => (float[N, 32] y) {
            hidden = MatMul(x, w)
            chosen = If(loud) <
                then_branch = a () => (float[N, 32] r) { s = Mul(hidden, hidden) r = Sqrt(s) },
                else_branch = b () => (float[N, 32] same) { same = Abs(hidden) }>
            y = Neg(chosen)
        }""",
        w=normal(32, 32) * 40,
    )
    inputs = [{"x": normal(4, 32), "loud": np.array(loud)} for loud in (False, True)]

    found = finding(checked := ConversionCheck(convert_float_to_float16(model), model, inputs))

    assert (found.operands, found.culprit, found.workaround) == ("sample 1", "s", None)
    assert 'They are If "chosen_node"' in checked.remedy()


def test_an_input_that_float16_cannot_hold_is_the_culprit(graph, finding):
    model = graph("g (float[N, 32] x) => (float[N, 32] y) { y = Sin(x) }")
    inputs = [{"x": normal(4, 32) * 1e5}]

    assert finding(ConversionCheck(convert_float_to_float16(model), model, inputs)).culprit == "x"
