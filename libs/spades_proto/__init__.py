"""What the services say to each other. `v2` is generated from protos/ by `make generate`."""
