"""The server's own refusals, each with its HTTP status."""

from downhill.engine.errors import DownhillError


class SignedOutError(DownhillError):
    """It needs a player, or the club's passphrase, and this device has shown none."""


class ForbiddenError(DownhillError):
    """It needs a secret that wasn't sent."""


class NotFoundError(DownhillError):
    """There is no such table or seat."""


class ConflictError(DownhillError):
    """It is too late or too early: a double click, a full lobby, the wrong phase."""


class MalformedError(DownhillError):
    """This isn't a message that the server knows."""


class DamagedError(DownhillError):
    """A stored table can't be opened."""


class LimitError(DownhillError):
    """A client has used more than its share."""


class StorageError(DownhillError):
    """The data folder can't be read or written."""


class FolderInUseError(StorageError):
    """Another server holds the data folder."""


class LateError(DownhillError):
    """A job ran for longer than it may, and was stopped."""


class WorkerError(DownhillError):
    """No worker process stayed alive to do a job."""


_STATUS = {
    SignedOutError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    MalformedError: 422,
    DamagedError: 422,
    LimitError: 429,
    WorkerError: 503,
    StorageError: 507,
}


def status_of(error: DownhillError) -> int:
    return _STATUS.get(type(error), 400)
