# Every target makes the environment it needs, outside the checkout, when that is missing or out of date.
HOME_DIR ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/entropia
CONDA ?= $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))

# `make test QGIS=3.40` works in a second environment: the same packages around another QGIS.
QGIS ?=
ENV := $(HOME_DIR)/env$(if $(QGIS),-qgis$(QGIS))
PEERS := $(HOME_DIR)/peers
PEERS_FILE := test/benchmarks/peers.yml
stamp = $(1)/.made-from-$(firstword $(shell cksum $(2)))
ENV_READY := $(call stamp,$(ENV),environment.yml)
PEERS_READY := $(call stamp,$(PEERS),$(PEERS_FILE))
WINDOWS := $(HOME_DIR)/windows
WINDOWS_READY := $(call stamp,$(WINDOWS),test/platforms/windows.txt)
OLDEST_READY := $(foreach name,oldest-python oldest-qgis,$(call stamp,$(HOME_DIR)/$(name),test/platforms/$(name).yml))
# numba misses an edit to a kernel in another file, so each state of the code has a cache of its own.
KERNELS = $(HOME_DIR)/kernels/$(firstword $(shell find algorithms -name '*.py' | sort | xargs cat | cksum))

inside = $(CONDA) run $(if $(filter conda,$(notdir $(CONDA))),--no-capture-output) -p $(1)
# PYTHONSAFEPATH keeps this folder's processing/ from hiding the one in QGIS.
HEADLESS := PYTHONSAFEPATH=1 QT_QPA_PLATFORM=offscreen
RUN := $(HEADLESS) $(call inside,$(ENV))
# Tests compile anew, since numba misses edits to kernels in other files.
FRESH_CACHE = cache=$$(mktemp -d) && trap 'rm -rf $$cache' EXIT && export NUMBA_CACHE_DIR=$$cache

define create
	@test -n "$(CONDA)" || { echo "Install micromamba, mamba or conda first."; exit 1; }
	rm -rf $(1)
	$(CONDA) env create --quiet --yes -p $(1) -f $(2)
	touch $@
endef

.PHONY: demo test test-windows test-oldest lint zip manual translate bench env

demo: $(ENV_READY) ## Map the samples into demo/
	NUMBA_CACHE_DIR=$(KERNELS) $(RUN) python tools/demo.py demo

test: $(ENV_READY) ## ARGS go to pytest.
	$(FRESH_CACHE) && $(RUN) pytest -q $(ARGS)

test-windows: $(ENV_READY) $(WINDOWS_READY) ## The array and staging tests on Windows Python, under Wine
	$(FRESH_CACHE) && export ENTROPIA_LINUX_RESULTS=$$cache/linux.npz PYTHONSAFEPATH=1 && \
		$(RUN) python test/platforms/workloads.py $$ENTROPIA_LINUX_RESULTS && NUMBA_CACHE_DIR=Z:$$cache/windows \
		tools/windows.sh run $(WINDOWS) -m pytest -q -p no:cacheprovider $(or $(ARGS),test/algorithms test/platforms)

test-oldest: $(OLDEST_READY) ## The tests on the oldest versions that Entropia claims
	$(FRESH_CACHE) && $(call inside,$(HOME_DIR)/oldest-python) pytest -q test/algorithms $(ARGS)
	$(FRESH_CACHE) && $(HEADLESS) $(call inside,$(HOME_DIR)/oldest-qgis) pytest -q test/processing $(ARGS)

lint: $(ENV_READY) ## mypy needs the package under its own name, whatever the checkout is called.
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	link=$$(mktemp -d) && trap 'rm -rf $$link' EXIT && ln -s "$(CURDIR)" $$link/entropia && cd $$link && \
		$(RUN) mypy --config-file entropia/pyproject.toml --cache-dir $(HOME_DIR)/mypy -p entropia

# Many shells export EMAIL. Only one that is given on make's command line may be published.
given = $(if $(filter command line,$(origin $(1))),$($(1)))
zip: $(ENV_READY) ## The installable plugin, in dist/. EMAIL, REPOSITORY and TRACKER go into its metadata.
	$(RUN) python tools/package.py dist/entropia.zip \
		--email="$(call given,EMAIL)" --repository="$(call given,REPOSITORY)" --tracker="$(call given,TRACKER)"

manual: $(ENV_READY) ## The manual as HTML, in help/. It fails on a broken link.
	$(RUN) python tools/manual.py

translate: $(ENV_READY) ## Bring resources/i18n up to date with the code. ARGS name new languages: ARGS=pt_BR
	$(RUN) python tools/translate.py $(ARGS)

bench: $(ENV_READY) $(PEERS_READY) ## ARGS pick workloads: make bench ARGS="K1 B1"
	NUMBA_CACHE_DIR=$(KERNELS) ENTROPIA_PEERS="$(call inside,$(PEERS))" $(RUN) python test/benchmarks/run.py $(ARGS)

env: $(ENV_READY)

$(ENV_READY):
	mkdir -p $(HOME_DIR)
	sed '$(if $(QGIS),s/- qgis .*/- qgis $(QGIS).*/)' environment.yml > $(ENV).yml
	$(call create,$(ENV),$(ENV).yml)

$(WINDOWS_READY): | $(ENV_READY)
	tools/windows.sh create $(WINDOWS) $(CONDA) $(ENV)/bin/python
	touch $@

$(OLDEST_READY):
	$(call create,$(@D),test/platforms/$(notdir $(@D)).yml)

$(PEERS_READY):
	$(call create,$(PEERS),$(PEERS_FILE))
