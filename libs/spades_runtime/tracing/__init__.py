"""Distributed tracing. OpenTelemetry's SDK is imported only when it is turned on."""
