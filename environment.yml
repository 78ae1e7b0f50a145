# micromamba create -f environment.yml, then: make run PYTHON=python
name: proofbook
channels:
  - conda-forge
dependencies:
  - python 3.13
  - pytorch >=2.13
  - jupyterlab
  - nbval
  - papermill
  - matplotlib-base
  - mpmath
  - scipy
  - pip
  - pip:
      # conda-forge's builds of these three lag behind, and have bugs that turn the workbook red.
      - onnx
      - onnxscript
      - onnxruntime
      - --constraint constraints.txt
      - --editable .
