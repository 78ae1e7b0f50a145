# PYTHON=path/to/python uses that environment as it is, in place of .venv.
PYTHON = .venv/bin/python
PARAMS = cpu
NOTEBOOKS =
ARGS =
CONDA = $(or $(shell command -v micromamba),$(error This profile needs micromamba on the PATH))

ifeq ($(PYTHON),.venv/bin/python)
ENV = .venv/.installed
# A profile with a recipe gets an environment of its own, which .venv/bin/proofbook then uses.
RECIPES = $(wildcard $(patsubst %,params/environments/%.txt,$(basename $(notdir $(PARAMS)))))
OWN_ENVS = $(RECIPES:params/environments/%.txt=.envs/%/.installed)
# JupyterLab's kernels run in the first of those.
LAB_ENV = $(patsubst %/.installed,%,$(firstword $(OWN_ENVS)))
endif
PROOFBOOK = $(PYTHON) -m proofbook
INTERPRETER = $(shell $(PYTHON) -c "import sys; print(sys.executable)")
export ORT_DISABLE_TELEMETRY ?= 1

.PHONY: help run env lab test lint baseline bench nbdime install

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-10s %s\n", $$1, $$2}' Makefile
	@echo
	@echo '  PARAMS="cuda sim"    profiles for run, env and lab, by name or path'
	@echo '  NOTEBOOKS=fx_graph   notebooks for run and baseline; the default is all'
	@echo '  ARGS="-k float16"    more arguments for run or lab'
	@echo '  PYTHON=python3       an existing environment, in place of .venv'

run: env ## Execute the notebooks, and write a folder of evidence under runs/
	@$(PROOFBOOK) run $(NOTEBOOKS) $(addprefix --params ,$(PARAMS)) $(ARGS)

env: $(ENV) $(OWN_ENVS) ## Only set up what run needs for the profiles

lab: env ## Open the notebooks in JupyterLab, starting with a five-minute tour
	$(if $(LAB_ENV),$(LAB_ENV)/bin/python -m ipykernel install --prefix $(LAB_ENV)/lab \
	  --display-name "Python 3 ($(notdir $(LAB_ENV)))")
	$(if $(LAB_ENV),JUPYTER_PATH="$(CURDIR)/$(LAB_ENV)/lab/share/jupyter") $(PYTHON) -m jupyterlab \
	  --ServerApp.root_dir=. --LabApp.default_url=/lab/tree/notebooks/start_here.ipynb \
	  $(addprefix --ContentsManager.hide_globs=,survivors __pycache__) $(ARGS)

test: lint ## Lint, test the package, and compare every notebook with its stored outputs
	OMP_NUM_THREADS=1 $(PYTHON) -m pytest --numprocesses auto --maxprocesses 8 notebooks tests

lint: $(ENV) ## Run ruff, mypy and the rules on imports
	$(PYTHON) -m ruff check
	$(PYTHON) -m ruff format --check
	$(PYTHON) -m mypy
	$(PYTHON) -c 'from importlinter.cli import lint_imports_command as lint; lint()'

baseline: $(ENV) ## Refresh the notebooks' stored outputs
	@$(PROOFBOOK) baseline $(NOTEBOOKS)

bench: $(ENV) ## Measure the runner against its yardsticks; ARGS=split for one row
	$(PYTHON) benchmarks/runner.py $(ARGS)

nbdime: $(ENV) ## Have git diff and merge notebooks cell by cell, in this clone
	git config diff.jupyternotebook.command "'$(INTERPRETER)' -m nbdime.vcs.git.diffdriver diff"
	git config merge.jupyternotebook.driver \
	  "'$(INTERPRETER)' -m nbdime.vcs.git.mergedriver merge %O %A %B %L %P"

install: $(ENV) ## With PYTHON=..., add Proofbook and its tools; torch and onnxruntime are left alone
	$(PYTHON) -m pip install --editable '.[dev]'

.venv/.installed: pyproject.toml constraints.txt
	python3 -m venv .venv
	.venv/bin/python -m pip install --quiet --requirement constraints.txt --editable '.[dev]'
	@touch $@

# NAME.txt is for pip. If they exist, NAME.yml first gets drivers or another torch from conda-forge,
# and NAME.pth sets variables whenever that Python starts.
.SECONDEXPANSION:
.envs/%/.installed: params/environments/%.txt $$(wildcard params/environments/$$*.*) pyproject.toml constraints.txt
	rm -rf $(@D)
	$(if $(filter %.yml,$^),$(CONDA) create --yes --quiet --prefix ./$(@D) --file $(filter %.yml,$^),python3 -m venv $(@D))
	sed '/^torch=/d' constraints.txt > $(@D)/constraints.txt
	$(@D)/bin/python -m pip install --quiet --constraint $(@D)/constraints.txt --requirement $< --editable .
	$(if $(filter %.pth,$^),cp $(filter %.pth,$^) $(@D)/lib/python3.??/site-packages/)
	@touch $@
