IMAGE ?= spades-platform:latest
DEPLOY_TOOLS := .tools/deploy

.PHONY: check-deploy image compose-up test-containers container-engine

check-deploy: .venv/dev $(DEPLOY_TOOLS)/installed ## Check the manifests, Compose file and protos; needs no engine
	@scripts/install_packages.sh postgresql nats-server prometheus
	$(BIN)/pytest deploy/checks $(ARGS)

image: container-engine ## Build the container image; IMAGE=name:tag names it
	docker build --file deploy/Dockerfile --tag $(IMAGE) .

compose-up: image deploy/.env ## Start the platform, Prometheus and Grafana in containers
	SPADES_IMAGE=$(IMAGE) docker compose --file deploy/compose.yaml up --detach
	@echo "Spades is starting, by default at http://127.0.0.1:8000"
	@echo "Grafana is at http://127.0.0.1:3000, for admin with the password in deploy/.env"

test-containers: container-engine .venv/dev $(PAGE) programs ## Run the tests with PostgreSQL and NATS in containers
	SPADES_TEST_CONTAINERS=1 $(BIN)/pytest $(ARGS)

container-engine:
	@docker info >/dev/null 2>&1 || { \
		echo "No container engine answers. Start Docker, or use 'make run' and 'make check-deploy', which need none." >&2; \
		exit 1; }

deploy/.env:
	@umask 077; for name in SPADES_SECRET POSTGRES_PASSWORD GRAFANA_PASSWORD; do \
		echo "$$name=$$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')"; done > $@

$(DEPLOY_TOOLS)/installed: deploy/checks/programs.txt
	@command -v micromamba >/dev/null || { \
		echo "Install micromamba and put it on the PATH, and then try again." >&2; exit 1; }
	@echo "Installing the programs in $< into $(DEPLOY_TOOLS)/"
	@rm -rf $(DEPLOY_TOOLS)
	@micromamba create --quiet --yes --prefix $(CURDIR)/$(DEPLOY_TOOLS) \
		--override-channels --channel conda-forge --file $<
	@touch $@
