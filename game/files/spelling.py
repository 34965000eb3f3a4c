"""Respells typed data the way its struct expects it. What fits no better is left to be refused."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import ValidationError, inspect

_SWITCH = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
_LISTS = (inspect.VarTupleType, inspect.ListType)
_TYPES_OF: dict[type, tuple[type, ...]] = {
    dict: (inspect.StructType, inspect.DictType),
    list: _LISTS,
    str: (inspect.StrType,),
}
_type_of = cache(inspect.type_info)

Tidy = Callable[[str], str]


def keyword(typed: str) -> str:
    """`House Rules` and `house-rules` are `house_rules`."""
    plain = unicodedata.normalize("NFKC", typed).casefold().strip().removesuffix(".")
    return re.sub(r"[\s-]+", "_", plain)


def as_meant(data: Any, shape: type, tidy: Tidy = str) -> Any:
    """`tidy` is for free text. A key that is given in two spellings is a ValidationError."""
    return _fitted(data, _type_of(shape), tidy)


def _fitted(data: Any, kind: inspect.Type, tidy: Tidy) -> Any:
    match kind, data:
        case inspect.StrType(), str():
            return tidy(data)
        case inspect.Metadata(), _:
            return _fitted(data, kind.type, tidy)
        case inspect.UnionType(), _:
            alike = (each for each in kind.types if isinstance(each, _TYPES_OF.get(type(data), ())))
            return _fitted(data, next(alike, kind.types[0]), tidy)
        case inspect.StructType(), dict():
            return _table(data, kind, tidy)
        case inspect.DictType(), dict():
            return {key: _fitted(value, kind.value_type, tidy) for key, value in data.items()}
        case inspect.VarTupleType() | inspect.ListType(), list():
            return [_fitted(_longhand(each, kind.item_type), kind.item_type, tidy) for each in data]
        case inspect.LiteralType(), str() if keyword(data) in kind.values:
            return keyword(data)
        case inspect.BoolType(), str() | int():
            return _SWITCH.get(keyword(str(data)), data)
        case inspect.IntType(), str() | float():
            whole = re.fullmatch(r"\s*([-+]?\d{1,18})(\.0)?\s*", str(data))
            return int(whole[1]) if whole else data
    return data


def _table(data: dict[str, Any], kind: inspect.StructType, tidy: Tidy) -> dict[str, Any]:
    known, table = {field.encode_name: field.type for field in kind.fields}, {}
    for typed, value in data.items():
        key = typed if typed in known else keyword(typed)
        if key not in known:
            table[typed] = value
        elif key in table:
            raise ValidationError(f"`{key}` is given twice, in different spellings")
        else:
            table[key] = _fitted(value, known[key], tidy)
    return table


def _longhand(item: Any, kind: inspect.Type) -> Any:
    """In a list of tables that need only a `text`, such as beliefs, a bare text stands for one."""
    if isinstance(item, str) and isinstance(kind, inspect.StructType):
        needed = [field.encode_name for field in kind.fields if field.required]
        return {"text": item} if needed == ["text"] else item
    return item
