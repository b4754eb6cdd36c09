# THEMATIC_ROS_DISTRO picks the ROS wheels: kilted (the default), jazzy or none.
# Without it, a sourced ROS is used instead, and colcon builds the messages.
SOURCED := $(if $(THEMATIC_ROS_DISTRO),,$(ROS_DISTRO))
PYTHON ?= python3
VENV ?= .venv
EXTRAS ?= dev,train
# The English is not upstream: without a translation in the data folder, set TRADR=tradr:de.
TRADR ?= tradr:de tradr:en
# SCOUT's orders with their commands are not upstream either. Without them, those rules stay.
ORDERS ?= $(if $(THEMATIC_DATA),$(wildcard $(THEMATIC_DATA)/scout-orders))
# Nor is DSTC2 fetched. Without it, the weights for a confidence and an n-best list stay.
DSTC2 ?= $(if $(THEMATIC_DATA),$(wildcard $(THEMATIC_DATA)/dstc2))
BIN := $(VENV)/bin
RUN := $(if $(SOURCED),. $(BIN)/activate && )$(BIN)
# Named after its options, so that changing one installs again.
INSTALLED := $(VENV)/installed-$(THEMATIC_ROS_DISTRO)$(SOURCED:%=sourced-%)-$(EXTRAS)

.PHONY: setup demo test test-launch test-wheel lint models

setup: $(INSTALLED)

# Python edits apply at once; messages and launch files need a new install.
$(INSTALLED): setup.py CMakeLists.txt package.xml NOTICE \
		$(wildcard msg/* launch/*.py config/*.yaml examples/*.py)
	@sh tools/check_system.sh '$(PYTHON)' '$(VENV)'
	$(PYTHON) -m venv $(if $(SOURCED),--system-site-packages )$(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$(EXTRAS)]'
ifneq ($(SOURCED),)
	colcon --log-base $(VENV)/log build --paths . --symlink-install \
		--build-base $(VENV)/build --install-base $(VENV)/install
	echo '. "$(abspath $(VENV))/install/local_setup.sh"' >> $(BIN)/activate
endif
	touch '$@'

demo: setup
	$(RUN)/thematic demo

test: setup
	$(RUN)/pytest --numprocesses auto --maxprocesses 4

test-launch: setup
	$(RUN)/pytest test/launch

# Follows the README and the tutorial from a wheel, which is built from the sdist. It takes minutes.
test-wheel:
	rm -rf .venv-wheel
	$(PYTHON) -m venv .venv-wheel
	.venv-wheel/bin/pip install --quiet build pytest hypothesis setuptools
	.venv-wheel/bin/pyproject-build --outdir .venv-wheel/dist
	.venv-wheel/bin/pip install --quiet .venv-wheel/dist/*.whl
	.venv-wheel/bin/pytest test/test_readme.py test/test_tutorial.py test/test_packaging.py

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict thematic_ros

# In this order: the model learns on what the classifiers hear.
models: setup
	$(BIN)/thematic data fetch all
	$(BIN)/thematic train understanding
	$(BIN)/thematic learn apollo17 scout $(TRADR) --rules default -o config/models/default.yaml
	$(if $(ORDERS),$(BIN)/thematic train commands $(ORDERS) --mission $(ORDERS)/catalogue.yaml \
		-o config/models/default.yaml)
	$(BIN)/thematic train cues
	$(BIN)/thematic train language-model
	$(if $(DSTC2),$(BIN)/thematic train evidence)
