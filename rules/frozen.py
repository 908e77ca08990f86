"""The base of everything that is never changed once made."""

from typing import Any, dataclass_transform

from msgspec import Struct, StructMeta, field


class _KeywordOnly(StructMeta):
    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **options: Any) -> "_KeywordOnly":
        # msgspec does not hand `kw_only` down to subclasses.
        return super().__new__(cls, name, bases, namespace, kw_only=True, **options)


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
class Frozen(Struct, metaclass=_KeywordOnly, frozen=True):
    pass
