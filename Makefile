# Each command is a script in tests/harness/commands, whose header is its help.
COMMANDS := help new listen add use test watch run debug shrink stress table paste list sync check lint bench clean
VARIABLES := P CASE SUBTEST INPUTS FILE JOBS N SEED SIZE SHRINK URL EXT HELPERS BLOCKS FROM PORT OPEN DEBUGGER FORCE

# bins/Makefile sets this, so that the commands work from there too.
ifneq ($(origin CALLED_FROM),file)
CALLED_FROM :=
endif
export CALLED_FROM

# A variable counts only on the command line, and reaches the script as typed: make must not expand it.
define pass_as_text
ifeq ($$(origin $1),command line)
override $1 := $$(value $1)
else
override $1 :=
endif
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
GIVEN := $(foreach name,$(.VARIABLES),$(if $(filter command line,$(origin $(name))),$(name)))
export OTHER_VARIABLES := $(strip $(GIVEN))
export OUR_VARIABLES := $(VARIABLES)
export OUR_COMMANDS := $(COMMANDS)
export GIVEN_COMMANDS := $(MAKECMDGOALS)

.PHONY: $(COMMANDS)
.NOTPARALLEL:

$(COMMANDS):
	@$(if $(CALLED_FROM),cd .. && exec )bash tests/harness/commands/$@.sh
