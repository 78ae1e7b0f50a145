# ONNX Runtime's OpenVINO provider on the host's processor, beside torch on the host. It needs
# onnxruntime-openvino in place of onnxruntime. For Intel's GPU or NPU, change device_type.
device: cpu
settings:
  providers: [OpenVINOExecutionProvider, CPUExecutionProvider]
  provider_options:
    # Without FP32, OpenVINO computes in bfloat16 on a processor that has it.
    OpenVINOExecutionProvider: {device_type: CPU, precision: FP32}
  # Seen with onnxruntime-openvino 1.24.1, on x86-64 with AVX2.
  known_failures:
    # Crashes
    - check:
        - ort_optimizer::six_nodes_become_rms_norm
        - "ort_optimizer::nine_nodes_become_layer_norm[sub=m,x]"
      cause: crash
      may_pass: true
      reason: Running a normalisation that is spelt out in small operators ends in SIGSEGV.
    - check:
        - "ort_optimizer::gathers_that_cover_an_axis_become_a_split[ax fed]"
        - "ort_optimizer::an_operator_between_quantisers_runs_on_integers[same: s fed]"
      cause: crash
      reason: A Slice whose axes are an input, or a quantised Conv whose scale is, ends in SIGSEGV.

    # The provider's wrong values
    - check:
        - onnx_program::unused_inputs_and_repeated_outputs_survive
        - "ort_optimizer::a_reciprocal_becomes_a_division[mul=d,d]"
        - "ort_optimizer::a_gated_sigmoid_becomes_quick_gelu[k fed]"
        - "ort_optimizer::an_integer_product_is_scaled_in_one_node[dynamic: w* fed]"
        - "ort_optimizer::an_integer_product_is_scaled_in_one_node[dynamic: b fed]"
      cause: wrong_result
      reason: After an input that nothing reads, each input gets the value of the one before it.
    - check: "onnx_program::weights_saved_as_inputs_can_be_fed[with weights]"
      cause: wrong_result
      reason: An input that has a default keeps it, whatever is fed.
    - check: "ort_optimizer::*overridden]"
      cause: wrong_result
      may_pass: true
      reason: An input that has a default keeps it, whatever is fed.
    - check: "ort_optimizer::an_idle_cast_is_dropped[Abs: a captured]"
      cause: wrong_result
      reason: In a session's second run, a branch that passes on an input gives it the wrong sign.
    - check: ["onnx_operators::*[gru_batchwise]", "onnx_operators::*[simple_rnn_batchwise]"]
      cause: wrong_result
      culprit: [GRU, RNN]
      reason: GRU and RNN give wrong values with layout=1.
    - check: "onnx_operators::*[l2normalization_axis_0]"
      error: got nan, expected 0.0
      reason: LpNormalization of zeros is NaN, and should be zeros.
    - check:
        - "onnx_operators::*_expects[m??_one_input]"
        - "onnx_operators::*_expects[sum_one_input]"
        - "onnx_operators::*_expects[tile]"
      cause: wrong_result
      culprit: [Max, Min, Sum, Tile]
      may_pass: true
      reason: Max, Min and Sum of one input, and this Tile, give values that differ from run to run.
    - check:
        - "onnx_operators::*_expects[averagepool_2d_ceil_last_window_starts_on_pad]"
        - "onnx_operators::*_expects[maxpool_2d_ceil_output_size_reduce_by_one]"
      error: has shape \(1, ., 2, 2\)
      reason: With ceil_mode, pooling keeps a last window that starts outside the input.
    - check: "onnx_operators::*[averagepool_3d_*_count_include_pad_is_1_ceil_mode_is_True]"
      error: 217 of 729 elements differ.*got 0\.1058
      reason: As on the CPU, AveragePool does not count what ceil_mode adds as padding.
    - check: "onnx_operators::*_expects[resize_*sample_sizes_nearest_not_*er]"
      error: has shape
      reason: Resize ignores keep_aspect_ratio_policy.
    - check: "onnx_operators::*[nonmaxsuppression_iou_threshold_boundary]"
      error: has shape \(1, 3\)
      reason: NonMaxSuppression drops a box whose overlap equals the threshold.
    - check: "onnx_operators::*[dynamicquantizelinear_zero_input]"
      error: got 0.0, expected 1.0
      reason: DynamicQuantizeLinear of zeros gives the scale 0, and should give 1.
    - check:
        - "onnx_operators::*[logsoftmax_small_log_probability_float32_*]"
        - "onnx_operators::*[logsoftmax_small_log_probability_float64_*]"
        - "onnx_operators::*[sce_small_loss_float32_*]"
        - "onnx_operators::*[sce_small_loss_float64_*]"
      error: 'got -?0\.0, expected'
      reason: As on the CPU, LogSoftmax is log(1 + tiny), so a tiny log-probability becomes 0.
    - check:
        - "onnx_operators::*[attention_23_*fullymasked*_expanded]"
        - "onnx_operators::*[attention_4d_causal_nonpad_*_structural_empty_expanded]"
      error: got nan, expected 0.0
      reason: ReduceMax of a row of minus infinity is the lowest float, so a masked row becomes NaN.
    - check: "onnx_operators::*[attention_4d_softcap_neginf_mask*_expanded]"
      error: has shape \(1, 1, 2, 2, 8\)
      reason: Attention's definition with softcap and a mask gives five axes in place of four.
    - check:
        - "ort_optimizer::a_slice_of_everything_is_dropped[*axes: e fed]"
        - "ort_optimizer::an_idle_cast_is_dropped[Abs: T=int64 to=int64]"
        - "ort_optimizer::a_lossy_cast_is_never_skipped[int64: via=double]"
        - "ort_optimizer::a_lossy_cast_is_never_skipped[int64: via=bfloat16]"
        - "ort_optimizer::a_lossy_cast_is_never_skipped[int64: via=int64]"
      cause: wrong_result
      reason: An int64 is cut to 32 bits, so Slice takes the largest end for -1.
    - check: "ort_optimizer::an_idle_expand_is_dropped[x=1,3 s=0,3]"
      error: has shape \(1, 3\)
      reason: Expand to an axis of size 0 leaves it at 1.
    - check: "ort_optimizer::zero_padding_moves_into_pads[Conv: pads=0,0,2,0,0,0,0,3]"
      cause: wrong_result
      may_pass: true # the kernel is chosen by the processor
      reason: Conv gives an input's value, not 0, in a column that lies wholly in the padding.
    - check: "ort_optimizer::self_attention_becomes_one_node[*axis=2]"
      cause: wrong_result
      reason: Before opset 13 Softmax spans all axes from the one named. The provider takes only that one.
    - check: "ort_optimizer::a_quantiser_crosses_a_node_that_moves_values[*scale=-0.25]"
      cause: wrong_result
      reason: QuantizeLinear with a negative scale gives 0.
    - check:
        - "ort_optimizer::five_nodes_become_gelu[*root=1.4142]"
        - "ort_optimizer::eight_nodes_become_fast_gelu[*k=0.045]"
        - "ort_optimizer::eight_nodes_become_fast_gelu[*root=0.8]"
      cause: wrong_result
      reason: A formula whose constants are only near GELU's is computed as GELU.
    - check:
        - "ort_optimizer::five_nodes_become_gelu[*shape=(1,1,1)]"
        - "ort_optimizer::eight_nodes_become_fast_gelu[*shape=(1,1,1)]"
        - "ort_optimizer::a_gated_sigmoid_becomes_quick_gelu[shape=(1,1,1)]"
      error: has shape \(2, .\)
      reason: GELU and its like lose the axes that a constant's shape should add to the result.
    - check: "ort_optimizer::nine_nodes_become_layer_norm[keep=0]"
      cause: wrong_result
      reason: A layer norm that is spelt out with keepdims=0 gives wrong values.

    # The provider takes a node, and then fails on it
    - check: "onnx_operators::*_expects[attention_*]"
      error: "does not support the following ONNX operations: Attention"
      reason: The provider takes Attention, which OpenVINO lacks.
    - check:
        - "onnx_operators::*_expects[batchnorm_*_training_mode]"
        - "ort_optimizer::batch_norm_folds_into_conv[training]"
        - "onnx_operators::*_opset_20[scatternd_add]"
        - "onnx_operators::*_opset_20[scatternd_m*]"
        - "ort_optimizer::two_lookup_tables_become_one[in a branch]"
      cause: unsupported
      reason: >-
        The provider takes training mode, ScatterND's reductions, or LabelEncoder in a branch, and
        refuses them when it is too late to leave them to the CPU.
    - check:
        - "onnx_operators::*_opset_20[reduce_log_sum_*sc_axes]"
        - "onnx_operators::*[layer_normalization_*_expanded*]"
        - "onnx_operators::*[reduce_l2_*_expanded]"
        - "ort_optimizer::a_computed_shape_becomes_a_constant[first fed]"
      error: operation with dynamic rank
      may_pass: true
      reason: OpenVINO refuses a value whose rank it cannot work out in advance.
    - check: "onnx_operators::*[rms_normalization_*_expanded]"
      error: shape needs to be known
      reason: ReduceMean refuses axes that Range computes.
    - check:
        - "onnx_operators::*[center_crop_pad_crop*_axes_*]"
        - "onnx_operators::*[attention_*_expanded]"
        - "ort_optimizer::a_transpose_passes_through_a_node[pad axes]"
      error: length of pads_begin mismatches
      may_pass: true
      reason: Pad ignores its axes, and then refuses the pads as too few.
    - check: "onnx_operators::*[affine_grid_*_expanded]"
      error: split number is invalid|Total length of splits
      reason: A Split in a branch that is never taken is checked all the same, and refused.
    - check:
        - "onnx_operators::*_expects[loop11]"
        - "onnx_operators::*_expects[sequence_map_*]"
      error: OpenVINO-EP-subgraph
      reason: The provider takes a loop's body, and the session then does not load.
    - check:
        - "ort_optimizer::a_computed_shape_becomes_a_constant[? captured]"
        - "ort_optimizer::a_computed_shape_becomes_a_constant[i fed]"
        - "ort_optimizer::a_computed_shape_becomes_a_constant[in a branch]"
      error: Can't set the input tensor
      reason: After an input that nothing reads, an input is refused for having the other one's shape.
    - check:
        - "ort_optimizer::copies_are_dropped[Dropout: out=a,b end=]"
        - "ort_optimizer::copies_are_dropped[mask: out=a,b end=]"
        - "ort_optimizer::constants_are_computed_ahead[k exposed]"
        - "ort_optimizer::constants_are_computed_ahead[k shared]"
      cause: exception
      reason: A graph does not load if one of its outputs is a constant, or a Dropout's copy of another.
    - check: "ort_optimizer::zero_padding_moves_into_pads[AveragePool: dynamic *]"
      error: Batch size is zero
      reason: AveragePool refuses an empty batch.

    # Bugs of ONNX Runtime 1.24.1 itself, which its CPU provider has too, and 1.32.0 has not
    - check:
        - "ort_optimizer::idle_arithmetic_is_dropped[*: x=2,1 shape=(0)]"
        - "ort_optimizer::a_transpose_moves_into_gemm[*: perm=<perm=(0,1)>]"
        - "ort_optimizer::batch_norm_folds_into_matmul[*transposed]"
        - "ort_optimizer::batch_norm_folds_into_matmul[reshaped]"
        - "ort_optimizer::*_norm[T=double]"
      cause: wrong_result
      culprit: [NoopElimination, GemmTransposeFusion, MatMul_BatchNormalization_Fusion, "*LayerNormFusion*"]
      reason: A transformer of this release fires on a graph that only looks like its pattern.
    - check: "ort_optimizer::zero_padding_moves_into_pads[MaxPool: *]"
      cause: wrong_result
      culprit: Pad_Fusion
      may_pass: true
      reason: This release moves a padding of zeros into MaxPool, whose own padding is minus infinity.
    - check:
        - "ort_optimizer::a_lossy_cast_is_never_skipped[float*: via=int32 to=bool]"
        - "ort_optimizer::a_lossy_cast_is_never_skipped[double: via=int32 to=bool]"
        - "ort_optimizer::a_lossy_cast_is_never_skipped[int64: via=int32 to=bool]"
      cause: wrong_result
      reason: This release drops a Cast to int32 that a Cast to bool follows, so 0.25 becomes true.
    - check:
        - "ort_optimizer::a_transpose_moves_into_matmul[*: T=double]"
        - "ort_optimizer::a_gated_sigmoid_becomes_quick_gelu[T=double]"
      cause: unsupported
      culprit: [MatmulTransposeFusion, QuickGeluFusion]
      reason: This release fuses float64 nodes into one that has no float64 kernel.
    - check:
        - "ort_optimizer::matmul_and_add_become_gemm[x=2,0,3]"
        - "ort_optimizer::matmul_and_add_become_gemm[x=2,2,0 w=0,3]"
        - "ort_optimizer::two_reshapes_become_one[x=0,4 first=-1,2 second=4,0 zero=1]"
        - "ort_optimizer::two_reshapes_become_one[x=2,0 first=-1,2 second=0,3 zero=1]"
      cause: exception
      culprit: [MatMulAddFusion, ReshapeFusion]
      reason: This release writes a Reshape that takes a size of 0 for "as in the input".
    - check: "onnx_export::a_branch_returns_its_own_results[cond.outer_value.*]"
      cause: exception
      error: "no session: .*Exception during initialization"
      reason: The provider compiles the branches first, and then cannot read the If that holds them.
    - check: "ort_optimizer::batch_norm_folds_into_conv[in a branch]"
      cause: exception
      culprit: ConvBNFusion
      reason: In a branch, this release's fusion asks for the path of a model that was given as bytes.

    # onnx_export: integers
    - check:
        - "onnx_export::round_numbers_and_ties_survive[*-int64]"
        - "onnx_export::the_branches_*[prod.narrow-*]"
        - "onnx_export::the_branches_*[pow.wide-*]"
      cause: wrong_result
      error: '(with wide operands|prod\.narrow\(.*|pow\.wide\(.*): the kernel of \S+ on OpenVINOExecutionProvider'
      may_pass: true # a node that is left to the CPU provider is right
      reason: An int64 is cut to 32 bits, even by a node that only moves it.
    - check: onnx_export::mixed_dtypes_and_python_numbers_survive
      cause: wrong_result
      culprit: [Add, Sub, Mul, Mod, Clip, Where]
      error: "-8589934593.*on OpenVINOExecutionProvider"
      may_pass: true
      reason: An int64 is cut to 32 bits, even by a node that only moves it.
    - check:
        - "onnx_export::each_option_survives[sub-uint8]"
        - "onnx_export::each_option_survives[pow-int*]"
        - "onnx_export::mixed_dtypes_*[pow-*]"
      cause: wrong_result
      culprit: [Sub, Pow]
      error: got 0, expected 255|got 387420480, expected 387420489|got 40353608, expected 40353607
      reason: Integers are computed in float32, so they are rounded, and saturate where they should wrap.
    - check: "onnx_export::mixed_dtypes_and_python_numbers_survive[pow-*]"
      cause: wrong_result
      culprit: Pow
      error: 'pow\(int64.*on OpenVINOExecutionProvider: it does not follow'
      reason: Pow of an integer to a fraction is not what the model says.
    - check:
        - "onnx_export::each_option_survives[bitwise_left_shift-uint8]"
        - "onnx_export::each_option_survives[bitwise_right_shift-int32]"
      cause: wrong_result
      culprit: BitShift
      error: on OpenVINOExecutionProvider
      reason: A shift of signed integers, which the exporter casts to unsigned ones and back, is wrong.

    # onnx_export: rounding that changes the answer
    - check:
        - "onnx_export::round_numbers_and_ties_survive[div.*_rounding-int32]"
        - "onnx_export::round_numbers_and_ties_survive[div.floor_rounding-float16]"
        - "onnx_export::round_numbers_and_ties_survive[remainder-float16]"
      cause: wrong_result
      culprit: [Div, Div+Floor*]
      error: on OpenVINOExecutionProvider
      may_pass: true # the kernel is chosen by the processor
      reason: Div falls just short of a whole quotient, so its floor is one too low.
    - check: "onnx_export::round_numbers_and_ties_survive[fmod-float*]"
      cause: wrong_result
      culprit: Mod
      error: on OpenVINOExecutionProvider
      reason: Mod of floats goes through a rounded quotient, so near a multiple it is off by the divisor.
    - check: "onnx_export::round_numbers_and_ties_survive[*hardsigmoid-float16]"
      cause: wrong_result
      culprit: HardSigmoid
      error: 'on OpenVINOExecutionProvider: .*got 0\.000122\d*, expected 0 '
      reason: In float16, HardSigmoid rounds its slope, and so is not 0 at -3.
    - check: "onnx_export::round_numbers_and_ties_survive[logsumexp-float*]"
      cause: wrong_result
      culprit: ReduceLogSumExp
      error: "on OpenVINOExecutionProvider: .*got inf, expected"
      reason: ReduceLogSumExp does not subtract the largest value first, and overflows.
    - check: "onnx_export::each_way_to_resize_survives[interpolate.nearest.down_and_up-*]"
      cause: wrong_result
      culprit: Resize
      error: "on OpenVINOExecutionProvider: 46 of 184 "
      reason: As on the CPU, Resize divides by a rounded scale, and can take the pixel before the nearest.
    - check: "onnx_export::the_branches_*[fake_quantize.tensor-*]"
      cause: wrong_result
      culprit: QuantizeLinear
      error: on OpenVINOExecutionProvider
      reason: With an odd zero point, QuantizeLinear rounds a half to the other side.
    - check: "onnx_export::the_branches_*[to.narrower-*]"
      cause: wrong_result
      culprit: Cast*
      error: 'on OpenVINOExecutionProvider: .*\(error 0\.000'
      reason: A Cast to float16 and back does not round.

    # onnx_export: NaN and infinities
    - check: onnx_export::nan_and_infinities_survive
      cause: wrong_result
      culprit: [Min, Max, Clip, Relu, HardSigmoid, ArgMax, ArgMin, TopK, Exp, ReduceLogSumExp, LogSoftmax, SoftmaxCrossEntropyLoss]
      error: 'with NaN operands.*on OpenVINOExecutionProvider: .*got -?(\d\S*|inf), expected nan'
      may_pass: true
      reason: These kernels compare or clamp, and so turn a NaN into a number or an infinity.
    - check: "onnx_export::nan_and_infinities_survive[logcumsumexp-*]"
      cause: wrong_result
      culprit: [Exp, ReduceMax, "*+Exp+*"]
      error: "on OpenVINOExecutionProvider: .*, expected nan"
      reason: These kernels compare or clamp, and so turn a NaN into a number or an infinity.
    - check: "onnx_export::nan_and_infinities_survive[log_softmax*]"
      cause: wrong_result
      culprit: LogSoftmax
      error: "with infinite operands.*on OpenVINOExecutionProvider: .*got -inf, expected nan"
      reason: Beside an infinity, LogSoftmax gives minus infinity, where its definition gives NaN.
    - check: onnx_export::nan_and_infinities_survive
      cause: wrong_result
      culprit: [Greater, GreaterOrEqual]
      error: with NaN operands.*on OpenVINOExecutionProvider
      may_pass: true
      reason: Greater and GreaterOrEqual are true of a NaN.
    - check: ["onnx_export::nan_and_infinities_survive[all-*]", "onnx_export::nan_*[norm-*]"]
      cause: wrong_result
      culprit: Cast+Reduce*
      error: with NaN operands.*on OpenVINOExecutionProvider
      reason: Before a reduction, a Cast to bool takes NaN for false.
    - check: "onnx_export::nan_and_infinities_survive[fmod-*]"
      cause: wrong_result
      culprit: Mod
      error: with infinite operands.*got nan, expected
      reason: Mod by an infinity is NaN.
    - check: onnx_export::nan_and_infinities_survive
      cause: wrong_result
      culprit: [MaxPool, ReduceMax, Abs+ReduceMin*, Softmax]
      error: 'on OpenVINOExecutionProvider: .*got -?\d\S*, expected nan'
      may_pass: true
      reason: These kernels give a number where their operand holds a NaN.
    - check: onnx_export::nan_and_infinities_survive
      cause: wrong_result
      culprit: [MaxPool, ReduceMax]
      error: 'on OpenVINOExecutionProvider: .*got -3\.40282347e\+38, expected -inf'
      may_pass: true
      reason: The largest of nothing but minus infinity is the lowest float.
    - check: "onnx_export::nan_and_infinities_survive[argm??-float32]"
      cause: wrong_result
      culprit: [ArgMax, ArgMin]
      error: with NaN operands
      reason: As on the CPU, ArgMax and ArgMin pass over a NaN, where torch points at it.
    - check: "onnx_export::the_branches_*[addmm.ignored_nan-*]"
      cause: wrong_result
      culprit: Gemm
      error: "on OpenVINOExecutionProvider: .*got nan"
      reason: With a beta of 0, Gemm still reads C, which ONNX's reference and the CPU provider do not.

    # onnx_export: other wrong values
    - check:
        - "onnx_export::each_option_survives[*.avg_pool?d-float32]"
        - "onnx_export::sizes_of_one_*[*.avg_pool2d-float32]"
        - "onnx_export::other_opsets_*[*.avg_pool?d-float32]"
      cause: wrong_result
      culprit: AveragePool
      error: '(ceil_mode=True|\), True, (True|False)).*on OpenVINOExecutionProvider'
      reason: With ceil_mode, AveragePool keeps a window that starts in the padding, or counts too much.
    - check:
        - "onnx_export::each_option_survives[*.max_pool?d-float32]"
        - "onnx_export::sizes_of_one_*[*.max_pool?d-float32]"
        - "onnx_export::other_opsets_*[*.max_pool1d-float32]"
      cause: wrong_result
      culprit: MaxPool
      may_pass: true # in three dimensions no call has such a window
      error: ceil_mode=True.*on OpenVINOExecutionProvider.*got shape
      reason: >-
        With ceil_mode, MaxPool keeps a last window that starts in the padding. So does ONNX's shape
        inference at this opset, but neither torch nor the CPU provider.
    - check: "onnx_export::sizes_of_one_*[repeat_interleave-*]"
      cause: wrong_result
      error: 'repeats=0.*on OpenVINOExecutionProvider: got shape \(24,\)'
      reason: Expand to an axis of size 0 leaves it at 1.
    - check: "onnx_export::two_draws_*[normal.of_means]"
      error: the two draws are one
      reason: Two RandomNormalLike nodes with one input give the same numbers.

    # onnx_export: the provider takes a node, and then fails on it
    - check: ["onnx_export::empty_operands_survive[topk-float32]", "onnx_export::empty_*[einsum-*]"]
      cause: crash
      reason: TopK or Einsum of an empty tensor ends in SIGFPE.
    - check:
        - "onnx_export::each_option_survives[index_add-*]"
        - "onnx_export::each_option_survives[index_put-*]"
        - "onnx_export::a_dynamic_export_*[index_*]"
        - "onnx_export::the_branches_*[index_put.accumulate-*]"
      cause: exception
      culprit: ScatterND
      error: "Unsupported value of attribute: `reduction`"
      reason: The provider takes ScatterND's reductions, and refuses them when it is too late.
    - check:
        - "onnx_export::other_opsets_*[*.scaled_dot_product_attention-*]"
        - "onnx_export::attention_survives_as_one_node[*.padded-*]"
        - "onnx_export::attention_survives_as_one_node[*.biased-*]"
      cause: exception
      culprit: Attention
      error: "does not support the following ONNX operations: Attention"
      reason: The provider takes Attention, which OpenVINO lacks.
    - check:
        - "onnx_export::each_option_survives[m??.reduction_with_dim-float32]"
        - "onnx_export::each_option_survives[sort-float32]"
      cause: exception
      error: node not found in graph cache
      reason: A graph does not load if one of its outputs is a constant.
    - check:
        - "onnx_export::each_option_survives[is???inf-int64]"
        - "onnx_export::each_option_survives[histc-float32]"
        - "onnx_export::mixed_dtypes_*[bitwise_right_shift-int64]"
      cause: exception
      error: the graph is not acyclic
      reason: The provider takes nodes on both sides of one that it leaves, and so makes a cycle.
    - check:
        - "onnx_export::each_option_survives[bincount-int64]"
        - "onnx_export::each_option_survives[nn.functional.embedding_bag-float32]"
        - "onnx_export::the_branches_*[atleast_3d-*]"
        - "onnx_export::each_layer_*[embedding_bag.*]"
      cause: exception
      error: Indices rank and data rank|operation with dynamic rank
      reason: OpenVINO refuses a value whose rank it cannot work out in advance.
    - check:
        - "onnx_export::empty_operands_survive[all-*]"
        - "onnx_export::empty_operands_survive[any-*]"
        - "onnx_export::empty_operands_survive[count_nonzero-*]"
        - "onnx_export::empty_operands_survive[repeat-*]"
      cause: exception
      error: "Can't set the input tensor|Tensor data equal nullptr|equal 0 cannot be broadcasted"
      reason: The provider mistakes the shape of an empty tensor, or refuses it for having no data.
    - check: "onnx_export::a_dynamic_export_*[*.group_norm-*]"
      cause: exception
      culprit: Unsqueeze
      error: "'axes' input is mandatory"
      reason: Unsqueeze refuses an empty list of axes.
    - cause: crash
      culprit: OneHot
      reason: OneHot crashes.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[onehot_negative_indices empty]
    - cause: crash
      culprit: TopK
      reason: TopK crashes.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[top_k_smallest empty]
    - cause: wrong_result
      culprit: Abs
      reason: Abs gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[abs wide]
    - cause: wrong_result
      culprit: ArgMax
      reason: ArgMax gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[argmax_keepdims_random_select_last_index wide]
    - cause: wrong_result
      culprit: ArgMin
      reason: ArgMin gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[argmin_keepdims_random_select_last_index one last wide]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[argmin_keepdims_random_select_last_index wide]
    - cause: wrong_result
      culprit: Clip
      reason: Clip gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[clip_default_inbounds wide long]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{clip special wide,clip wide,clip_default_inbounds one last special}]
    - cause: wrong_result
      culprit: Equal
      reason: Equal gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[equal wide]
    - cause: wrong_result
      culprit: Exp
      reason: Exp gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[exp special]
    - cause: wrong_result
      culprit: Greater
      reason: Greater gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{greater special,greater wide long,greater wide}]
    - cause: wrong_result
      culprit: GreaterOrEqual
      reason: GreaterOrEqual gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[greater_equal wide]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{greater_equal long special,greater_equal special,greater_equal wide int32}]
    - cause: wrong_result
      culprit: HardSigmoid
      reason: HardSigmoid gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[hardsigmoid special]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{hardsigmoid alpha=0.25 special,hardsigmoid beta=-1.5 special}]
    - cause: wrong_result
      culprit: LRN
      reason: LRN gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{lrn bias=0.25 float16,lrn bias=0.25}]
    - cause: wrong_result
      culprit: Less
      reason: Less gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[less wide]
    - cause: wrong_result
      culprit: LessOrEqual
      reason: LessOrEqual gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[less_equal wide]
    - cause: wrong_result
      culprit: LogSoftmax
      reason: LogSoftmax gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[logsoftmax_axis_0 special]
    - cause: wrong_result
      culprit: LpNormalization
      reason: LpNormalization gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{l1normalization_axis_last axis=0 float16,l1normalization_axis_last axis=0}]
    - cause: wrong_result
      culprit: LpPool
      reason: LpPool gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[lppool_2d_dilations auto_pad=SAME_LOWER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[lppool_2d_dilations auto_pad=SAME_UPPER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[lppool_2d_dilations dilations=2,4 auto_pad=SAME_LOWER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[lppool_2d_dilations signed auto_pad=SAME_UPPER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[lppool_2d_dilations strides=1,3 auto_pad=SAME_UPPER]
    - cause: wrong_result
      culprit: Max
      reason: Max gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{max_example special,max_example wide}]
    - cause: wrong_result
      culprit: MaxPool
      reason: MaxPool gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_with_argmax_2d_precomputed_strides dilations=1,3]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_with_argmax_2d_precomputed_strides dilations=2,1]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_with_argmax_2d_precomputed_strides far strides=2,4]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_with_argmax_2d_precomputed_strides kernel_shape=2,4]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_with_argmax_2d_precomputed_strides kernel_shape=3,2]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_with_argmax_2d_precomputed_strides one last auto_pad=SAME_LOWER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_with_argmax_2d_precomputed_strides pads=1,0,0,0 strides=3,2]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_with_argmax_2d_precomputed_strides pads=1,0,0,0]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_with_argmax_2d_precomputed_strides strides=2,4]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_with_argmax_2d_precomputed_strides strides=3,2 auto_pad=SAME_LOWER]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[maxpool_with_argmax_2d_precomputed_strides strides=3,2]
    - cause: wrong_result
      culprit: Min
      reason: Min gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{min_example lone data_1 special,min_example lone data_1 wide}]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{min_example special,min_example wide}]
    - cause: wrong_result
      culprit: Neg
      reason: Neg gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[neg wide]
    - cause: wrong_result
      culprit: Pad
      reason: Pad gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[wrap_pad first pads=5]
    - cause: wrong_result
      culprit: ReduceL1
      reason: ReduceL1 gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_l1_negative_axes_keep_dims_example empty axes=-2]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_l1_negative_axes_keep_dims_example empty]
    - cause: wrong_result
      culprit: ReduceL2
      reason: ReduceL2 gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_l2_negative_axes_keep_dims_example empty]
    - cause: wrong_result
      culprit: ReduceLogSumExp
      reason: ReduceLogSumExp gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_log_sum_exp_negative_axes_keepdims_example empty]
    - cause: wrong_result
      culprit: ReduceMax
      reason: ReduceMax gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_max_negative_axes_keepdims_example empty]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_max_negative_axes_keepdims_example wide]
    - cause: wrong_result
      culprit: ReduceMean
      reason: ReduceMean gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_mean_negative_axes_keepdims_example empty]
    - cause: wrong_result
      culprit: ReduceMin
      reason: ReduceMin gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_min_negative_axes_keepdims_example axes=1 wide]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_min_negative_axes_keepdims_example empty long]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_min_negative_axes_keepdims_example empty]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_min_negative_axes_keepdims_example wide]
    - cause: wrong_result
      culprit: ReduceProd
      reason: ReduceProd gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_prod_negative_axes_keepdims_example empty]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_prod_negative_axes_keepdims_example long empty]
    - cause: wrong_result
      culprit: ReduceSum
      reason: ReduceSum gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_sum_empty_axes_input_noop empty constants]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_sum_empty_axes_input_noop empty float64]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_sum_empty_axes_input_noop int32 empty]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_sum_empty_axes_input_noop special empty]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_sum_negative_axes_keepdims_example empty]
    - cause: wrong_result
      culprit: ReduceSumSquare
      reason: ReduceSumSquare gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_sum_square_negative_axes_keepdims_example empty]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reduce_sum_square_negative_axes_keepdims_example float64 empty]
    - cause: wrong_result
      culprit: Relu
      reason: Relu gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[relu special]
    - cause: wrong_result
      culprit: Resize
      reason: Resize gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_tf_crop_and_resize_extrapolation_value keep_aspect_ratio_policy=not_smaller]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_tf_crop_and_resize_extrapolation_value sizes=0 keep_aspect_ratio_policy=not_smaller]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_tf_crop_and_resize_extrapolation_value sizes=4]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_upsample_sizes_nearest_ceil_half_pixel keep_aspect_ratio_policy=not_larger]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_upsample_sizes_nearest_ceil_half_pixel keep_aspect_ratio_policy=not_smaller]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_upsample_sizes_nearest_ceil_half_pixel tied keep_aspect_ratio_policy=not_smaller]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_upsample_sizes_nearest_floor_align_corners cubic_coeff_a=0.25 keep_aspect_ratio_policy=not_smaller]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_upsample_sizes_nearest_floor_align_corners keep_aspect_ratio_policy=not_larger]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_upsample_sizes_nearest_floor_align_corners keep_aspect_ratio_policy=not_smaller]
    - cause: wrong_result
      culprit: ReverseSequence
      reason: ReverseSequence gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[reversesequence_batch float64]
    - cause: wrong_result
      culprit: Sign
      reason: Sign gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[sign wide]
    - cause: wrong_result
      culprit: Softmax
      reason: Softmax gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[softmax_axis_0 special]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[{softmax_axis_0 one last special,softmax_axis_0 special axis=-2}]
    - cause: wrong_result
      culprit: ThresholdedRelu
      reason: ThresholdedRelu gives a wrong result.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[thresholdedrelu special]
    - cause: exception
      culprit: Resize
      symptom: "Fail: [ONNXRuntimeError] : # : FAIL : Non-zero status code returned while running # node. Name:'#' Status Message: #:# a"
      reason: Resize raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_upsample_sizes_nearest_ceil_half_pixel first sizes=6]
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[resize_upsample_sizes_nearest_floor_align_corners first sizes=6]
    - cause: exception
      culprit: Split
      symptom: "Fail: [ONNXRuntimeError] : # : FAIL : Exception during initialization: #:# onnxruntime::openvino_ep::BasicBackend::Basic"
      reason: Split raises an error.
      accepted:
        - onnx_operators::each_operator_gives_what_onnx_defines_for_a_changed_test[split_2d_uneven_split_opset18 axis=-1]
