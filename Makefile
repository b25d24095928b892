# `make help` describes the commands, and docs/design.md how they work.
COMMANDS := help new listen add use test watch run debug shrink stress table paste list sync check lint bench clean
VARIABLES := P CASE SUBTEST INPUTS FILE JOBS N SEED SIZE NEAR SHRINK URL EXT HELPERS BLOCKS FROM PORT OPEN DEBUGGER FORCE

# bins/Makefile sets this, so that the commands work from there too.
ifneq ($(origin CALLED_FROM),file)
CALLED_FROM :=
endif
export CALLED_FROM

# The referee refuses those that the command does not take, and typos.
export GIVEN_COMMANDS := $(MAKECMDGOALS)
export GIVEN_VARIABLES := $(strip $(foreach name,$(.VARIABLES),$(if $(filter command line,$(origin $(name))),$(name))))

# A variable counts only on the command line, and reaches the script as typed: make must not expand it.
define pass_as_text
override $1 := $$(if $$(filter $1,$$(GIVEN_VARIABLES)),$$(value $1))
export $1
endef
$(foreach name,$(VARIABLES),$(eval $(call pass_as_text,$(name))))
MAKEOVERRIDES :=
MAKEFLAGS += --no-builtin-rules --no-print-directory

# A typo must stop everything: without its P, a command would act on another problem.
STRAYS := $(filter-out $(COMMANDS),$(MAKECMDGOALS))
COMMAND := $(firstword $(filter $(COMMANDS),$(MAKECMDGOALS)))
ifneq ($(STRAYS),)
ifneq ($(COMMAND),)
$(error '$(firstword $(STRAYS))' is not a command; did you mean: make $(COMMAND) P=$(firstword $(STRAYS)))
endif
$(error '$(firstword $(STRAYS))' is not a command; the commands are: $(COMMANDS))
endif

.PHONY: $(COMMANDS)
.NOTPARALLEL:

SCRIPTS := $(if $(CALLED_FROM),cd .. && exec )bash tests/harness/scripts
.DEFAULT_GOAL := help

test stress:
	@$(SCRIPTS)/each_solution.sh $@

new add use watch run debug shrink table paste list sync:
	@$(SCRIPTS)/referee.sh $@

help listen check lint bench clean:
	@$(SCRIPTS)/$@.sh
