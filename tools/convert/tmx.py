"""Tiled's XML to and from the shape of its JSON, so that the rest deals with one format."""

import re
from pathlib import PurePosixPath
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tools.convert.texts import LINE

Plain = dict[str, Any]

_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_LISTS = {
    "tileset": "tilesets", "tile": "tiles", "object": "objects", "wangset": "wangsets", "wangcolor": "colors",
    "wangcornercolor": "cornercolors", "wangedgecolor": "edgecolors", "wangtile": "wangtiles", "terrain": "terrains",
}  # fmt: skip
_WRAPPERS = ("wangsets", "terraintypes")


def as_json(element: Element) -> Plain:
    """Numbers stay as text. Whatever is odd is passed on, for the check of types to report."""
    plain: Plain = dict(element.attrib)
    if "terrain" in plain:
        plain["terrain"] = [corner or -1 for corner in plain["terrain"].split(",", 4)]
    if "wangid" in plain:
        packed = re.fullmatch("0x([0-9a-fA-F]{1,8})", plain["wangid"])
        plain["wangid"] = [int(digit, 16) for digit in reversed(packed[1])] if packed else plain["wangid"].split(",", 8)
    lists: dict[str, list[Plain]] = {}
    for child in (inner for outer in element for inner in (outer if outer.tag in _WRAPPERS else [outer])):
        if child.tag == "properties":
            plain["properties"] = _properties(child)
        elif child.tag == "image":
            plain["image"] = child.get("source", "")
        elif child.tag == "data":
            plain |= _data(child)
        elif child.tag in ("polygon", "polyline"):
            text = child.get("points", "")
            points = (point.partition(",") for point in text.split(maxsplit=text.count(",")))
            plain[child.tag] = [{"x": x, "y": y} for x, _, y in points]
        elif child.tag == "ellipse":
            plain["ellipse"] = True
        elif element.tag == "tile":
            plain[child.tag] = [child.tag]
        elif element.tag == "template":
            plain[child.tag] = as_json(child)
        elif child.tag in _LAYERS:
            lists.setdefault("layers", []).append(as_json(child) | {"type": _LAYERS[child.tag]})
        elif child.tag in _LISTS:
            lists.setdefault(_LISTS[child.tag], []).append(as_json(child))
    return plain | lists


def _properties(element: Element) -> Plain:
    return {
        child.get("name", ""): _properties(child[0]) if len(child) else child.get("value", child.text or "")
        for child in element
    }


def _data(element: Element) -> Plain:
    chunks = [chunk.attrib | {"data": chunk.text or ""} for chunk in element.iterfind("chunk")]
    plain: Plain = {key: element.attrib[key] for key in ("encoding", "compression", LINE) if element.get(key)}
    return plain | ({"chunks": chunks} if chunks else {"data": element.text or ""})


def as_xml(plain: Plain) -> bytes:
    """Of the maps that `tiled_export` makes."""
    root = _fill(Element("map"), plain)
    indent(root, " ")
    return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"


def _text(value: Any) -> str:
    return str(int(value) if isinstance(value, bool) else value)


def _fill(element: Element, plain: Plain) -> Element:
    for key, value in plain.items():
        if key == "properties":
            holder = SubElement(element, key)
            for each in value:
                text = str(each["value"]).lower() if each["type"] == "bool" else str(each["value"])
                SubElement(holder, "property", name=each["name"], type=each["type"], value=text)
        elif key == "image":
            size = {side: str(plain[f"image{side}"]) for side in ("width", "height")}
            SubElement(element, key, size | {"source": str(PurePosixPath(value))})
        elif key == "data":
            rows = (value[start : start + plain["width"]] for start in range(0, len(value), plain["width"]))
            text = ",\n".join(",".join(map(str, row)) for row in rows)
            SubElement(element, key, encoding="csv").text = f"\n{text}\n"
        elif key == "polyline":
            SubElement(element, key, points=" ".join(f"{point['x']},{point['y']}" for point in value))
        elif key == "layers":
            for layer in value:
                _fill(SubElement(element, "layer" if "data" in layer else layer["type"]), layer | {"type": None})
        elif isinstance(value, list):
            for each in value:
                _fill(SubElement(element, key.removesuffix("s")), each)
        elif value is not None and key not in ("imagewidth", "imageheight") and (key, value) != ("type", "map"):
            element.set(key, _text(value))
    return element
