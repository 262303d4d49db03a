"""Players who try to spoil games for the others, with nothing but the public protocol."""
