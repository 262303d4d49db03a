"""The base of all the lobby's tables, which share one schema."""

from sqlalchemy import orm
from sqlmodel import SQLModel


class Row(SQLModel, registry=orm.registry()):
    pass
