"""Real players on the public interface, as many as one process can carry."""
