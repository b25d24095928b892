# Each command is a script in tests/harness, whose header is its help.
COMMANDS := help new listen add test watch run stress paste sync check lint bench clean
VARIABLES := P CASE INPUTS JOBS N SEED SIZE URL HELPERS FROM PORT FORCE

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

.PHONY: $(COMMANDS)
.NOTPARALLEL:

help:
	@bash tests/harness/help.sh $(COMMANDS)

$(filter-out help,$(COMMANDS)):
	@bash tests/harness/$@.sh
