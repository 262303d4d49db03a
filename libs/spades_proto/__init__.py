"""What the services say to each other. `v1` is generated from protos/ by `make generate`."""
