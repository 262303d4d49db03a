IMAGE ?= spades-platform:latest
DEPLOY_TOOLS := .tools/deploy

.PHONY: check-deploy check-scaling image compose-up test-containers container-engine

check-deploy: .venv/dev $(DEPLOY_TOOLS)/installed deploy/checks/schemas/node_modules ## Check the Dockerfile, manifests, Compose file and protos; needs no engine
	@scripts/install_packages.sh postgresql nats-server prometheus
	$(BIN)/pytest deploy/checks --timeout 1200 $(ARGS)

check-scaling: .venv/dev $(PAGE) ## Add and remove bot workers under load, as the autoscaler would
	@scripts/install_packages.sh postgresql nats-server prometheus
	$(BIN)/python -m deploy.checks.bot_scaling $(ARGS)

image: container-engine ## Build the two container images; IMAGE=name:tag names them
	docker build --file deploy/Dockerfile --target services --tag $(IMAGE) .
	docker build --file deploy/Dockerfile --target bots --tag $(IMAGE)-bots .

compose-up: image deploy/.env ## Start the platform, Prometheus and Grafana in containers
	@sed -i.old '/^SPADES_IMAGE=/d' deploy/.env && rm deploy/.env.old && echo "SPADES_IMAGE=$(IMAGE)" >> deploy/.env
	docker compose --file deploy/compose.yaml up --detach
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
	@scripts/install_conda_programs.sh $< $(CURDIR)/$(DEPLOY_TOOLS)
	@touch $@
