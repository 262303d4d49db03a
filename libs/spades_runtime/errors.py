"""The ways to say no. A refusal keeps its kind, code and message across gRPC and into HTTP."""


class CannotStart(Exception):
    """A fault of the set-up. The message is one line that says what to do."""


class Refusal(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code, self.message = code, message


class Invalid(Refusal):
    """The request is wrong, whatever the state of things."""


class SignedOut(Refusal):
    """The caller has not shown who they are."""


class Forbidden(Refusal):
    """The caller may not do this."""


class NotFound(Refusal):
    @classmethod
    def of(cls, thing: str) -> "NotFound":
        return cls(f"no_such_{thing}", f"There is no such {thing}.")


class Conflict(Refusal):
    """The request is sound, but not as things stand."""


class OverLimit(Refusal):
    pass


class Unavailable(Refusal):
    """Something is down or slow. The request may or may not have taken effect."""

    detail = ""
    """For the log, not for players."""

    @classmethod
    def of(cls, part: str) -> "Unavailable":
        return cls("unavailable", f"The {part} is not answering just now. Try again in a moment.")
