"""How refusals and context travel in gRPC's status codes and metadata."""

from grpc import StatusCode

from spades_runtime import errors

CODE_KEY, SECRET_KEY, REQUEST_ID_KEY = "spades-code", "spades-secret", "spades-request"

STATUS_OF: dict[type[errors.Refusal], StatusCode] = {
    errors.Invalid: StatusCode.INVALID_ARGUMENT,
    errors.SignedOut: StatusCode.UNAUTHENTICATED,
    errors.Forbidden: StatusCode.PERMISSION_DENIED,
    errors.NotFound: StatusCode.NOT_FOUND,
    errors.Conflict: StatusCode.FAILED_PRECONDITION,
    errors.OverLimit: StatusCode.RESOURCE_EXHAUSTED,
    errors.Unavailable: StatusCode.UNAVAILABLE,
}
REFUSAL_OF = {status: refusal for refusal, status in STATUS_OF.items()}


def status_of(refusal: errors.Refusal) -> StatusCode:
    return next(status for kind, status in STATUS_OF.items() if isinstance(refusal, kind))
