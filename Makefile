PYTHON ?= python3
BIN := .venv/bin
# Every extra but the local judge: for Linux, the default build of PyTorch brings gigabytes of CUDA.
ALL_EXTRAS = $(shell $(PYTHON) -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['optional-dependencies'])")
EXTRAS = $(addprefix --extra ,$(filter-out judge,$(ALL_EXTRAS)))

.PHONY: demo test lint pins

demo: .venv/installed
	$(BIN)/proofweave verify examples/slip.yaml examples/dose.yaml || [ $$? -eq 1 ]

test: .venv/installed-dev
	$(BIN)/python -m pytest -q -n auto $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Pin every dependency anew, after a change to pyproject.toml.
pins: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 $(EXTRAS) --group dev --no-header --no-annotate \
		pyproject.toml --output-file constraints.txt

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt --editable . \
		--requirements pyproject.toml $(EXTRAS) --group dev
	touch $@
