GAMES := gounki demineur awale morpion mastermind
PROGRAMS := $(GAMES) ludotheque
# Under a name that starts with pbrain-, morpion is a Gomocup engine.
BRAIN := pbrain-ludotheque

PREFIX ?= /usr/local
CARGO ?= cargo
FUZZ_SECONDS ?= 300
CARGO_TARGET_DIR ?= target
SOURCES := Cargo.toml Cargo.lock $(shell find src -type f)

BIN := $(DESTDIR)$(PREFIX)/bin
SHARE := $(DESTDIR)$(PREFIX)/share

HAS_CC := command -v cc >/dev/null 2>&1
HAS_NCURSES := echo '\#include <ncurses.h>' | cc $$CFLAGS $$(pkg-config --cflags ncursesw 2>/dev/null) -E - >/dev/null 2>&1
GET_RUST := curl --proto '=https' -sSf https://sh.rustup.rs | sh

# The ncurses crate starts ncurses to read its constants, and does not build if TERM is unknown.
export TERM := $(shell tput longname >/dev/null 2>&1 && echo "$$TERM" || echo xterm)

.PHONY: all test fuzz lint bench pictures install uninstall clean deps help toolchain
.NOTPARALLEL:

all: $(PROGRAMS) $(BRAIN) ## build the five games and their menu, here

# Cargo does not touch a program that is up to date, so a stamp records the build.
$(CARGO_TARGET_DIR)/release/.built: $(SOURCES)
	@$(MAKE) --no-print-directory toolchain
	$(CARGO) build --release --locked --target-dir $(CARGO_TARGET_DIR)
	@touch $@

$(PROGRAMS): $(CARGO_TARGET_DIR)/release/.built
	@rm -f $@
	cp $(CARGO_TARGET_DIR)/release/$@ $@

$(BRAIN): | morpion
	ln -sf morpion $@

test: toolchain ## run every test
	$(CARGO) test --locked

fuzz: toolchain ## feed each parser changed inputs for FUZZ_SECONDS; PARSER=name picks some
	FUZZ_SECONDS=$(FUZZ_SECONDS) $(CARGO) test --locked --test fuzz -- --show-output $(PARSER)

lint: toolchain ## check the format, the types, the lints and the documentation
	$(CARGO) fmt --check
	$(CARGO) check --locked
	$(CARGO) clippy --locked --all-targets -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked --lib --no-deps

bench: all ## print every game's figures
	@for game in $(GAMES); do ./$$game --bench && echo || exit 1; done

pictures: toolchain ## draw the README's pictures again, from the real screens
	$(CARGO) test --locked --test shared -- --ignored pictures

install: all ## install the games, manual pages and completions under DESTDIR and PREFIX
	mkdir -p "$(BIN)" "$(SHARE)/man/man6" "$(SHARE)/man/fr/man6" \
		"$(SHARE)/bash-completion/completions" "$(SHARE)/zsh/site-functions"
	install -m 755 $(PROGRAMS) "$(BIN)"
	ln -sf morpion "$(BIN)/$(BRAIN)"
	umask 022; for game in $(PROGRAMS); do \
		./$$game --lang en --print man >"$(SHARE)/man/man6/$$game.6" && \
		./$$game --lang fr --print man >"$(SHARE)/man/fr/man6/$$game.6" && \
		./$$game --lang en --print bash >"$(SHARE)/bash-completion/completions/$$game" && \
		./$$game --lang en --print zsh >"$(SHARE)/zsh/site-functions/_$$game" || exit 1; \
	done

uninstall: ## remove what install put there; saved games stay
	rm -f "$(BIN)/$(BRAIN)"
	for game in $(PROGRAMS); do \
		rm -f "$(BIN)/$$game" "$(SHARE)/man/man6/$$game.6" "$(SHARE)/man/fr/man6/$$game.6" \
			"$(SHARE)/bash-completion/completions/$$game" "$(SHARE)/zsh/site-functions/_$$game"; \
	done

clean: ## remove all that was built
	rm -rf $(PROGRAMS) $(BRAIN) target

deps: ## install the system packages that are missing: a C compiler and the ncurses headers
	@if command -v apt-get >/dev/null; then \
		compiler="gcc libc6-dev"; headers=libncurses-dev; refresh="apt-get update"; install="apt-get install -y --no-install-recommends"; \
	elif command -v dnf >/dev/null; then \
		compiler=gcc; headers=ncurses-devel; install="dnf install -y"; \
	elif command -v pacman >/dev/null; then \
		compiler=gcc; headers=ncurses; install="pacman -S --needed --noconfirm"; \
	elif command -v brew >/dev/null; then \
		compiler=gcc; headers=ncurses; install="brew install"; \
	fi; \
	missing=; \
	if $(HAS_CC); then $(HAS_NCURSES) || missing="$$headers "; \
	elif [ -e /usr/include/ncurses.h ]; then missing="$$compiler "; \
	else missing="$$compiler $$headers"; fi; \
	if [ -z "$$missing" ]; then echo "No system package is missing."; exit 0; fi; \
	if [ -z "$$install" ]; then echo "Found none of apt, dnf, pacman and brew: install a C compiler and the ncurses headers." >&2; exit 1; fi; \
	sudo=; [ "$$(id -u)" = 0 ] || [ "$$install" = "brew install" ] || sudo="sudo "; \
	for command in $${refresh:+"$$refresh"} "$$install $$missing"; do \
		echo "$$sudo$$command"; $$sudo $$command || exit 1; \
	done

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile

toolchain:
	@command -v $(CARGO) >/dev/null || { echo "cargo is missing. Install Rust with: $(GET_RUST)" >&2; exit 1; }
	@$(HAS_CC) && $(HAS_NCURSES) || { echo "A C compiler or the ncurses headers are missing. Run: make deps" >&2; exit 1; }
